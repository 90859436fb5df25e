// The lines of a record that say who fires first, and what the game is played without.
import type { Player } from '../../engine/players.ts';
import { type HouseRules, OPTIONS } from '../../engine/rules.ts';
import { parseWord } from '../settings.ts';
import { PLAYER_PATTERN } from '../vocabulary.ts';

const FIRST = new RegExp(String.raw`^\s*first[\s:=]+${PLAYER_PATTERN}$`, 'i');
const SWITCH = new RegExp(String.raw`^\s*(${OPTIONS.join('|')})[\s:=]+(yes|no)$`, 'i');

export function parseHouseRule(text: string): HouseRules | undefined {
  const first = FIRST.exec(text)?.[1];
  if (first) return { first: Number(first) as Player };
  const [, option, value] = SWITCH.exec(text) ?? [];
  return option ? { [parseWord('an option', OPTIONS, option)]: value!.toLowerCase() === 'yes' } : undefined;
}

/** Only what is not the default, so that a record or an event of an ordinary game says nothing of them. */
export function houseRulesOf(rules: HouseRules): HouseRules {
  const off = OPTIONS.filter((option) => rules[option] === false).map((option) => [option, false]);
  return { ...(rules.first === 2 && { first: 2 }), ...Object.fromEntries(off) };
}

export function houseRuleLines(rules: HouseRules): string[] {
  return Object.entries(houseRulesOf(rules)).map(([name, value]) =>
    name === 'first' ? `first player${value}` : `${name} no`,
  );
}

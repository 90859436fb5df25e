// Words that are no rule as they stand, but were meant as one.

import { refusalOf } from '../../engine/problem.ts';
import { PRESET_NAMES, PRESETS, type PresetName, TURNS } from '../../engine/rules.ts';
import { memoized } from '../memoized.ts';
import { BOARD_RULES, ruleValue } from '../rules.ts';
import { BOARD_SETTINGS, isOptionalRule } from '../setting-lines.ts';
import { readSetting, type SettingName, writeSetting } from '../settings.ts';
import { resembles } from '../spelling.ts';
import type { Context } from './reading.ts';

/** What each setting's value looks like. */
const VALUES: Readonly<Partial<Record<SettingName, RegExp>>> = {
  rules: new RegExp(`^(?:${PRESET_NAMES.join('|')})$`, 'i'),
  size: /^\d\d?(?: ?x ?\d\d?)?$/i,
  fleet: /^\d\d?(?:[ ,;]+\d\d?)*$/,
  touch: /^(?:yes|no|true|false)$/i,
  turn: new RegExp(`^(?:${TURNS.join('|')})$`, 'i'),
  cells: /^(?:row, ?col(?:umn)?|col(?:umn)?, ?row|index)$/i,
  origin: /^[01]$/,
};

/** A setting with no pattern above has such a value if the table of settings can read it. */
export function looksLikeValue(name: SettingName, text: string): boolean {
  return VALUES[name]?.test(text) ?? !refusalOf(() => readSetting(name, text));
}

export const SIZE_MENTION = /^\D*\b([4-9]|\d\d) ?(?:x|by) ?([4-9]|\d\d)\b\D*$/i;
const SIDES = /^(?:board|grid)\W+(\d\d?)[ ,]+(\d\d?)\s*$/;
const TOUCH = /touch(?!down)|adjacen/;
const NO = /\b(?:no|not|never|false|off|0|forbid\w*|cannot|disallow\w*)\b|n't|^no/g;
const YES = /\b(?:yes|true|on|1|may|can|ok|allow\w*)\b/;
const FILLERS = new Set(['the', 'is', 'board', 'grid', 'game', 'ship', 'ships']);
const OTHER_KEYS: Partial<Record<SettingName, readonly string[]>> = {
  rules: ['ruleset', 'preset', 'variant'],
  size: ['dimensions', 'width', 'height', 'boardsize', 'gridsize'],
  fleet: ['lengths', 'sizes'],
};

/** The rule that a text such as `touching no`, `siez 8` or `Board 8x8` means. */
export const impliedRule = memoized((text): [SettingName, string] | [] => {
  const words = text.match(/[a-z]+/g) ?? [];
  if (TOUCH.test(text) || words.some((word) => resembles(word, 'touch') || resembles(word, 'touching'))) {
    // Two of them cancel out, as in `noTouch: false`.
    const denials = text.replaceAll('_', ' ').match(NO)?.length ?? 0;
    const isAllowed = denials === 0 || (denials === 2 && text.endsWith('false'));
    if (denials > 0 || YES.test(text)) return ['touch', isAllowed ? 'yes' : 'no'];
  }
  const [, columns, rows] = SIZE_MENTION.exec(text) ?? SIDES.exec(text) ?? [];
  if (columns) return ['size', `${columns}x${rows}`];
  for (const key of words.slice(0, 3).filter((word) => word !== 'side')) {
    const isKey = (name: SettingName): boolean =>
      [name, ...(OTHER_KEYS[name] ?? [])].some((each) => resembles(key, each));
    const rest = (): string =>
      text
        .replace(/[a-z]+/g, (word) => (word === key || FILLERS.has(word) ? '' : word))
        .match(/[a-z\d](?:.*[a-z\d])?/)?.[0] ?? '';
    const name = BOARD_SETTINGS.find(
      (each) => !isOptionalRule(each) && isKey(each) && looksLikeValue(each, rest()),
    );
    if (name && !(name === 'cells' && text.includes(`${key},`))) return [name, rest()];
  }
  return [];
});

export function isInForce(name: SettingName, value: string, context: Context): boolean {
  const { rules } = context;
  const numbers = value.match(/\d+/g)?.map(Number) ?? [];
  if (name === 'size') {
    // A title may give the rows first, and `width 8` gives one side.
    const { columns, rows } = rules.size;
    return [`${columns},${rows}`, `${rows},${columns}`, `${columns}`, `${rows}`].includes(numbers.join());
  }
  if (name === 'fleet') return numbers.sort((a, b) => b - a).join() === rules.fleet.join();
  if (name === 'cells' || name === 'origin') return String(context[name]) === value;
  if (name !== 'rules') return writeSetting(rules, name) === value;
  return BOARD_RULES.every(
    (rule) => ruleValue(rules, rule) === ruleValue(PRESETS[value as PresetName], rule),
  );
}

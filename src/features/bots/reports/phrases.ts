// What the reports of a match and of a tournament say alike.
import type { Rules } from '../../../engine/rules.ts';
import { describeRules } from '../../../notation/rules.ts';
import { printable } from '../../../notation/text.ts';
import { wrap } from '../../../view/lines.ts';
import { rulesName } from '../../../view/names.ts';

export function describeTerms(played: string, { rules, seed }: { rules: Rules; seed: number }): string {
  return `${played}, seed ${seed}, ${rulesName(rules)} rules: ${describeRules(rules)}`;
}

export function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? '+' : ''}${Math.round(elo)}`;
}

/** For text with a bot's words in it. A break can move them to the start of a line, where `::` is a CI command. */
export function wrapSafely(text: string, width: number, indent = ''): string[] {
  return wrap(printable(text), width, indent).map(printable);
}

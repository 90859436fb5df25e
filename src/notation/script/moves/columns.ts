// What a table's columns hold, and what the values that are no shots say.

import type { Size } from '../../../engine/grid.ts';
import type { Location } from '../../../engine/problem.ts';
import type { Result } from '../../../engine/view.ts';
import { truthOf } from '../../ship/vocabulary.ts';
import { quoted } from '../../text.ts';
import { isAxis, type Role, type Title } from '../../titles.ts';
import { answerOf, dictionary } from '../../vocabulary.ts';
import { type Action, bad, notAMove, type Target } from './action.ts';
import type { Stretch } from './scanner.ts';
import { isVerb } from './vocabulary.ts';

export interface Column {
  readonly title: Title;
  readonly index: number;
  /** The title's, or else what the rows so far have shown. A damaged value then cannot pass for another kind. */
  role?: Role;
}

export interface Value extends Stretch {
  readonly column: Column;
  readonly at: Location;
}

export function columnsOf(titles: readonly Title[]): Column[] {
  const roles = titles.map(({ role }) => role);
  // Beside a column for the cell, `move` is the move's number.
  const hasCell = roles.includes('cell') || roles.filter(isAxis).length > 1;
  return titles.map((title, index) => ({
    title,
    index,
    role: title.role === 'move' && hasCell ? 'count' : title.role,
  }));
}

/** As in `result,cell`. */
export function answersLead(columns: readonly Column[]): boolean {
  const firstCell = columns.findIndex(({ role }) => role === 'cell' || isAxis(role));
  return columns.some(({ role, index }) => role === 'answer' && index < firstCell);
}

const initialOf = dictionary<Result>({ miss: 'm', hit: 'h', sunk: 's' });

const ONLY_MISS = /^(?!.*hit).*miss/i;
const AROUND_ANSWER = /^hit(?: and| &|,) |[.!]+$/gi;

/** What a value says about the shot before it, if that is what it is. */
export function answerIn({ text, column }: Value, shot: Target): Partial<Target> | undefined {
  const { role, title } = column;
  const word = text.replace(AROUND_ANSWER, '').replace(' ', '-');
  const expected = answerOf(word) ?? (!role || role === 'answer' ? initialOf(word) : undefined);
  if (expected) {
    column.role ??= 'answer';
    return !shot.expected || (shot.expected !== 'miss' && expected === 'sunk') ? { expected } : undefined;
  }
  // Under `sunk`, a ship's name is as good as `true`.
  if (role === 'sinking') return truthOf(text) === false ? {} : { expected: 'sunk' };
  const truth = role === 'answer' ? truthOf(text) : undefined;
  if (truth === undefined) return undefined;
  return truth === ONLY_MISS.test(title.text) ? { expected: 'miss' } : { strikes: true };
}

const TIME = /\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d/;
const COUNT = /^\d+(?:[.)]|\.0)?$/;

export function isTimeOrCount(text: string): boolean {
  return TIME.test(text) || COUNT.test(text);
}

/** Whether a value is surely no shot, answer or player. A number before the shots counts moves or players. */
export function isIgnored({ text, column }: Value, isBeforeShots: boolean): boolean {
  const { role, index } = column;
  if (role === 'remark' || TIME.test(text) || isVerb(text)) return true;
  if (!COUNT.test(text)) return false;
  const mayCount = (!role || role === 'move') && isBeforeShots;
  if (mayCount && (index === 0 || Number.parseInt(text, 10) <= 2)) column.role = 'count';
  return column.role === 'count';
}

export function unexpected(
  { text, column: { role }, at }: Value,
  size: Size,
  last: Action | undefined,
): Action {
  if (role === 'player') return bad(`${quoted(text)} is not one of the two players`, at);
  const isAnswer = role === 'answer' || (!role && last?.kind === 'shot' && !/\d/.test(text));
  if (!isAnswer) return notAMove(text, size, at);
  const why = answerOf(text) ? 'is an answer without a shot' : 'is not an answer: write miss, hit or sunk';
  return bad(`${quoted(text)} ${why}`, at);
}

// Finds the shots in a table's row: whole cells, or else letters beside numbers, or else numbers alone.

import type { Size } from '../../../engine/grid.ts';
import type { Location } from '../../../engine/problem.ts';
import { type CellOrder, cellOf } from '../../cell.ts';
import { isAxis, type Title } from '../../titles.ts';
import type { Role } from '../../tokens.ts';
import { type Action, bad, isBad } from './action.ts';
import { namesShots } from './header.ts';
import { readMoves, type Stretch } from './line.ts';
import type { NumberReader, Numeral } from './numbers.ts';
import { labelledPlayer } from './phrases.ts';

export interface Column {
  readonly title: Title;
  readonly index: number;
  /** The title's, or else what the rows so far have shown. A damaged value then cannot pass for another kind. */
  role?: Role;
}

/** A field that is not empty. */
export interface Value extends Stretch {
  readonly column: Column;
  readonly at: Location;
}

/** The moves that start at each value. A cell's second half has none, and other values have no entry. */
export type RowShots = Map<Value, Action[]>;

const PAIR = /^\W*\d+\W+\d+\W*$/;

const TIME = /\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d/;
const COUNT = /^\d+(?:[.)]|\.0)?$/;

/** A date or a time, with no cell beside it. */
export const isTime = ({ text }: Value): boolean => TIME.test(text) && !/\b[a-z]\d\d?\b(?!:)/i.test(text);
export const isCount = ({ text }: Value): boolean => COUNT.test(text);
const isNumber = ({ text }: Value): boolean => /^-?\d+(?:\.0)?$/.test(text);
const isLetter = ({ text }: Value): boolean => /^[a-z]$/i.test(text);

function mayHoldShots({ column: { role } }: Value): boolean {
  return role === undefined || namesShots(role);
}

export function shotsInRow(values: readonly Value[], size: Size, numbers: NumberReader): RowShots {
  const candidates = values.filter(mayHoldShots);
  let shots = wholeCells(values, size, numbers);
  if (shots.size === 0) shots = letteredHalves(candidates);
  if (shots.size === 0) shots = numberedHalves(candidates.filter(isNumber), size, numbers);
  for (const [{ column }, actions] of shots) {
    if (!isAxis(column.role) && !actions.some(isBad)) column.role = 'cell';
  }
  return shots;
}

/** A value that reads as moves is moves, under any title but a remark's. */
function wholeCells(values: readonly Value[], size: Size, numbers: NumberReader): RowShots {
  const shots: RowShots = new Map();
  for (const value of values) {
    const { role } = value.column;
    if (role === 'remark' || isNumber(value) || isLetter(value)) continue;
    if (isTime(value) || isCount(value) || labelledPlayer(value.text, size)) continue;
    const actions = readMoves(value, size, numbers, true);
    // Where a shot belongs, what is wrong with it is best said by the reader of moves.
    const isMeant = role === 'cell' || PAIR.test(value.text);
    if (actions.length > 0 && (isMeant || !actions.some(isBad))) shots.set(value, actions);
  }
  return shots;
}

/** In `1,B,7` the last half is a number, so the letter leads; in `1,7,B` it does not. */
function letteredHalves(values: readonly Value[]): RowShots {
  const shots: RowShots = new Map();
  const halves = values.filter((value) => isNumber(value) || isLetter(value));
  const step = halves.length > 0 && isLetter(halves.at(-1)!) ? -1 : 1;
  for (const [index, letter] of halves.entries()) {
    const number = halves[index + step];
    if (!isLetter(letter) || !number || !isNumber(number) || !areNeighbours(letter, number)) continue;
    const [first, second] = step > 0 ? [letter, number] : [number, letter];
    shots
      .set(first, [{ kind: 'shot', cell: cellOf(letter.text, number.text), at: first.at }])
      .set(second, []);
  }
  return shots;
}

function areNeighbours(a: Value, b: Value): boolean {
  return Math.abs(a.column.index - b.column.index) === 1;
}

/** The numbers under titles such as `row` and `x` are the cells. Without such titles, all but a count are. */
function numberedHalves(values: readonly Value[], size: Size, numbers: NumberReader): RowShots {
  const axes = values.filter(({ column }) => isAxis(column.role));
  const isPaired = numbers.numbering.cells !== 'index';
  const halves = axes.length > 0 ? axes : withoutCount(values, isPaired);
  const [first] = halves;
  if (!first) return new Map();
  const shots: RowShots = new Map(halves.map((value) => [value, []]));
  if (halves.length > 3 && isPaired && halves.every(({ column }) => !column.title.role)) {
    return shots.set(first, [
      bad('these numbers could be paired in several ways: title the columns row and column', first.at),
    ]);
  }
  for (const group of cellGroups(halves, isPaired)) {
    const order = titledOrder(group) ?? numbers.numbering.cells;
    const lacksHalf = group.length === 1 && isAxis(group[0]!.column.role) && isPaired;
    const actions = lacksHalf
      ? [bad('this is half of a cell: give both its row and its column', group[0]!.at)]
      : numbers.shotsAt(group.map(numeralOf), size, { order });
    shots.set(group[0]!, actions);
  }
  return shots;
}

/** The first column counts the moves if it starts as a count does, and the other numbers make cells without it. */
function withoutCount(values: readonly Value[], isPaired: boolean): readonly Value[] {
  const [first, ...rest] = values;
  if (!first || rest.length === 0 || first.column.role === 'cell' || first.column.index > 0) return values;
  const areJoined = rest.every(({ text, column }) => column.role === 'cell' && text.length === 2);
  const leavesCells = !isPaired || rest.length % 2 === 0 || areJoined;
  return leavesCells && (first.column.role === 'move' || Number(first.text) <= 1) ? rest : values;
}

/** Neighbours make a pair, unless each is titled as a whole cell. */
function cellGroups(halves: readonly Value[], isPaired: boolean): Value[][] {
  const groups: Value[][] = [];
  for (const value of halves) {
    const [mate, more] = groups.at(-1) ?? [];
    const isSecondHalf =
      isPaired && mate && !more && areNeighbours(mate, value) && value.column.title.role !== 'cell';
    if (isSecondHalf) groups.at(-1)!.push(value);
    else groups.push([value]);
  }
  return groups;
}

/** `x` and `y` are left to the flags, since programs use them either way round. */
function titledOrder(pair: readonly Value[]): CellOrder | undefined {
  const roles = pair.map(({ column }) => column.role).join();
  return roles === 'row,column' || roles === 'column,row' ? roles : undefined;
}

function numeralOf({ text, at }: Value): Numeral {
  return { digits: text.replace(/\.0$/, ''), at };
}

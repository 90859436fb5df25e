// Shots at cells that are written as numbers.
import { cellName, edgeCrossed, type Size } from '../../../engine/grid.ts';
import { type Location, problem } from '../../../engine/problem.ts';
import { type CellNumbering, isDigitPair, missingFlags, type Numbering, numberedCell } from '../../cell.ts';
import { quoted } from '../../text.ts';
import { type Action, anyCell, bad, isBad } from './action.ts';

export interface Numeral {
  readonly digits: string;
  /** The punctuation between it and the number before it in a line. */
  readonly gap?: string;
  readonly at: Location;
}

/** The gaps that may lie within a pair, the likeliest first. */
const INNER_GAPS = [',', ':', '-', '/', '', ';', '|'];

/** What may stand between a move's number and its pair. Before a `;`, a number is a damaged item of a list. */
const AFTER_COUNT = /^[,:|-]?\s*["([]?$/;

/** Reads one file's numbers as cells. What its earlier lines did settles what a later one leaves open. */
export class NumberReader {
  /** Whether the file's first cell was two numbers, as in `3 4`, or one, as in `34`. */
  #habit?: 'pairs' | 'joined';
  /** The latest number that was taken for a move's. */
  #count = 0;

  constructor(public numbering: CellNumbering) {}

  get isComplete(): boolean {
    return this.numbering.cells !== undefined && this.numbering.origin !== undefined;
  }

  /** Whether one number can be a whole cell in this file, as an index or as in `34`. */
  get mayBeSingle(): boolean {
    return this.#habit !== 'pairs';
  }

  /** The shots in a run of numbers and punctuation, such as `(3,4) (5,6)`. */
  shotsIn(numerals: readonly Numeral[], size: Size, opensLine: boolean): Action[] {
    if (!this.isComplete || this.numbering.cells === 'index') return this.shotsAt(numerals, size);
    const gaps = numerals.slice(1).map(({ gap = '' }) => gap);
    const groups = groupsOf(numerals, gaps);
    const [first, second] = groups;
    const mayCount = opensLine && first!.length === 1 && second?.length === 2 && AFTER_COUNT.test(gaps[0]!);
    if (mayCount && this.#countsOn(first![0]!)) groups.shift();
    return groups.flatMap((group) =>
      this.shotsAt(group, size, { spaced: groups.length === 1 && gaps[0] === '' }),
    );
  }

  /** The shots of numbers that belong together. Two that are only `spaced` may be two cells, like `34 56`. */
  shotsAt(
    numerals: readonly Numeral[],
    size: Size,
    { spaced = false, order = this.numbering.cells } = {},
  ): Action[] {
    const { cells, origin } = this.numbering;
    const refuse = (why: string): Action[] => [bad(`${written(numerals)} ${why}`, numerals[0]!.at)];
    if (cells === undefined || origin === undefined) {
      const flags = missingFlags(this.numbering);
      return refuse(`is not a move: write ${anyCell(size)}, or for cells as numbers give ${flags}`);
    }
    const shotOf = (part: readonly Numeral[]): Action => shotAt(part, { cells: order!, origin }, size);
    const singly = (): Action[] => numerals.map((each) => shotOf([each]));
    if (order === 'index') return singly();

    const pairs = numerals.length % 2 === 0 ? inTwos(numerals).map(shotOf) : undefined;
    const joined = numerals.every(({ digits }) => isDigitPair(digits, size)) ? singly() : undefined;
    if (!pairs && !joined) {
      const remedy = 'write two numbers for each cell, and a move\'s number as in "1. 3,4"';
      return refuse(`does not make whole cells: ${remedy}`);
    }
    const mayBeJoined =
      joined && !joined.some(isBad) && (spaced || numerals.length > 2 || this.#habit === 'joined');
    if (pairs && mayBeJoined && !this.#habit && !pairs.some(isBad)) {
      return refuse('could be a cell a number, or one for every two: put each cell in brackets');
    }
    const areJoined = !pairs || (mayBeJoined && this.#habit !== 'pairs');
    this.#habit ??= areJoined ? 'joined' : 'pairs';
    return areJoined ? joined! : pairs;
  }

  /** Whoever writes `B0` under `--origin 0` expects the flag to count lettered cells from 0 too, and is told otherwise. */
  explainOrigin(actions: Action[]): Action[] {
    if (this.numbering.origin !== 0) return actions;
    return actions.map((action) => {
      if (action.kind !== 'shot' || action.cell.row !== -1) return action;
      const why = '--origin 0 is only for cells written as numbers, and lettered cells start at A1';
      return offGrid(`${cellName(action.cell)} is off the grid: ${why}`, action.at);
    });
  }

  /** Whether a number before a pair can be the move's, or a player's. Any other is half of a lost cell. */
  #countsOn({ digits }: Numeral): boolean {
    const count = Number(digits);
    if (count < 0 || count > Math.max(2, this.#count + 1) || (count > 2 && count < this.#count)) return false;
    this.#count = count;
    return true;
  }
}

/** A cell off the grid is named as it was written: it may have no letter. */
function shotAt(numerals: readonly Numeral[], numbering: Numbering, size: Size): Action {
  const { at } = numerals[0]!;
  const cell = numberedCell(digitsOf(numerals), numbering, size)!;
  const edge = edgeCrossed(size, cell);
  if (!edge) return { kind: 'shot', cell, at };
  return offGrid(`${written(numerals)} is beyond ${edge.name}: mend it, or check --cells and --origin`, at);
}

function offGrid(message: string, at: Location): Action {
  return { kind: 'bad', at, problem: problem('off-board', message, at) };
}

const digitsOf = (numerals: readonly Numeral[]): string[] => numerals.map(({ digits }) => digits);
const written = (numerals: readonly Numeral[]): string => quoted(digitsOf(numerals).join(','));

/** Cuts the numbers at every gap but those of the kind that makes the most pairs, as `,` does in `0,1:4,3`. */
function groupsOf<T>(numerals: readonly T[], gaps: readonly string[]): T[][] {
  const cutExcept = (inner: string): T[][] => {
    const groups = [[numerals[0]!]];
    for (const [index, gap] of gaps.entries()) {
      if (gap !== inner) groups.push([]);
      groups.at(-1)!.push(numerals[index + 1]!);
    }
    return groups;
  };
  const pairsIn = (groups: T[][]): number => groups.filter(({ length }) => length === 2).length;
  const cuts = INNER_GAPS.filter((inner) => gaps.includes(inner)).map(cutExcept);
  return cuts.sort((a, b) => pairsIn(b) - pairsIn(a))[0] ?? numerals.map((each) => [each]);
}

function inTwos<T>(items: readonly T[]): T[][] {
  return Array.from({ length: items.length / 2 }, (_, index) => items.slice(2 * index, 2 * index + 2));
}

// The readers only propose. Here the rules decide which of their readings a file means.

import { type Cell, cellIndex, type Size } from '../../engine/grid.ts';
import { judgeLayout, missingLengths } from '../../engine/layouts/judge.ts';
import type { Marks } from '../../engine/layouts/split.ts';
import type { ProblemCode } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Ship, sameShip, shipCells, shipName } from '../../engine/ship.ts';
import { listed } from '../../engine/words.ts';
import type { CellNumbering } from '../cell.ts';
import type { Fault } from '../tokens.ts';

/** What the letters in a list of ships stand for. */
export type Letters = 'columns' | 'rows';

/** What a reader goes by, beside the text. */
export interface Context extends CellNumbering {
  readonly rules: Rules;
  readonly letters: Letters;
}

/** One reading of a text. */
export interface Proposal {
  readonly ships: readonly Ship[];
  readonly faults: readonly Fault[];
  /** How much of the text makes sense when it is read this way, from 0 to 1. */
  readonly explained: number;
  /** A drawing's cells. */
  readonly marks?: Marks;
  /** The cells that a list names. */
  readonly written?: readonly Cell[];
  /** The legal fleets that a list's numbers could mean, where their order or origin is open. */
  readonly guesses?: readonly (readonly Ship[])[];
}

export function refusal(code: ProblemCode, message: string, offset: number, explained = 0): Proposal {
  return { ships: [], faults: [{ code, message, offset }], explained };
}

export function isLegal({ faults }: Proposal): boolean {
  return faults.every(({ code }) => code === 'ambiguous');
}

/** Whether it is legal, or would be under some flags for its numbers. */
export function mayBeLegal(proposal: Proposal): boolean {
  return isLegal(proposal) || Boolean(proposal.guesses?.length);
}

/** What is wrong with these ships. As many as are `unread` are reported already, and not also as missing. */
export function layoutFaults(
  rules: Rules,
  ships: readonly Ship[],
  offsetOf: (ship: number) => number,
  unread = 0,
): Fault[] {
  return judgeLayout(rules, ships)
    .filter(({ ship }) => ship !== undefined || missingLengths(rules, ships).length > unread)
    .map(({ code, message, ship = 0 }) => ({ code, message, offset: offsetOf(ship) }));
}

/**
 * The first legal reading, or else the one that explains most, so that a wrong board gets its real fault. One that
 * explains `enough` ends the search, so that no far-fetched reading can make a wrong board right.
 */
export function likeliest(proposals: Iterable<Proposal>, enough = Number.POSITIVE_INFINITY): Proposal {
  let best: Proposal | undefined;
  for (const proposal of proposals) {
    if (isLegal(proposal) || proposal.explained >= enough) return proposal;
    if (!best || proposal.explained > best.explained) best = proposal;
  }
  return best!;
}

/** Among readings that are equally likely, two legal fleets are one too many. */
export function unanimous(rivals: readonly Proposal[], offset: number, advice: string): Proposal {
  const best = likeliest(rivals);
  const other = rivals.find(
    (each) => each !== best && isLegal(each) && shipsOnlyIn(each.ships, best.ships).length > 0,
  );
  if (!other) return best;
  const names = (a: Proposal, b: Proposal): string =>
    listed(shipsOnlyIn(a.ships, b.ships).slice(0, 3).map(shipName));
  return refusal(
    'syntax',
    `this could be ${names(best, other)}, or else ${names(other, best)}: ${advice}`,
    offset,
    1,
  );
}

export function shipsOnlyIn(ships: readonly Ship[], others: readonly Ship[]): Ship[] {
  return ships.filter((ship) => !others.some((other) => sameShip(ship, other)));
}

export const SECOND_BOARD = 'this is a second board: keep one board a file';

/** A part of a file that could be a board by itself. */
export interface Part {
  readonly proposal: Proposal;
  readonly offset: number;
}

/** A file may give its board twice, as a list and as a drawing. Any other second board is refused. */
export function onlyBoard(parts: readonly Part[]): Proposal {
  const lists = parts.filter(({ proposal }) => proposal.written?.length);
  const drawings = parts.filter(({ proposal }) => proposal.marks?.cells.some(Boolean));
  const second = lists[1] ?? drawings[1];
  if (second) return refusal('syntax', SECOND_BOARD, second.offset, 1);
  const [list, drawing] = [lists[0]?.proposal, drawings[0]?.proposal];
  if (!list || !drawing) return list ?? drawing ?? likeliest(parts.map(({ proposal }) => proposal));

  const fleets = list.guesses ?? (list.ships.length > 0 ? [list.ships] : []);
  if (fleets.length === 0) return drawing;
  if (!list.guesses && !isLegal(list) && !isLegal(drawing)) return list;
  if (fleets.some((ships) => shows(drawing.marks!, ships))) return list.guesses ? drawing : list;
  const message = 'the listed ships and the grid disagree, which makes two boards: keep one board a file';
  return refusal('syntax', message, Math.max(lists[0]!.offset, drawings[0]!.offset), 1);
}

const MISS = /^(?:[omx*\d-]|-1|miss)$/i;

/** Whether a drawing has these ships and no others. A whole fleet mirrored is a list with lettered rows. */
function shows({ size, cells }: Marks, ships: readonly Ship[]): boolean {
  const isOn = ({ column, row }: Cell, { columns, rows }: Size): boolean => column < columns && row < rows;
  const taken = ships.flatMap(shipCells);
  const mirrored = ships.length > 2 ? [taken.map(({ column, row }) => ({ column: row, row: column }))] : [];
  return [taken, ...mirrored].some((occupied) => {
    const indexes = new Set(occupied.map((cell) => (isOn(cell, size) ? cellIndex(size, cell) : -1)));
    const shipMarks = new Set([...indexes].map((index) => cells[index] ?? ''));
    const isWater = (mark: string): boolean => mark === '' || (MISS.test(mark) && !shipMarks.has(mark));
    return !shipMarks.has('') && cells.every((mark, index) => indexes.has(index) || isWater(mark));
  });
}

// The boards of a kit: valid ones, and ones with exactly one fault.

import { isOnGrid } from '../../engine/grid.ts';
import { judgeLayout } from '../../engine/layouts/judge.ts';
import type { ProblemCode } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { liesAcross, type Ship, sortedFleet } from '../../engine/ship.ts';
import { BoardReader } from '../../notation/board/read.ts';
import { type Board, writeBoard } from '../../notation/board/write.ts';
import type { Numbering } from '../../notation/cell.ts';
import type { BoardFormat } from '../../notation/values.ts';
import * as layouts from './layouts.ts';

/** How the program under test writes boards and cells. */
export interface Notation {
  readonly format: BoardFormat;
  readonly numbering?: Numbering;
}

export interface BoardCase {
  readonly about: string;
  /** None for a valid board. */
  readonly code?: ProblemCode;
  readonly text: string;
}

export interface BoardKind extends Omit<BoardCase, 'text'> {
  when?(rules: Rules, format: BoardFormat): boolean;
  readonly change?: layouts.Change;
  /** For a fault in the text, and not in the layout. */
  spoil?(text: string, board: Board): string;
}

const isGrid = (_: Rules, format: BoardFormat): boolean => format === 'grid';
const listsShips = (_: Rules, format: BoardFormat): boolean => format !== 'grid';

/** The most useful come first, since a small kit stops early. */
export const BOARD_KINDS: readonly BoardKind[] = [
  { about: 'a legal fleet with ships in the last row and the last column', change: layouts.intoFarCorner },
  {
    about: 'a ship runs one cell over the edge',
    code: 'off-board',
    when: listsShips,
    change: layouts.overTheEdge,
  },
  {
    about: 'two ships share a cell',
    code: 'overlap',
    when: listsShips,
    change: layouts.meeting(layouts.shareCell),
  },
  { about: 'a ship is missing', code: 'fleet', change: layouts.oneMissing },
  { about: 'a ship is not straight', code: 'not-straight', when: listsShips, change: layouts.askew },
  { about: 'a ship is bent', code: 'not-straight', when: isGrid, spoil: withBentShip },
  {
    about: 'two ships touch at a side',
    code: 'touching',
    when: ({ touch }) => !touch,
    change: layouts.meeting(layouts.shareSide),
  },
  {
    about: 'two ships touch only at a corner',
    code: 'touching',
    when: ({ touch }) => !touch,
    change: layouts.meeting(layouts.shareCorner),
  },
  {
    about: 'a legal fleet in which two ships touch',
    when: ({ touch }) => touch,
    change: layouts.meeting(layouts.shareSide),
  },
  {
    about: 'the last row is missing',
    code: 'grid-size',
    when: isGrid,
    spoil: (text) => text.replace(/.*\n$/, ''),
  },
  {
    about: 'a row is one cell short',
    code: 'grid-size',
    when: isGrid,
    spoil: (text) => text.replace(/ \.\n$/, '\n'),
  },
  {
    about: 'a cell cannot be read',
    code: 'syntax',
    when: listsShips,
    spoil: (text) => text.replace(/\d+(?=\D*$)/, 'oops'),
  },
  { about: 'a ship is one cell too long', code: 'fleet', change: layouts.oneLonger },
  { about: 'there is a ship too many', code: 'fleet', change: layouts.oneExtra },
  { about: 'a legal fleet' },
];

/** Turns the last cell of a grid's longest ship round the corner. */
function withBentShip(text: string, { rules, ships }: Board): string {
  const longest = sortedFleet(ships)[0]!;
  const { to } = longest;
  const lines = text.trimEnd().split('\n');
  const rows = lines.splice(-rules.size.rows).map((line) => line.match(/^ ?\d+|\S/g)!);
  const [row, column] = liesAcross(longest) ? [to.row + 1, to.column - 1] : [to.row - 1, to.column + 1];
  // Each row opens with its number.
  if (rows[row]?.[column + 1] !== '.') return text;
  [rows[row]![column + 1], rows[to.row]![to.column + 1]] = [rows[to.row]![to.column + 1]!, '.'];
  return `${[...lines, ...rows.map((marks) => marks.join(' '))].join('\n')}\n`;
}

/** Nothing if the change has not come out as the kind wants it, which another draw may mend. */
export function boardCase(
  kind: BoardKind,
  legal: readonly Ship[],
  draw: layouts.Draw,
  { format, numbering }: Notation,
): BoardCase | undefined {
  const { about, code, change, spoil } = kind;
  const { rules } = draw;
  const ships = change ? change(legal, draw) : legal;
  if (!ships) return undefined;
  const staysOnGrid = code === 'off-board' || ships.every(({ to }) => isOnGrid(rules.size, to));
  if (!staysOnGrid || !hasOnly(judgeLayout(rules, ships), spoil ? undefined : code)) return undefined;
  const whole = writeBoard({ rules, ships }, format, numbering);
  const text = spoil?.(whole, { rules, ships }) ?? whole;
  // A notation can turn one fault into another: as an index, the cell past the right edge is in the next row.
  return hasOnly(new BoardReader({ rules }).read(undefined, text).problems, code)
    ? { about, code, text }
    : undefined;
}

function hasOnly(problems: readonly { code: ProblemCode }[], code: ProblemCode | undefined): boolean {
  return problems.length <= 1 && problems[0]?.code === code;
}

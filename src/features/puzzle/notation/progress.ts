// What a player types at a puzzle, and the same lines as they follow the puzzle in a saved file.

import { assertOnGrid, type Cell, cellName, isOnGrid, type Size } from '../../../engine/grid.ts';
import { fail, locate } from '../../../engine/problem.ts';
import { isStraight, shipBetween, shipCells } from '../../../engine/ship.ts';
import { listed } from '../../../engine/words.ts';
import { CELL_PATTERN, cellOf, parseCell } from '../../../notation/cell.ts';
import { parseDay } from '../../../notation/days.ts';
import { contentOf, contentStart, type Line, locationIn, quoted } from '../../../notation/text.ts';
import type { GridLine, Mark } from '../logic/puzzle.ts';

const PENCILS = ['ship', 'water', 'clear'] as const;
export type Pencil = Mark | 'clear';

/** The cells that one action marks, or clears. */
export type Marking = Readonly<Record<Pencil, readonly Cell[]>>;

const WORDS = ['undo', 'hint', 'apply', 'check', 'status', 'help'] as const;

export type Action =
  | { readonly kind: 'mark'; readonly marking: Marking }
  /** Without `lines`, every line that is finished. */
  | { readonly kind: 'fill'; readonly lines?: readonly GridLine[] }
  | { readonly kind: (typeof WORDS)[number] };

/** What a saved puzzle keeps. A fill is kept as its marks, so that no later coach or rule changes a saved puzzle. */
export type Entry = (Action & { kind: 'mark' }) | { readonly kind: 'undo' } | { readonly kind: 'hint' };

export interface Progress {
  readonly entries: readonly Entry[];
  /** The day whose puzzle it is. */
  readonly daily?: string;
  /** The day on which it was solved. */
  readonly solvedOn?: string;
}

export function parseAction(line: Line, size: Size): Action {
  const content = contentOf(line).trim().toLowerCase();
  const word = WORDS.find((each) => each === content);
  if (word) return { kind: word };
  const fill = /^fill\b\s*(.*)/s.exec(content);
  if (fill)
    return {
      kind: 'fill',
      lines: fill[1] ? locate(contentStart(line), () => parseLines(fill[1]!, size)) : undefined,
    };
  return { kind: 'mark', marking: parseMarking(line, size) };
}

/** `4` or `B`, perhaps behind `row` or `column`, or a cell for both of its lines. */
function parseLines(text: string, size: Size): GridLine[] {
  const [, letter, number] = /^(?:(?:row|col|column)\b\s*)?([a-z])?\s*(\d+)?$/.exec(text) ?? [];
  const { column, row } = cellOf(letter ?? 'a', number ?? '1');
  const lines: GridLine[] = [
    ...(number ? [{ axis: 'row', index: row } as const] : []),
    ...(letter ? [{ axis: 'column', index: column } as const] : []),
  ];
  if (lines.length > 0 && isOnGrid(size, { column, row })) return lines;
  return fail(
    'syntax',
    `${quoted(text)} is no line of this grid: write "fill 2", "fill B", or just "fill" for all`,
  );
}

const TOKEN = new RegExp(
  String.raw`(${PENCILS.join('|')})\b|(${CELL_PATTERN})(?:\s*(?:-|\.\.|:|to\b)\s*(${CELL_PATTERN}))?(?![a-z\d])|[^\s,;]+`,
  'gi',
);

/** Cells and ranges, each group followed by its word: `B7 ship`, `B6-B8 ship A1 C1 water`. */
function parseMarking(line: Line, size: Size): Marking {
  const pencils = new Map<string, { cell: Cell; pencil: Pencil }>();
  let waiting: Cell[] = [];
  for (const { 0: text, 1: pencil, 2: from, 3: to = from, index } of contentOf(line).matchAll(TOKEN)) {
    const at = locationIn(line, index);
    if (from) waiting.push(...locate(at, () => cellsBetween(parseCell(from), parseCell(to!), size)));
    else if (!pencil || waiting.length === 0) {
      const words = listed(['fill', ...WORDS, 'quit'], 'or');
      fail(
        'syntax',
        `${quoted(text)} is not understood here: write cells and then ship, water or clear, as in B6-B8 ship, or else ${words}`,
        at,
      );
    } else {
      for (const cell of waiting)
        pencils.set(cellName(cell), { cell, pencil: pencil.toLowerCase() as Pencil });
      waiting = [];
    }
  }
  if (waiting[0] || pencils.size === 0) {
    const example = waiting[0] ? cellName(waiting[0]) : 'B7';
    fail(
      'syntax',
      `say what to mark, as in ${listed(
        PENCILS.map((pencil) => `${example} ${pencil}`),
        'or',
      )}`,
      contentStart(line),
    );
  }
  return markingOf([...pencils.values()]);
}

function cellsBetween(from: Cell, to: Cell, size: Size): Cell[] {
  assertOnGrid(size, from);
  assertOnGrid(size, to);
  const range = shipBetween(from, to);
  if (!isStraight(range))
    fail('not-straight', `${cellName(from)}-${cellName(to)} is not in one row or column`);
  return shipCells(range);
}

export function markingOf(strokes: readonly { readonly cell: Cell; readonly pencil: Pencil }[]): Marking {
  const cellsOf = (wanted: Pencil): Cell[] =>
    strokes.filter(({ pencil }) => pencil === wanted).map(({ cell }) => cell);
  return { ship: cellsOf('ship'), water: cellsOf('water'), clear: cellsOf('clear') };
}

export function strokesOf(marking: Partial<Marking>): { cell: Cell; pencil: Pencil }[] {
  return PENCILS.flatMap((pencil) => (marking[pencil] ?? []).map((cell) => ({ cell, pencil })));
}

export function writeEntry(entry: Entry): string {
  if (entry.kind !== 'mark') return entry.kind;
  const used = PENCILS.filter((pencil) => entry.marking[pencil].length > 0);
  return used.map((pencil) => `${entry.marking[pencil].map(cellName).join(' ')} ${pencil}`).join(' ');
}

export function readProgress(lines: readonly Line[], size: Size): Progress {
  const entries: Entry[] = [];
  const days: Partial<Record<string, string>> = {};
  for (const line of lines) {
    const content = contentOf(line).trim();
    const [, word, day] = /^(daily|solved)\s+(\S+)$/.exec(content) ?? [];
    if (word) days[word] = locate(contentStart(line), () => parseDay(word, day!));
    else if (content === 'undo' || content === 'hint') entries.push({ kind: content });
    else if (/^[a-z]\d/i.test(content)) entries.push({ kind: 'mark', marking: parseMarking(line, size) });
    else
      fail(
        'syntax',
        'the puzzle ended before this line, and only marks such as "B7 ship" may follow it',
        contentStart(line),
      );
  }
  return { entries, daily: days.daily, solvedOn: days.solved };
}

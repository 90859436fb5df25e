// What is typed at `assist`: a shot with the answer that it got, or a word.
import type { Cell } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import { MAX_SHIPS } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Result } from '../../engine/view.ts';
import { CELL_PATTERN, parseCell } from '../../notation/cell.ts';
import { namedLength } from '../../notation/ship/vocabulary.ts';
import { parseShips } from '../../notation/ship.ts';
import { quoted } from '../../notation/text.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';

/** An answer as it was heard at the table, which may leave open which ship sank. */
export interface Report {
  /** Left out for the cell that was called. */
  readonly cell?: Cell;
  readonly result: Result;
  readonly ship?: Ship;
  readonly length?: number;
}

const WORDS = ['undo', 'hint', 'heat', 'status', 'help', 'quit'] as const;

export type AssistLine =
  | ({ readonly kind: 'report' } & Report)
  | { readonly kind: 'volley'; readonly shots: number }
  | { readonly kind: (typeof WORDS)[number] };

/** The marks `o` and `x` serve too, since they are what a chart shows. */
const RESULT_WORDS: Readonly<Record<string, Result>> = {
  miss: 'miss',
  m: 'miss',
  o: 'miss',
  hit: 'hit',
  h: 'hit',
  x: 'hit',
  sunk: 'sunk',
  s: 'sunk',
};

const RESULT = Object.keys(RESULT_WORDS).join('|');
const GAP = String.raw`[\s,;:=]+`;
const WITH_CELL = new RegExp(`^(?<cell>${CELL_PATTERN})${GAP}(?<word>${RESULT})(?:${GAP}(?<rest>.+))?$`, 'i');
const BARE = new RegExp(`^(?<word>${RESULT})(?:${GAP}(?<rest>.+))?$`, 'i');
const CELL_ALONE = new RegExp(`^${CELL_PATTERN}$`, 'i');
const VOLLEY = /^volley(?:\s+(.*))?$/i;

/** Takes a line without its comment. */
export function parseAssistLine(content: string): AssistLine {
  const text = content.trim();
  const keyword = /^u$/i.test(text) ? 'undo' : parseKeyword(text);
  const kind = WORDS.find((word) => word === keyword);
  if (kind) return { kind };
  const volley = VOLLEY.exec(text);
  if (volley) return { kind: 'volley', shots: parseShots(volley[1] ?? '') };
  const report = WITH_CELL.exec(text) ?? BARE.exec(text);
  const { cell, word = '', rest } = report?.groups ?? {};
  const result = RESULT_WORDS[word.toLowerCase()];
  if (result === 'sunk' || (result && !rest)) {
    return { kind: 'report', cell: cell ? parseCell(cell) : undefined, result, ...parseSunkShip(rest) };
  }
  if (cellAlone(text)) fail('syntax', `${text} needs its answer, as in "${text} miss"`);
  return fail(
    'syntax',
    `${quoted(text)} is not a shot with its answer: write "B7 miss", "hit", "sunk" or "help"`,
  );
}

/** The cell, if the text is one and nothing more. */
export function cellAlone(text: string): Cell | undefined {
  return CELL_ALONE.test(text.trim()) ? parseCell(text) : undefined;
}

function parseShots(text: string): number {
  const shots = /^\d+$/.test(text) ? Number(text) : 0;
  if (shots >= 1 && shots <= MAX_SHIPS) return shots;
  return fail('syntax', `a volley has 1 to ${MAX_SHIPS} shots, as in "volley 3"`);
}

/** `B6-B7`, `2` or `destroyer`. */
function parseSunkShip(text: string | undefined): Pick<Report, 'ship' | 'length'> {
  if (!text) return {};
  if (/^\d+$/.test(text)) return { length: Number(text) };
  const length = /\d/.test(text) ? undefined : namedLength(text);
  if (length) return { length };
  if (!/^[a-z]\d+(\s*-\s*[a-z]\d+)?$/i.test(text)) {
    fail('syntax', `${quoted(text)} is not a ship: after "sunk" write its ends, as in B6-B7, or its length`);
  }
  return { ship: parseShips(text)[0] };
}

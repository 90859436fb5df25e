// What is typed at `assist`: a shot with the answer that it got, or a word.

import type { Cell, Size } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Result } from '../../engine/view.ts';
import { CELL_PATTERN, parseCell } from '../../notation/cell.ts';
import { parseActions } from '../../notation/script/moves/line.ts';
import { namedLength } from '../../notation/ship/vocabulary.ts';
import { parseShips } from '../../notation/ship.ts';
import { contentOf, type Line, quoted } from '../../notation/text.ts';
import { SHOT_COUNT } from '../../notation/values.ts';
import { answerOf, dictionary, parseKeyword } from '../../notation/vocabulary.ts';

/** An answer as it was heard at the table, which may leave open which ship sank. */
export interface HeardAnswer {
  /** Left out for the cell that was called. */
  readonly cell?: Cell;
  readonly result: Result;
  readonly ship?: Ship;
  readonly length?: number;
}

const KEYWORDS = ['undo', 'hint', 'heat', 'status', 'help'] as const;

export type AssistLine =
  | ({ readonly kind: 'report' } & HeardAnswer)
  | { readonly kind: 'volley'; readonly shots: number }
  | { readonly kind: (typeof KEYWORDS)[number] };

/** Besides the words that `play` takes. The marks `o` and `x` serve too, since they are what a chart shows. */
const SHORT_ANSWERS = dictionary<Result>({ miss: 'm o', hit: 'h x', sunk: 's' });

const GAP = String.raw`[\s,;:=]+`;
const ANSWER = String.raw`(?<word>[^\s,;:=\d]+)(?:${GAP}(?<rest>.+))?$`;
const WITH_CELL = new RegExp(`^(?<cell>${CELL_PATTERN})${GAP}${ANSWER}`, 'i');
const BARE = new RegExp(`^${ANSWER}`);
const CELL_ALONE = new RegExp(`^${CELL_PATTERN}$`, 'i');
const VOLLEY = /^volley(?:\s+(.*))?$/i;

/** A saved game says in this comment how many shots are called at a time. */
const VOLLEY_COMMENT = /^# volley (\d+)\s*$/gm;

export function writeVolley(shots: number): string {
  return `# volley ${shots}`;
}

/** The size of the volley that a saved game was left with, if one was ever given. */
export function savedVolley(text: string): number | undefined {
  const shots = [...text.matchAll(VOLLEY_COMMENT)].at(-1)?.[1];
  return shots === undefined ? undefined : parseShots(shots);
}

export function parseAssistLine(line: Line, size: Size): AssistLine {
  const text = contentOf(line).trim();
  const keyword = /^u$/i.test(text) ? 'undo' : parseKeyword(text);
  const kind = KEYWORDS.find((word) => word === keyword);
  if (kind) return { kind };
  const volley = VOLLEY.exec(text);
  if (volley) return { kind: 'volley', shots: parseShots(volley[1] ?? '') };
  const report = parseReport(WITH_CELL.exec(text)) ?? parseReport(BARE.exec(text)) ?? asInScript(line, size);
  if (report) return { kind: 'report', ...report };
  if (cellAlone(text)) fail('syntax', `${text} needs its answer, as in "${text} miss"`);
  return fail(
    'syntax',
    `${quoted(text)} is not a shot with its answer: write "B7 miss", "hit", "sunk" or "help"`,
  );
}

function parseReport(match: RegExpExecArray | null): HeardAnswer | undefined {
  const { cell, word = '', rest } = match?.groups ?? {};
  const result = answerOf(word) ?? SHORT_ANSWERS(word);
  if (!result || (rest && result !== 'sunk')) return undefined;
  return { cell: cell ? parseCell(cell) : undefined, result, ...parseSunkShip(rest) };
}

/** One shot with its answer, in any way that a script may write it, such as `fire B7 - hit!`. */
function asInScript(line: Line, size: Size): HeardAnswer | undefined {
  const [shot, more] = parseActions(line, size);
  if (more || shot?.kind !== 'shot' || !shot.expected || shot.player === 2) return undefined;
  return { cell: shot.cell, result: shot.expected, ship: shot.ship };
}

/** The cell, if the text is one and nothing more. */
export function cellAlone(text: string): Cell | undefined {
  return CELL_ALONE.test(text.trim()) ? parseCell(text) : undefined;
}

function parseShots(text: string): number {
  return SHOT_COUNT.read(text, 'the number after "volley"');
}

/** `B6-B7`, `2` or `destroyer`. */
function parseSunkShip(text: string | undefined): Pick<HeardAnswer, 'ship' | 'length'> {
  if (!text) return {};
  if (/^\d+$/.test(text)) return { length: Number(text) };
  const length = /\d/.test(text) ? undefined : namedLength(text);
  if (length) return { length };
  if (!/^[a-z]\d+(\s*-\s*[a-z]\d+)?$/i.test(text)) {
    fail('syntax', `${quoted(text)} is not a ship: after "sunk" write its ends, as in B6-B7, or its length`);
  }
  return { ship: parseShips(text)[0] };
}

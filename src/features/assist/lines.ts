// What is typed at `assist`: a shot with the answer that it got, or a word.

import type { Cell } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import type { Answers, Rules } from '../../engine/rules.ts';
import { answersOf } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { kindNamed, shipKinds } from '../../engine/ship-names.ts';
import type { Result } from '../../engine/view.ts';
import type { HelpEntries } from '../../game/events.ts';
import { CELL_PATTERN, cellAlone, parseCell } from '../../notation/cell.ts';
import { parseActions } from '../../notation/script/moves/line.ts';
import { misspeltName, namedLength } from '../../notation/ship/vocabulary.ts';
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
  readonly name?: string;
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
const AND_SUNK = /^(?:and|&) /i;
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

export function parseAssistLine(line: Line, rules: Rules): AssistLine {
  const text = contentOf(line).trim();
  const keyword = /^u$/i.test(text) ? 'undo' : parseKeyword(text);
  const kind = KEYWORDS.find((word) => word === keyword);
  if (kind) return { kind };
  const volley = VOLLEY.exec(text);
  if (volley) return { kind: 'volley', shots: parseShots(volley[1] ?? '') };
  const report =
    parseReport(WITH_CELL.exec(text), rules) ??
    parseReport(BARE.exec(text), rules) ??
    asInScript(line, rules);
  if (report) return { kind: 'report', ...report };
  if (cellAlone(text)) fail('syntax', `${text} needs its answer, as in "${text} miss"`);
  return fail(
    'syntax',
    `${quoted(text)} is not a shot with its answer: write "B7 miss", "hit", "sunk" or "help"`,
  );
}

function parseReport(match: RegExpExecArray | null, rules: Rules): HeardAnswer | undefined {
  const { cell, word = '', rest } = match?.groups ?? {};
  const result = answerOf(word) ?? SHORT_ANSWERS(word);
  const takesShip = result === 'sunk' || (result === 'hit' && answersOf(rules) === 'names');
  if (!result || (rest && (!takesShip || AND_SUNK.test(rest)))) return undefined;
  return { cell: cell ? parseCell(cell) : undefined, result, ...parseShip(rest, rules) };
}

/** One shot with its answer, in any way that a script may write it, such as `fire B7 - hit!`. */
function asInScript(line: Line, rules: Rules): HeardAnswer | undefined {
  const [shot, more] = parseActions(line, rules.size);
  if (more || shot?.kind !== 'shot' || !shot.expected || shot.player === 2) return undefined;
  const name = answersOf(rules) === 'cells' ? undefined : shot.shipName;
  return { cell: shot.cell, result: shot.expected, ship: shot.ship, name, length: shot.length };
}

function parseShots(text: string): number {
  return SHOT_COUNT.read(text, 'the number after "volley"');
}

/** `B6-B7`, `2` or `my destroyer`. A name may be cut short, as long as only one begins so. */
function parseShip(text: string | undefined, rules: Rules): Pick<HeardAnswer, 'ship' | 'name' | 'length'> {
  if (!text) return {};
  const length = /^(?:length\s+)?([1-9]\d*)$/i.exec(text)?.[1];
  if (length) return { length: Number(length) };
  if (/^[a-z]\d+(\s*-\s*[a-z]\d+)?$/i.test(text)) return { ship: parseShips(text)[0] };
  const name = text.toLowerCase().replace(/^(?:on )?(?:the|my|an?) |[.!]+$/g, '');
  const begun = shipKinds(rules).filter((kind) => kind.name.toLowerCase().startsWith(name));
  if (kindNamed(rules, name)) return { name };
  if (begun.length === 1 && name.length > 1) return { name: begun[0]!.name };
  if (answersOf(rules) === 'names' || (!/\d/.test(name) && namedLength(name)))
    return { name: misspeltName(name) ?? name };
  return fail(
    'syntax',
    `${quoted(text)} is not a ship: after "sunk" write its ends, as in B6-B7, or its length`,
  );
}

const USUAL_ANSWERS = ['miss, hit, sunk', 'the answer to the shot that was called; also m, h, s'] as const;
const OTHER_SHOT = ['B7 hit', 'any other shot, with its answer'] as const;

const ANSWER_WORDS: Record<Answers, HelpEntries> = {
  cells: [USUAL_ANSWERS, OTHER_SHOT, ['sunk 3', 'says which ship sank; also sunk B6-B8, sunk cruiser']],
  names: [
    USUAL_ANSWERS,
    ['hit cruiser', 'with the ship that was named; also sunk cruiser'],
    ['B7 hit cruiser', OTHER_SHOT[1]],
  ],
  lengths: [USUAL_ANSWERS, OTHER_SHOT, ['sunk 3', 'with the length that was told']],
  hits: [['miss, hit', 'the answer to the shot that was called; also m, h'], OTHER_SHOT],
};

export function assistWords(rules: Rules): HelpEntries {
  return [...ANSWER_WORDS[answersOf(rules)], ...OTHER_WORDS];
}

const OTHER_WORDS = [
  ['u, undo', 'take back the last answer'],
  ['volley 3', 'call that many shots at a time, for a salvo'],
  ['heat', "every cell's chance of holding a ship"],
  ['status', 'the chart, in words'],
  ['q, quit', 'leave the game, to resume it later'],
] as const;

// Reads a whole record at once: with no seats and no listeners, there is nothing to wait for.

import { Game } from '../engine/game.ts';
import type { Occupants } from '../engine/players.ts';
import { fail, type Location, locate, ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { type GameRecord, newRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { play } from '../engine/table.ts';
import { RECORD_VERSION, writeRecord } from '../notation/script/record.ts';
import { type Statement, StatementReader } from '../notation/script/statement.ts';
import { locationIn, splitLines } from '../notation/text.ts';
import { isRequest, keywordOf } from '../notation/vocabulary.ts';
import { type Instruction, Interpreter } from '../session/interpreter.ts';
import { Preparation } from './preparation.ts';
import { type GameRequest, Setup } from './setup.ts';

export interface RecordOptions {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Rules that the record must not contradict. */
  readonly rules?: Partial<Rules>;
}

interface ReplayOptions extends RecordOptions {
  /** Given if a script that says all that happened will do, even without a record's first line. */
  readonly script?: GameRequest;
}

/** Replays a record, checking every move. Throws a `ProblemError` at the first fault. */
export function readRecord(text: string, options: RecordOptions = {}): GameRecord {
  return replay(text, options, false);
}

export interface RecoveredRecord {
  readonly record: GameRecord;
  /** The part of the text that counted. */
  readonly whole: string;
  readonly notes: readonly string[];
}

/** Like `readRecord`, for a file that a crash may have cut off. */
export function recoverRecord(text: string, options: ReplayOptions): RecoveredRecord {
  const whole = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  try {
    return {
      record: replay(text, options, whole !== text && /^battleship/im.test(text)),
      whole: text,
      notes: [],
    };
  } catch (error) {
    if (!(error instanceof ProblemError) || whole === text || whole === '') throw error;
    return {
      record: replay(whole, options, false),
      whole,
      notes: ['The half-written last line of the saved game is dropped.'],
    };
  }
}

function replay(text: string, { file, rules, script }: ReplayOptions, doubtLastLine: boolean): GameRecord {
  const lines = splitLines(text, file);
  const last = lines.at(-1) ?? fail('no-input', 'it is empty', { file });
  // Nothing is drawn from it: whatever needs chance is refused.
  const random = new Random(0);
  const preparation = new Preparation(new Setup(script ?? { rules }), random);
  let begun: { record: GameRecord; interpreter: Interpreter } | undefined;
  const begin = (): NonNullable<typeof begun> => {
    const record = newRecord(preparation.plan);
    if (preparation.unplaced.length > 0) {
      fail('fleet', 'the record ends before both fleets are complete', locationIn(last));
    }
    return { record, interpreter: new Interpreter(record, random) };
  };

  const reader = new StatementReader(script?.reading);
  for (const line of lines) {
    const statement = reader.read(line);
    if (!statement) continue;
    if (!preparation.isRecord && statement.kind !== 'version' && !script) {
      fail(
        'syntax',
        `this is not a saved game, whose first line is "battleship ${RECORD_VERSION}"`,
        statement.at,
      );
    }
    if (!begun && preparation.wants(statement)) {
      prepare(preparation, statement);
      continue;
    }
    begun ??= begin();
    const { record, interpreter } = begun;
    for (const instruction of interpreter.instructionsIn(statement)) {
      if (isOpenEnded(instruction, doubtLastLine && line === last)) failOnOpenEnd(instruction.at);
      locate(instruction.at, () => {
        for (const order of interpreter.ordersFor(instruction)) play(record, order);
      });
    }
  }

  reader.end();
  const { record, interpreter } = begun ?? begin();
  for (const order of interpreter.lastOrders()) play(record, order);
  if (interpreter.chosen.length > 0 && !record.game.winner) {
    fail('syntax', 'the record ends in the middle of a volley', locationIn(last));
  }
  return record;
}

function prepare(preparation: Preparation, statement: Statement): void {
  const keyword = statement.kind === 'words' ? keywordOf(statement.line) : undefined;
  if (keyword === 'randomize') failOnOpenEnd(statement.at);
  if (!isRequest(keyword ?? '')) preparation.take(statement);
}

/** Whether a move's outcome is left to chance, or may have been cut off. */
function isOpenEnded(instruction: Instruction, mayBeCut: boolean): boolean {
  if (instruction.kind === 'randomize') return !instruction.fleet;
  if (instruction.kind === 'destroy') return !instruction.targets?.every(({ expected }) => expected);
  // Without its result, `player1 A1` may be what is left of `player1 A10 hit`.
  return mayBeCut && instruction.kind === 'shot' && !instruction.expected;
}

function failOnOpenEnd(at: Location): never {
  return fail('syntax', 'a record must say how this turned out', at);
}

// Records as the library has them: with a `Game`, which holds both fleets.

/** A game and who plays it. */
export interface OpenRecord {
  readonly game: Game;
  readonly occupants: Occupants;
}

/** Replays a record, checking every move. Throws a `ProblemError` at the first fault. */
export function readOpenRecord(text: string, options: RecordOptions = {}): OpenRecord {
  const record = readRecord(text, options);
  return { game: Game.at(record), occupants: record.occupants };
}

export function writeOpenRecord({ game, occupants }: OpenRecord): string {
  return writeRecord({ ...game.table, occupants });
}

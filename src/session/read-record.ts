import type { GameRecord } from '../engine/occupant.ts';
import { fail, ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { isRequest, keywordOf } from '../notation/script/keywords.ts';
import { RECORD_VERSION } from '../notation/script/record.ts';
import { locationIn, splitLines } from '../notation/text.ts';
import { Interpreter, type Statement } from './interpreter.ts';
import { Setup } from './setup.ts';

export interface RecordOptions {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Rules that the record must not contradict. */
  readonly rules?: Partial<Rules>;
}

interface ReplayOptions extends RecordOptions {
  /** Whether a script that says all that happened will do, even without a record's first line. */
  readonly anyScript?: boolean;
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

function replay(text: string, { file, rules, anyScript }: ReplayOptions, doubtLastLine: boolean): GameRecord {
  const interpreter = new Interpreter(new Setup({ rules }), new Random(0), () => {});
  const lines = splitLines(text, file);
  for (const line of lines) {
    for (const statement of interpreter.parse(line)) {
      if (!interpreter.isRecord && statement.kind !== 'version' && !anyScript) {
        fail(
          'syntax',
          `this is not a saved game, whose first line is "battleship ${RECORD_VERSION}"`,
          statement.at,
        );
      }
      // Without its result, `player1 A1` may be what is left of `player1 A10 hit`.
      const isCut =
        doubtLastLine && line === lines.at(-1) && statement.kind === 'shot' && !statement.expected;
      if (isCut || needsChance(statement))
        fail('syntax', 'a record must say how this turned out', statement.at);
      if (!isRequest(statement.kind)) interpreter.execute(statement);
    }
  }
  const last = lines.at(-1);
  if (!last) return fail('no-input', 'it is empty', { file });
  const { turns } = interpreter;
  if (!turns) return fail('fleet', 'the record ends before both fleets are complete', locationIn(last));
  turns.settle();
  if (turns.chosen.length > 0) fail('syntax', 'the record ends in the middle of a volley', locationIn(last));
  return turns.record;
}

function needsChance(statement: Statement): boolean {
  if (statement.kind === 'randomize') return !statement.fleet;
  if (statement.kind === 'destroy') return !statement.targets?.every(({ expected }) => expected);
  return statement.kind === 'place' && keywordOf(statement.line) === 'randomize';
}

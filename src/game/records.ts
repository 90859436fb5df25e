// The one reader of records. It runs a record as the script that it is, but leaves nothing to chance.

import { Game } from '../engine/game.ts';
import type { Occupants } from '../engine/players.ts';
import { fail, type Location, ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { type GameRecord, type Verification, verificationOf } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { deliver } from '../loop.ts';
import { isRecord, RECORD_VERSION, writeRecord } from '../notation/script/record.ts';
import { keywordIn, type Statement } from '../notation/script/statement.ts';
import { type Line, locationIn, splitLines } from '../notation/text.ts';
import { isRequest } from '../notation/vocabulary.ts';
import type { BattleEvent } from './battle.ts';
import type { Instruction } from './instructions.ts';
import type { Preparation } from './preparation.ts';
import { Script } from './script.ts';
import { type GameRequest, Setup } from './setup.ts';

export interface RecordOptions {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Rules that the record must not contradict. */
  readonly rules?: Partial<Rules>;
}

interface ReplayOptions extends RecordOptions {
  /** With this, a script is read too, though it lacks `battleship 1`. It says what the flags add to that script. */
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

/** Like `readRecord`, for a file that a crash may have cut off in its last line. */
export function recoverRecord(text: string, options: ReplayOptions): RecoveredRecord {
  const whole = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  try {
    return { record: replay(text, options, whole !== text && isRecord(text)), whole: text, notes: [] };
  } catch (error) {
    if (!(error instanceof ProblemError) || whole === text || whole === '') throw error;
    const notes = ['The half-written last line of the saved game is dropped.'];
    return { record: replay(whole, options, false), whole, notes };
  }
}

function replay(text: string, options: ReplayOptions, mayBeCut: boolean): GameRecord {
  const lines = splitLines(text, options.file);
  const last = lines.at(-1) ?? fail('no-input', 'it is empty', { file: options.file });
  const script = new RecordScript(options, last, mayBeCut);
  for (const line of lines) deliver(script, { kind: 'line', line });
  deliver(script, { kind: 'end' });
  return script.record;
}

/** A script that must say how everything turned out. Requests such as `hint` and `quit` are passed over. */
class RecordScript extends Script {
  readonly #needsVersion: boolean;

  constructor(
    { rules, script }: ReplayOptions,
    private readonly last: Line,
    private readonly mayBeCut: boolean,
  ) {
    // Nothing is ever drawn, since whatever needs chance is refused.
    super(new Setup(script ?? { rules }), { draws: new Random(0), numbering: script?.reading });
    this.#needsVersion = !script;
  }

  /** Throws unless the lines have made a whole game so far. */
  get record(): GameRecord {
    const battle = this.battle ?? this.#failOnFleets();
    if (battle.chosen.length > 0 && !battle.game.winner) {
      fail('syntax', 'the record ends in the middle of a volley', locationIn(this.last));
    }
    return battle.secretRecord;
  }

  protected override take(statement: Statement): Generator<BattleEvent> {
    if (this.#needsVersion && this.preparation?.isRecord === false && statement.kind !== 'version') {
      fail(
        'syntax',
        `this is not a saved game, whose first line is "battleship ${RECORD_VERSION}"`,
        statement.at,
      );
    }
    return super.take(statement);
  }

  protected override *prepare(preparation: Preparation, statement: Statement): Generator<BattleEvent> {
    const keyword = keywordIn(statement);
    if (keyword === 'randomize') failOnChance(statement.at);
    if (!keyword || !isRequest(keyword)) yield* super.prepare(preparation, statement);
  }

  protected override begin(preparation: Preparation): Generator<BattleEvent> {
    if (preparation.unplaced.length > 0) this.#failOnFleets();
    return super.begin(preparation);
  }

  protected override *instructionsOf(statement: Statement): Generator<Instruction> {
    const mayBeCut = this.mayBeCut && statement.at.line === this.last.number;
    for (const instruction of super.instructionsOf(statement)) {
      if (leavesOutcomeOpen(instruction, mayBeCut)) failOnChance(instruction.at);
      if (!isRequest(instruction.kind)) yield instruction;
    }
  }

  #failOnFleets(): never {
    return fail('fleet', 'the record ends before both fleets are complete', locationIn(this.last));
  }
}

function leavesOutcomeOpen(instruction: Instruction, mayBeCut: boolean): boolean {
  if (instruction.kind === 'randomize') return !instruction.fleet;
  if (instruction.kind === 'destroy') return !instruction.targets?.every(({ expected }) => expected);
  // Without its result, `player1 A1` may be what a crash has left of `player1 A10 hit`.
  return mayBeCut && instruction.kind === 'shot' && !instruction.expected;
}

function failOnChance(at: Location | undefined): never {
  return fail('syntax', 'a record must say how this turned out', at);
}

/** A record as the library has it: with a `Game`, which shows every fleet that is known. */
export interface OpenRecord extends Verification {
  readonly game: Game;
  readonly occupants: Occupants;
}

/** Replays a record, checking every move. Throws a `ProblemError` at the first fault. */
export function readOpenRecord(text: string, options: RecordOptions = {}): OpenRecord {
  return openRecord(readRecord(text, options));
}

export function openRecord(record: GameRecord): OpenRecord {
  return { game: Game.at(record), occupants: record.occupants, ...verificationOf(record) };
}

export function writeOpenRecord({ game, occupants }: OpenRecord): string {
  return writeRecord({ ...game.table, occupants });
}

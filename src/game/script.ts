import { fail } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import type { GameRecord } from '../engine/record.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { isPreamble } from '../notation/script/directive.ts';
import { type Statement, StatementReader } from '../notation/script/statement.ts';
import type { Line } from '../notation/text.ts';
import { keywordOf } from '../notation/vocabulary.ts';
import type { Instruction } from '../session/interpreter.ts';
import { type OnOutcome, Outcomes } from '../session/outcomes.ts';
import { Session, type SessionOptions } from '../session/session.ts';
import type { MoveFiles } from './move-files.ts';
import { Preparation } from './preparation.ts';
import { SEED_LIMIT } from './seat.ts';
import { Setup } from './setup.ts';

export interface ScriptOptions extends SessionOptions {
  /** How cells are written as numbers, unless the lines say so themselves. */
  readonly numbering?: CellNumbering;
  readonly onOutcome: OnOutcome;
}

type Stage =
  | { readonly name: 'preparing'; readonly preparation: Preparation }
  | { readonly name: 'playing'; readonly session: Session };

/** A game that is read from lines: settings, ships and moves. Nobody is there to be asked anything. */
export class Script {
  readonly #outcomes: Outcomes;
  #stage: Stage;
  #hasQuit = false;

  private constructor(
    stage: Stage,
    private readonly options: ScriptOptions,
  ) {
    this.#stage = stage;
    this.#outcomes = new Outcomes(options.onOutcome);
  }

  /** For a new game, or the rest of a recorded one. */
  static async open(start: Setup | GameRecord, options: ScriptOptions): Promise<Script> {
    if (!(start instanceof Setup)) {
      return new Script({ name: 'playing', session: await Session.begin(start, options) }, options);
    }
    // Scripts rely on the game that a seed gives, in which `random`, R and D draw from one stream.
    const draws = new Random(options.random.below(SEED_LIMIT));
    return new Script(
      { name: 'preparing', preparation: new Preparation(start, draws) },
      { ...options, draws },
    );
  }

  get hasBegun(): boolean {
    return this.#stage.name === 'playing';
  }

  /** There once the game has begun. */
  get session(): Session | undefined {
    return this.#stage.name === 'playing' ? this.#stage.session : undefined;
  }

  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** Reads to the end of the lines, or to `quit`. */
  async run(lines: Iterable<Line> | AsyncIterable<Line>): Promise<void> {
    await this.session?.advance();
    const reader = new StatementReader(this.options.numbering);
    for await (const line of lines) {
      const statement = this.#outcomes.read(() => reader.read(line));
      if (statement) await this.#take(statement);
      if (this.#hasQuit) return;
    }
    this.#outcomes.read(() => reader.end());
    if (this.#stage.name === 'preparing') this.#endSettings(this.#stage.preparation);
    if (this.#stage.name === 'preparing' && this.#stage.preparation.placer) return;
    const session = await this.#begun();
    await this.#outcomes.attempt(() => session.finish());
  }

  /** Plays from a file a person in place of lines, for as long as whoever's turn it is has a move left. */
  async runMoveFiles(files: MoveFiles): Promise<void> {
    if (this.#stage.name === 'preparing') {
      const { preparation } = this.#stage;
      this.#endSettings(preparation);
      if (preparation.placer) fail('usage', `with --moves, name player ${preparation.placer}'s board too`);
      files.playersAmong(preparation.plan);
    }
    const session = await this.#begun();
    await session.advance();
    for (const instruction of files.instructionsFor(session)) {
      await this.#obey(session, instruction);
      if (this.#hasQuit) return;
    }
    await this.#outcomes.attempt(() => session.finish(true));
  }

  /** Says how the game stands, unless its end was told already. */
  leave(): void {
    const [player] = this.#stage.name === 'preparing' ? this.#stage.preparation.unplaced : [];
    if (player) this.options.listener?.({ kind: 'unstarted', player });
    this.session?.leave();
  }

  async #take(statement: Statement): Promise<void> {
    if (this.#stage.name === 'preparing' && (await this.#prepare(this.#stage.preparation, statement))) return;
    const session = await this.#begun();
    for (const instruction of this.#outcomes.read(() => session.instructionsIn(statement)) ?? []) {
      await this.#obey(session, instruction);
      if (this.#hasQuit) return;
    }
  }

  async #obey(session: Session, instruction: Instruction): Promise<void> {
    this.#hasQuit = instruction.kind === 'quit';
    if (this.#hasQuit) return;
    await this.#outcomes.attempt(() => session.execute(instruction));
    await session.advance();
  }

  /** Says whether the statement was one for the time before the game. */
  async #prepare(preparation: Preparation, statement: Statement): Promise<boolean> {
    if (!isPreamble(statement)) this.#endSettings(preparation);
    if (!preparation.wants(statement)) return false;
    const keyword = statement.kind === 'words' ? keywordOf(statement.line) : undefined;
    if (keyword === 'quit') this.#hasQuit = true;
    else if (keyword === 'help') this.options.listener?.({ kind: 'help' });
    else await this.#outcomes.attempt(() => preparation.take(statement));
    // After a whole fleet on one line, the next line may be a computer's.
    const isReady = statement.kind === 'ships' ? preparation.unplaced.length === 0 : !preparation.placer;
    if (isReady && !isPreamble(statement)) await this.#begun();
    return true;
  }

  /** Bad boards or rules leave no game to go on with, so this is no outcome that could be skipped. */
  #endSettings(preparation: Preparation): void {
    if (!preparation.takesSettings) return;
    for (const text of preparation.plan.notes) this.options.listener?.({ kind: 'note', text });
  }

  async #begun(): Promise<Session> {
    if (this.#stage.name === 'playing') return this.#stage.session;
    const { plan, isRecord } = this.#stage.preparation;
    const session = await Session.begin(
      plan,
      isRecord ? { ...this.options, seating: () => ({}) } : this.options,
    );
    this.#stage = { name: 'playing', session };
    await session.advance();
    return session;
  }
}

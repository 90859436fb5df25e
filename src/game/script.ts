import type { Random } from '../engine/random.ts';
import { type GameRecord, hasFleet, isUnverified } from '../engine/record.ts';
import { attempt, type Message, type Model, tryStep } from '../loop.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { isPreamble } from '../notation/script/directive.ts';
import { keywordIn, type Statement, StatementReader } from '../notation/script/statement.ts';
import type { Line } from '../notation/text.ts';
import { Battle, type BattleEvent, type BattleMessage, type BattleOptions } from './battle.ts';
import type { GameEvent, Save } from './events.ts';
import { Expectations } from './expectations.ts';
import { type Instruction, instructionsIn } from './instructions.ts';
import type { MoveFiles } from './move-files.ts';
import { Preparation } from './preparation.ts';
import { Setup } from './setup.ts';

export interface ScriptOptions extends Omit<BattleOptions, 'defender' | 'expectations'> {
  /** Draws the fleets of `random` too. */
  readonly draws: Random;
  /** How cells are written as numbers, unless the lines say so themselves. */
  readonly numbering?: CellNumbering;
  /** Where the moves are, if each person has a file. They are played when the lines end. */
  readonly moveFiles?: MoveFiles;
}

/** A game on this computer that is read from lines: first settings, then ships, then moves. */
export class Script implements Model<GameEvent | Save, BattleMessage> {
  readonly expectations = new Expectations();
  readonly #reader: StatementReader;
  /** There until the battle begins. */
  protected preparation?: Preparation;
  #battle?: Battle;
  /** The end of an unverified game is told last, since a later line may say that its winner cheated. */
  #unverifiedEnd?: GameEvent;

  /** For a new game, or for the rest of a recorded one. */
  constructor(
    start: Setup | GameRecord,
    private readonly options: ScriptOptions,
  ) {
    this.#reader = new StatementReader(options.numbering);
    if (start instanceof Setup) this.preparation = new Preparation(start, options.draws, this.expectations);
    else this.#battle = new Battle(start, { ...options, expectations: this.expectations });
  }

  /** There once the game has begun. */
  get battle(): Battle | undefined {
    return this.#battle?.hasBegun ? this.#battle : undefined;
  }

  get isBusy(): boolean {
    return this.#battle?.isBusy ?? false;
  }

  *update(message: Message | BattleMessage): Generator<BattleEvent> {
    if (message.kind === 'line') yield* this.#read(message.line);
    else if (message.kind === 'leave' && this.#unverifiedEnd) yield this.#unverifiedEnd;
    else if (message.kind === 'end') yield* this.#end(message.quit !== undefined);
    else if (this.#battle) yield* this.#battle.update(message);
    else if (message.kind === 'leave' && !message.hasFailed) {
      const [player] = this.preparation!.unplaced;
      if (player) yield { kind: 'unstarted', player };
    }
  }

  /** Takes a statement that comes before the first move. */
  protected *prepare(preparation: Preparation, statement: Statement): Generator<BattleEvent> {
    if (keywordIn(statement) === 'help') yield { kind: 'help' };
    else yield* tryStep<never>(() => preparation.take(statement));
  }

  /** Is read only when the battle is ready for it, as the meaning of a line may depend on whose turn it is. */
  protected *instructionsOf(statement: Statement): Generator<Instruction> {
    yield* instructionsIn(statement, this.#battle!.game);
  }

  protected *begin({ plan, isRecord }: Preparation): Generator<BattleEvent> {
    // A record gives the computers' moves too, so nobody is seated.
    const seating = isRecord ? undefined : this.options.seating;
    this.#battle = new Battle(plan, { ...this.options, seating, expectations: this.expectations });
    this.preparation = undefined;
    yield* this.#battle.update({ kind: 'start' });
  }

  *#read(line: Line): Generator<BattleEvent> {
    let statement: Statement | undefined;
    yield* attempt<never>(() => {
      statement = this.#reader.read(line);
    });
    if (!statement) return;
    for (const event of this.take(statement)) {
      if (event.kind === 'end') this.#unverifiedEnd = isUnverified(event.record) ? event : undefined;
      if (event !== this.#unverifiedEnd) yield event;
    }
  }

  protected *take(statement: Statement): Generator<BattleEvent> {
    const { preparation } = this;
    if (!preparation) return yield* this.#play(this.instructionsOf(statement));
    if (isPreamble(statement)) return yield* this.prepare(preparation, statement);
    yield* endSettings(preparation);
    if (!preparation.wants(statement)) {
      yield* this.begin(preparation);
      return yield* this.#play(this.instructionsOf(statement));
    }
    yield* this.prepare(preparation, statement);
    // After a whole fleet on one line, the next line may give the computer's.
    const isReady = statement.kind === 'ships' ? preparation.unplaced.length === 0 : !preparation.placer;
    if (isReady) yield* this.begin(preparation);
  }

  *#end(isQuit: boolean): Generator<BattleEvent> {
    const { preparation } = this;
    const { moveFiles } = this.options;
    if (!isQuit) yield* attempt<never>(() => this.#reader.end());
    if (preparation) {
      yield* endSettings(preparation);
      moveFiles?.assertReady(preparation);
      if (preparation.placer) return;
      yield* this.begin(preparation);
    }
    if (isQuit) return;
    const { record } = this.#battle!;
    // A list of shots at one board need not say that its last shot sinks a ship.
    const last = { kind: 'no-more-cells', mayWin: !hasFleet(record) || undefined } as const;
    yield* this.#play(moveFiles?.instructionsFor(record) ?? [last]);
  }

  #play(instructions: Iterable<Instruction>): Iterable<BattleEvent> {
    return this.#battle!.update({ kind: 'instructions', instructions });
  }
}

/** Bad boards or rules leave no game to go on with, so their error is thrown, and cannot be skipped. */
function* endSettings(preparation: Preparation): Generator<GameEvent> {
  if (!preparation.takesSettings) return;
  preparation.endSettings();
  for (const text of preparation.plan.notes) yield { kind: 'note', text };
}

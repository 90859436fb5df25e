import type { Cell } from '../engine/grid.ts';
import { isConcession, type Order } from '../engine/move.ts';
import { fail, located } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { type GameRecord, newRecord, type Plan } from '../engine/record.ts';
import { fleetOf } from '../engine/table.ts';
import { type AnyBattle, Battle } from '../game/battle.ts';
import type { Audience, GameEvent, Listener } from '../game/events.ts';
import { Forfeit, SEED_LIMIT, type Seats } from '../game/seat.ts';
import type { Seating } from '../game/seating.ts';
import type { Statement } from '../notation/script/statement.ts';
import { type Instruction, Interpreter } from './interpreter.ts';

export interface SessionOptions extends Audience {
  readonly random: Random;
  readonly seating: Seating;
  /** Draws the outcomes of R and D. Without it, they get a stream of their own from `random`. */
  readonly draws?: Random;
}

type Surroundings = Pick<SessionOptions, 'random' | 'draws' | 'listener'>;

/** One game with people at it. Its caller feeds it their instructions, and says when the seats may reply. */
export class Session {
  readonly #record: GameRecord;
  readonly #seats: Seats;
  readonly #battle: AnyBattle;
  readonly #interpreter: Interpreter;
  readonly #listener?: Listener;

  private constructor(
    record: GameRecord,
    seats: Seats,
    battle: AnyBattle,
    { random, draws, listener }: Surroundings,
  ) {
    this.#record = record;
    this.#seats = seats;
    this.#battle = battle;
    this.#interpreter = new Interpreter(record, draws ?? new Random(random.below(SEED_LIMIT)));
    this.#listener = listener;
  }

  /** Starts a planned game, in which the seats place their own fleets, or resumes a recorded one. */
  static async begin(start: Plan | GameRecord, options: SessionOptions): Promise<Session> {
    const record = 'game' in start ? start : newRecord(start);
    const seats = record.game.winner ? {} : await options.seating(start);
    const battle = new Battle(record, seats, options);
    const session = new Session(record, seats, battle, options);
    await refusingForfeits(battle.begin(() => options.random.below(SEED_LIMIT)));
    return session;
  }

  /** Takes part in a game that runs by itself, and whose record holds no secret from the person here. */
  static within(battle: AnyBattle, surroundings: Surroundings): Session {
    return new Session(battle.record, {}, battle, surroundings);
  }

  /** The game as the listener may see it. */
  get record(): GameRecord {
    return this.#battle.record;
  }

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#interpreter.chosen;
  }

  get awaitsSeat(): boolean {
    return this.#battle.awaitsSeat;
  }

  instructionsIn(statement: Statement): Instruction[] {
    return this.#interpreter.instructionsIn(statement);
  }

  /** Throws if it is refused, or is not answered as it expects. `quit` is left to the caller. */
  async execute(instruction: Instruction): Promise<void> {
    try {
      for (const reply of await this.#repliesTo(instruction)) this.#listener?.(reply);
      await this.#carryOut(this.#interpreter.ordersFor(instruction));
    } catch (error) {
      throw located(instruction.at, error);
    }
  }

  /** Takes the latest cell out of an incomplete volley. */
  takeBack(): void {
    this.#interpreter.takeBack();
  }

  /** Has the seat whose turn it is make one move. */
  step(): Promise<void> {
    return refusingForfeits(this.#battle.step());
  }

  /** Lets the seats play until a person is wanted, or the game is over. */
  advance(): Promise<void> {
    return refusingForfeits(this.#battle.advance());
  }

  /** For when no more instructions will come. With `mayWin`, a short volley is fired if it ends the game. */
  finish(mayWin?: true): Promise<void> {
    return this.#carryOut(this.#interpreter.lastOrders(mayWin));
  }

  /** Says how the game stands, unless its end was told already. */
  leave(): void {
    const { record, chosen } = this;
    if (!record.game.winner) this.#listener?.({ kind: 'end', record, chosen });
  }

  async #carryOut(orders: Iterable<Order>): Promise<void> {
    for (const order of orders) {
      const player = isConcession(order) ? order.player : this.#record.game.turn;
      if (this.#seats[player]) fail('out-of-turn', `only player ${player} can make player ${player}'s moves`);
      await this.#battle.play(order);
    }
  }

  #repliesTo({ kind, player: claimed }: Instruction): GameEvent[] | Promise<GameEvent[]> {
    if (kind === 'help') return [{ kind }];
    if (kind === 'hint' || kind === 'heat') {
      this.#interpreter.assertTurn(claimed);
      return this.#coach(kind);
    }
    if (kind !== 'fleet' && kind !== 'status') return [];
    const player = this.#interpreter.asker;
    if (claimed && claimed !== player) fail('out-of-turn', `only player ${player} can ask for that now`);
    if (kind === 'status') return [{ kind, player, record: this.record }];
    return [
      { kind, player, record: { ...this.#record, fleets: { [player]: fleetOf(this.#record, player) } } },
    ];
  }

  /** The coach is loaded only when it is asked, which few scripts do. */
  async #coach(kind: 'hint' | 'heat'): Promise<GameEvent[]> {
    this.record.game.assertAllows('coach');
    const { coach } = await import('../game/coach.ts');
    const { events, cells } = coach(kind, this.record, this.chosen);
    this.#interpreter.noteHint(cells);
    return events;
  }
}

/** Against a person, a bot that misbehaves does not lose: the game stops, and can be resumed. */
async function refusingForfeits(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (error instanceof Forfeit) fail('bot', `the bot forfeits the game: it ${error.message}`);
    throw error;
  }
}

import { LEVELS } from '../computer/strategies.ts';
import { type GameRecord, isHuman, type Occupant } from '../engine/occupant.ts';
import { opponent, PLAYERS, type Player } from '../engine/players.ts';
import { fail, type ProblemError, refusalOf } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { isSetting } from '../notation/script/directive.ts';
import type { Line } from '../notation/text.ts';
import type { GameEvent, Listener } from './events.ts';
import { Interpreter, type Statement } from './interpreter.ts';
import { Forfeit, orForfeit } from './seats/forfeit.ts';
import { ComputerSeat, SEED_LIMIT, type Seat, tell } from './seats/seat.ts';
import type { Plan, Setup } from './setup.ts';
import type { Turns } from './turns.ts';

export interface SessionOptions {
  readonly random: Random;
  readonly listener: Listener;
  /** The outside program given on the command line. Nothing else ever starts one. */
  readonly bot?: Seat;
  /** Hears of every statement: `undefined` if it was fine. It may throw to stop the line. */
  readonly onOutcome: (error: ProblemError | undefined) => void;
  /** Asked before a `destroy`. */
  readonly mayDestroy?: () => Promise<boolean>;
}

/** One game: lines from people go to the interpreter, and the other seats answer by themselves. */
export class Session {
  readonly #interpreter: Interpreter;
  readonly #seats = new Map<Player, Seat>();
  #isSeated = false;
  #hasQuit = false;

  constructor(
    start: Setup | Plan | GameRecord,
    private readonly options: SessionOptions,
  ) {
    const own = new Random(options.random.below(SEED_LIMIT));
    this.#interpreter = new Interpreter(start, own, (event) => this.#emit(event));
  }

  get turns(): Turns | undefined {
    return this.#interpreter.turns;
  }

  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  async feed(line: Line): Promise<void> {
    for (const statement of this.#parse(line)) {
      // A script may give a computer's fleet too, so none is placed until such lines are over.
      const holdsComputers = isSetting(statement) || statement.kind === 'ships';
      if (!holdsComputers) await this.advance();
      this.#hasQuit = statement.kind === 'quit';
      if (this.#hasQuit) return;
      if (statement.kind === 'destroy' && (await this.#isDeclined())) return;
      this.options.onOutcome(refusalOf(() => this.#interpreter.execute(statement)));
      if (!holdsComputers || this.turns) await this.advance();
    }
  }

  /** Lets the seats place and fire until a person is wanted. */
  async advance(): Promise<void> {
    const interpreter = this.#interpreter;
    interpreter.endSettings();
    if (interpreter.isRecord || interpreter.placer) return;
    try {
      if (!this.#isSeated) await this.#seatAll();
      const turns = this.turns!;
      const { game } = turns.record;
      for (let seat = this.#seats.get(game.turn); seat && !game.winner; seat = this.#seats.get(game.turn)) {
        const cells = await seat.shoot(game.view(game.turn), game.shotsDue);
        turns.announce(orForfeit('illegal-shot', () => game.fire(cells)));
      }
    } catch (error) {
      if (error instanceof Forfeit) fail('bot', `the bot forfeits the game: it ${error.message}`);
      throw error;
    }
  }

  /** For when no more lines will come, and the last one was good. */
  async finish(): Promise<void> {
    await this.advance();
    this.options.onOutcome(refusalOf(() => this.turns?.settle()));
  }

  /** Says how the game stands, unless its end was told already. */
  leave(): void {
    const { turns, unplaced } = this.#interpreter;
    if (unplaced[0]) this.#emit({ kind: 'unstarted', player: unplaced[0] });
    else if (turns && !turns.record.game.winner)
      this.#emit({ kind: 'end', record: turns.record, chosen: turns.chosen });
  }

  #parse(line: Line): Statement[] {
    let statements: Statement[] = [];
    const error = refusalOf(() => {
      statements = this.#interpreter.parse(line);
    });
    // Only a fault in the line itself can be skipped: bad boards or rules leave no game to go on with.
    if (error?.problems.some(({ file, line: number }) => file !== line.file || number !== line.number))
      throw error;
    if (error) this.options.onOutcome(error);
    return statements;
  }

  async #isDeclined(): Promise<boolean> {
    const { mayDestroy } = this.options;
    return mayDestroy !== undefined && this.turns?.chosen.length === 0 && !(await mayDestroy());
  }

  async #seatAll(): Promise<void> {
    this.#isSeated = true;
    const interpreter = this.#interpreter;
    const record = this.turns?.record;
    const { rules, occupants } = interpreter.plan!;
    for (const player of PLAYERS.filter((each) => !isHuman(occupants[each]) && !record?.game.winner)) {
      const seat = await this.#seat(player, occupants[player], rules);
      for (const move of record?.game.moves ?? []) tell(seat, player, move);
      if (interpreter.unplaced.includes(player)) {
        const ships = await seat.place();
        orForfeit('illegal-fleet', () => interpreter.setFleet(player, ships));
      }
    }
  }

  async #seat(player: Player, { kind }: Occupant, rules: Rules): Promise<Seat> {
    const { bot, random } = this.options;
    const seat = kind === 'bot' ? bot : new ComputerSeat(LEVELS.find((level) => level === kind) ?? 'easy');
    if (!seat || [...this.#seats.values()].includes(seat)) {
      return fail('usage', `player ${player} is an outside bot: give its command with --vs "COMMAND"`);
    }
    this.#seats.set(player, seat);
    await seat.newGame(rules, random.below(SEED_LIMIT));
    return seat;
  }

  #emit(event: GameEvent): void {
    this.options.listener(event);
    if (event.kind !== 'move') return;
    const { game } = event.record;
    for (const [player, seat] of this.#seats) {
      tell(seat, player, event.move);
      if (game.winner) seat.hearEnd?.(game.winner === player, game.fleet(opponent(player)));
    }
  }
}

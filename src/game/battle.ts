// The one battle: at a prompt, in a script, over a network, at a real table, and in a match between programs.

import { Fleet } from '../engine/fleet.ts';
import { type Cell, cellName } from '../engine/grid.ts';
import { isConcession, type Move, type Order } from '../engine/move.ts';
import { isHuman, opponent, PLAYERS, type Player } from '../engine/players.ts';
import { fail, type ProblemError, refusalOf } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { Random } from '../engine/random.ts';
import { drawDestroy, drawRandomize } from '../engine/random-moves.ts';
import { type GameRecord, newRecord, type Plan, seenBy, type Viewer, viewerOf } from '../engine/record.ts';
import { answersTo, fleetOf, play } from '../engine/table.ts';
import { sinksAll, type View } from '../engine/view.ts';
import { attempt, type Effect, type Job, type Message, type Model, tryStep } from '../loop.ts';
import type { Target } from '../notation/script/moves/action.ts';
import type { Coaching } from './coach.ts';
import type { GameEvent, Save, Summary } from './events.ts';
import { Expectations } from './expectations.ts';
import { type Instruction, Volley } from './instructions.ts';
import { assertLegal, personToMove } from './legality.ts';
import { orForfeit, SEED_LIMIT, type Seat, type Seats } from './seat.ts';
import type { Seating } from './seating.ts';

/**
 * Answers the shots at a fleet that is not on this table, because it is on another computer or on paper.
 * A fleet that is here answers for itself.
 */
export interface Defender {
  /** Whether it fires back by itself. Its moves then come to the battle as `order` messages. */
  readonly firesBack?: boolean;
  /** Gives the order with its answers. Or it sends the order away and gives nothing: that comes back as a message. */
  answer(order: Order, view: View): Order | undefined;
}

export interface BattleOptions {
  /** Draws the outcomes of R and D, where a person may ask for them. */
  readonly draws?: Random;
  /** Without it, every move must be given as an instruction, as in a record. */
  readonly seating?: Seating;
  readonly seedFor?: (player: Player) => number;
  readonly defender?: Defender;
  /** Shows both fleets of a game between two people, who would otherwise see neither. */
  readonly isReplay?: boolean;
  /** Adds to the `end` of a finished game. It is called after the last move is saved. */
  readonly summarize?: (record: GameRecord) => Summary;
  /** For a script that has checked some already. */
  readonly expectations?: Expectations;
}

export type BattleMessage =
  /** They are taken one by one, each when the battle is ready for it. */
  | { readonly kind: 'instructions'; readonly instructions: Iterable<Instruction> }
  /** Is carried out at once, even while the other side has the move. */
  | { readonly kind: 'out-of-turn'; readonly instruction: Instruction }
  | { readonly kind: 'seated' }
  | { readonly kind: 'shots'; readonly cells: readonly Cell[] }
  | { readonly kind: 'order'; readonly order: Order }
  | { readonly kind: 'coached'; readonly coaching: Coaching };

export type BattleEvent = GameEvent | Save | Effect<BattleMessage>;

/** Carries out the people's instructions, has the seats make their moves, and tells what may be known of it. */
export class Battle implements Model<GameEvent | Save, BattleMessage> {
  readonly #record: GameRecord;
  readonly #viewer: Viewer;
  readonly #expectations: Expectations;
  #seats: Seats = {};
  #asked: Player = 1;
  #hasBegun = false;
  #hasJob = false;
  #instructions?: Iterator<Instruction, unknown>;
  #volley: Volley;
  /** The targets of an order that the defender has sent away. */
  #unanswered?: readonly Target[];

  /** For a planned game, in which the seats place their own fleets, or for the rest of a recorded one. */
  constructor(
    private readonly start: Plan | GameRecord,
    private readonly options: BattleOptions,
  ) {
    this.#record = 'game' in start ? start : newRecord(start);
    this.#volley = new Volley(this.game.rules);
    this.#expectations = options.expectations ?? new Expectations();
    this.#viewer = viewerOf(start.occupants, options.isReplay ? 'replay' : 'shared');
  }

  /** The game without the fleets that are secret. */
  get record(): GameRecord {
    return seenBy(this.#record, this.#viewer);
  }

  /** The game with every fleet that is here. It is for saving, and must not be shown. */
  get secretRecord(): GameRecord {
    return this.#record;
  }

  get game(): PublicGame {
    return this.#record.game;
  }

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#volley.cells;
  }

  /** Whose seat was asked last. A `Forfeit` is this player's. */
  get asked(): Player {
    return this.#asked;
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  /** Whether it waits for a seat or for the coach. */
  get hasJob(): boolean {
    return this.#hasJob;
  }

  get awaitsAnswer(): boolean {
    return this.#unanswered !== undefined;
  }

  /** Whether the next move is not a person's at this keyboard. */
  get awaitsEnemy(): boolean {
    return this.#hasBegun && !this.game.winner && this.#movesByItself(this.game.turn);
  }

  get isBusy(): boolean {
    return this.#hasJob || this.awaitsAnswer || this.awaitsEnemy;
  }

  *update(message: Message | BattleMessage): Generator<BattleEvent> {
    switch (message.kind) {
      case 'start':
        if (this.options.seating && !this.game.winner) yield this.#job(() => this.#seatPlayers());
        else yield* this.#begin();
        break;
      case 'seated':
        this.#hasJob = false;
        yield* this.#begin();
        break;
      case 'shots':
        this.#hasJob = false;
        yield* this.#announce(
          orForfeit('illegal-shot', () => play(this.#record, { kind: 'fire', cells: message.cells })),
        );
        break;
      case 'order': {
        const targets = this.#unanswered ?? [];
        this.#unanswered = undefined;
        yield* attempt(() => this.#play(message.order, targets));
        break;
      }
      case 'coached':
        this.#hasJob = false;
        this.#volley.noteHint(message.coaching.cells);
        yield* message.coaching.events;
        break;
      case 'instructions':
        this.#instructions = message.instructions[Symbol.iterator]();
        break;
      case 'out-of-turn':
        return yield* attempt(() => this.#obey(message.instruction));
      case 'leave':
        if (this.#hasBegun && !this.game.winner)
          yield { kind: 'end', record: this.record, chosen: this.chosen };
        return;
    }
    if (this.#instructions) yield* this.#obeyInstructions();
    if (!this.#hasJob && this.awaitsEnemy && this.#seats[this.game.turn])
      yield this.#job(() => this.#askForShots());
  }

  *#obeyInstructions(): Generator<BattleEvent> {
    while (this.#instructions && !this.isBusy) {
      const next = this.#instructions.next();
      if (next.done) this.#instructions = undefined;
      else yield* tryStep(() => this.#obey(next.value), next.value.at);
    }
  }

  /** An instruction that is refused throws, and makes no move. But a move stands even if its expectation fails. */
  *#obey(instruction: Instruction): Generator<BattleEvent> {
    const { game } = this;
    const refusal = this.#refusalOf(instruction);
    if (refusal && instruction.kind === 'shot') this.#expectations.noteRefused(instruction);
    if (refusal) throw refusal;
    switch (instruction.kind) {
      case 'quit':
        this.#instructions = undefined;
        return yield { kind: 'quit' };
      case 'help':
        return yield { kind: 'help' };
      case 'note':
        return yield { kind: 'note', text: instruction.text };
      case 'fleet':
      case 'status':
        return yield this.#report(instruction.kind);
      case 'hint':
      case 'heat':
        return yield this.#job(() => this.#askCoach(instruction.kind as 'hint' | 'heat'));
      case 'shot':
        this.#volley.add(instruction);
        if (this.chosen.length === game.shotsDue) yield* this.#fire();
        return;
      case 'undo':
        return this.#volley.takeBack(instruction.cell);
      case 'no-more-cells':
        return yield* this.#fireIfItWins(instruction.mayWin);
      case 'winner':
        yield* this.#fireIfItWins();
        return this.#expectations.checkWinner(instruction.player, game.winner);
      case 'expect-refusal': {
        yield* this.#fireIfItWins();
        const action = { ...instruction.action, player: instruction.player };
        const what = action.kind === 'shot' ? cellName(action.cell) : 'this move';
        return this.#expectations.checkRefusal(what, instruction, this.#refusalOf(action));
      }
      case 'cheated':
        yield* this.#fireIfItWins();
        return yield* this.#give({ kind: 'cheated', player: instruction.player });
      case 'randomize': {
        const ships = instruction.fleet ?? drawRandomize(this.#record, this.options.draws!);
        return yield* this.#give({ kind: 'randomize', ships });
      }
      case 'destroy': {
        const { targets } = instruction;
        const cells = targets?.map(({ cell }) => cell) ?? drawDestroy(this.#record, this.options.draws!);
        return yield* this.#give({ kind: 'destroy', cells }, targets);
      }
      case 'resign':
      case 'forfeit':
        return yield* this.#give({
          kind: instruction.kind,
          player: instruction.player ?? personToMove(this.#record),
        });
    }
  }

  #refusalOf(instruction: Instruction): ProblemError | undefined {
    return refusalOf(() => assertLegal(instruction, this.#record, this.chosen));
  }

  *#fire(): Generator<BattleEvent> {
    const { order, targets } = this.#volley;
    this.#volley = new Volley(this.game.rules);
    yield* this.#give(order, targets);
  }

  *#fireIfItWins(mayWin = this.#volley.mayWinShort): Generator<BattleEvent> {
    const { game } = this;
    if (game.winner || !mayWin || this.chosen.length === 0) return;
    if (sinksAll(game.view(game.turn), answersTo(this.#record, this.#volley.order))) yield* this.#fire();
  }

  /** Has a person's order answered, and plays it. */
  *#give(order: Order, targets: readonly Target[] = []): Generator<BattleEvent> {
    const { game, options } = this;
    const player = isConcession(order) ? order.player : game.turn;
    if (this.#seats[player]) fail('out-of-turn', `only player ${player} can make player ${player}'s moves`);
    const answered = options.defender ? options.defender.answer(order, game.view(player)) : order;
    if (answered) yield* this.#play(answered, targets);
    else this.#unanswered = targets;
  }

  *#play(order: Order, targets: readonly Target[]): Generator<BattleEvent> {
    const move = play(this.#record, order);
    yield* this.#announce(move);
    // A volley that was sent away, and met a concession in place of its answers, has nothing to compare.
    if (!isConcession(move)) this.#expectations.checkAnswers(targets, move, this.game.rules);
  }

  *#begin(): Generator<BattleEvent> {
    this.#hasBegun = true;
    yield { kind: 'save', record: this.#record };
    yield { kind: 'start', record: this.record };
    if (this.game.winner) yield* this.#end();
  }

  *#announce(move: Move): Generator<BattleEvent> {
    yield { kind: 'save', record: this.#record };
    yield { kind: 'move', record: this.record, move };
    for (const player of PLAYERS) this.#seats[player]?.hear?.(move, player);
    if (this.game.winner) yield* this.#end();
  }

  *#end(): Generator<BattleEvent> {
    const { game, fleets, occupants } = this.#record;
    for (const player of PLAYERS) {
      this.#seats[player]?.hearEnd?.(game.winner === player, fleets[opponent(player)]?.ships ?? []);
    }
    yield { kind: 'end', record: this.record, chosen: [], summary: this.options.summarize?.(this.record) };
    for (const player of PLAYERS.filter((each) => isHuman(occupants[opponent(each)]))) {
      const text = this.#seats[player]?.remark?.();
      if (text) yield { kind: 'note', text };
    }
  }

  #report(kind: 'fleet' | 'status'): GameEvent {
    const player = personToMove(this.#record);
    if (kind === 'status') return { kind, player, record: this.record };
    return { kind, player, record: { ...this.#record, fleets: { [player]: fleetOf(this.#record, player) } } };
  }

  #job(run: Job<BattleMessage>['run']): Job<BattleMessage> {
    this.#hasJob = true;
    return { kind: 'job', run };
  }

  /** Tells the seats how the game stands, and has them place the fleets that are missing. */
  async #seatPlayers(): Promise<BattleMessage> {
    const { game, fleets } = this.#record;
    this.#seats = await this.options.seating!(this.start);
    const seated = PLAYERS.filter((player) => this.#seats[player]);
    for (const player of seated) {
      await this.#ask(player).newGame(game.rules, this.options.seedFor?.(player) ?? 0);
      for (const move of game.moves) this.#seats[player]!.hear?.(move, player);
    }
    for (const player of seated.filter((each) => !fleets[each])) {
      const placed = await this.#ask(player).place();
      fleets[player] = orForfeit('illegal-fleet', () => new Fleet(game.rules, placed));
    }
    return { kind: 'seated' };
  }

  #askForShots(): BattleMessage | Promise<BattleMessage> {
    const { game } = this;
    const reply = this.#ask(game.turn).shoot(game.view(game.turn), game.shotsDue);
    const shots = (cells: readonly Cell[]): BattleMessage => ({ kind: 'shots', cells });
    return reply instanceof Promise ? reply.then(shots) : shots(reply);
  }

  /** The coach is loaded only when it is asked, which few scripts do. */
  async #askCoach(kind: 'hint' | 'heat'): Promise<BattleMessage> {
    const { coach } = await import('./coach.ts');
    return { kind: 'coached', coaching: coach(kind, this.record, this.chosen) };
  }

  #ask(player: Player): Seat {
    this.#asked = player;
    return this.#seats[player]!;
  }

  #movesByItself(player: Player): boolean {
    if (this.#seats[player]) return true;
    return this.options.defender?.firesBack === true && !isHuman(this.#record.occupants[player]);
  }
}

/** The random choices of a game, drawn from a command's seed. Scripts rely on this order, so it must not change. */
export function chanceFor(random: Random): Required<Pick<BattleOptions, 'draws' | 'seedFor'>> {
  return { draws: new Random(random.below(SEED_LIMIT)), seedFor: () => random.below(SEED_LIMIT) };
}

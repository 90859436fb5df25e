// The one loop, for a game at a prompt, a script and a match alike.
import { audit } from '../engine/audit.ts';
import { Fleet } from '../engine/fleet.ts';
import type { Order } from '../engine/move.ts';
import { isHuman } from '../engine/occupant.ts';
import { opponent, type PerPlayer, PLAYERS, type Player } from '../engine/players.ts';
import { type Problem, ProblemError } from '../engine/problem.ts';
import { type GameRecord, seenBy, viewerOf } from '../engine/record.ts';
import { play } from '../engine/table.ts';
import type { Audience, GameEvent } from './events.ts';
import { Forfeit, orForfeit } from './seats/forfeit.ts';
import type { Defender, Seat, Seats } from './seats/seat.ts';

/** Carries out orders, has the seats give theirs, and tells everyone as much as they may know. */
export class Battle {
  readonly #record: GameRecord;
  readonly #defenders: Partial<PerPlayer<Defender>> = {};

  constructor(
    record: GameRecord,
    private readonly seats: Seats,
    private readonly audience: Audience,
  ) {
    this.#record = record;
  }

  /** The game as the listener may see it. */
  get record(): GameRecord {
    const viewer = viewerOf(this.#record.occupants, this.audience.isReplay ? 'replay' : 'shared');
    return seenBy(this.#record, viewer);
  }

  /** Whether the next move is a seat's. Otherwise it is a person's, or the game is over. */
  get awaitsSeat(): boolean {
    const { winner, turn } = this.#record.game;
    return !winner && this.seats[turn] !== undefined;
  }

  /** Tells the seats how the game stands, and has them place the fleets that are missing. */
  async begin(seedFor: (player: Player) => number): Promise<void> {
    const { game, fleets } = this.#record;
    const seated = PLAYERS.filter((player) => this.seats[player]);
    for (const player of seated) {
      await this.#ask(player, (seat) => seat.newGame(game.rules, seedFor(player)));
      for (const move of game.moves) this.seats[player]!.hear?.(move, player);
    }
    for (const player of seated.filter((each) => !fleets[each])) {
      await this.#ask(player, async (seat) => {
        const placed = await seat.place();
        if ('reveal' in placed) this.#defenders[player] = placed;
        else fleets[player] = orForfeit('illegal-fleet', () => new Fleet(game.rules, placed));
      });
    }
    this.#announce((record) => ({ kind: 'start', record }));
    if (game.winner) await this.#finish();
  }

  /** Lets the seats play until a person is wanted, or the game is over. */
  async advance(): Promise<void> {
    while (this.awaitsSeat) await this.step();
  }

  /** Has the seat whose turn it is make one move. */
  async step(): Promise<void> {
    const { game } = this.#record;
    const cells = await this.#ask(game.turn, async (seat) => {
      const chosen = await seat.shoot(game.view(game.turn), game.shotsDue);
      orForfeit('illegal-shot', () => game.assertTargets(game.turn, chosen));
      return chosen;
    });
    // The other player may have resigned meanwhile.
    if (!game.winner) await this.play({ kind: 'fire', cells });
  }

  /** An order that is refused throws, and changes nothing. */
  async play(order: Order): Promise<void> {
    const { game } = this.#record;
    const defender = this.#defenders[opponent(game.turn)];
    const answered =
      order.kind === 'fire' && defender
        ? { ...order, answers: await defender.answer(game.view(game.turn), order.cells) }
        : order;
    const move = play(this.#record, answered);
    this.#announce((record) => ({ kind: 'move', record, move }));
    for (const player of PLAYERS) this.seats[player]?.hear?.(move, player);
    if (game.winner) await this.#finish();
  }

  async #finish(): Promise<void> {
    const { game, fleets, occupants } = this.#record;
    const defended = PLAYERS.filter((player) => this.#defenders[player]);
    const lies: Problem[] = [];
    for (const player of defended) {
      const ships = await this.#defenders[player]!.reveal();
      const lie = ships && audit(game, player, ships);
      if (lie) lies.push(lie);
      else if (ships) fleets[player] = new Fleet(game.rules, ships);
    }
    for (const player of PLAYERS) {
      this.seats[player]?.hearEnd?.(game.winner === player, fleets[opponent(player)]?.ships ?? []);
    }
    const verified = defended.length > 0 ? defended.every((player) => fleets[player]) : undefined;
    this.#announce((record) => ({ kind: 'end', record, chosen: [], verified }));
    for (const player of PLAYERS.filter((each) => isHuman(occupants[opponent(each)]))) {
      const text = this.seats[player]?.remark?.();
      if (text) this.audience.listener?.({ kind: 'note', text });
    }
    if (lies.length > 0) throw new ProblemError(lies);
  }

  #announce(eventWith: (record: GameRecord) => GameEvent): void {
    this.audience.recorder?.(eventWith(this.#record));
    this.audience.listener?.(eventWith(this.record));
  }

  /** A seat does not know which player it is, so its forfeit learns that here. */
  async #ask<T>(player: Player, question: (seat: Seat) => T | Promise<T>): Promise<T> {
    try {
      return await question(this.seats[player]!);
    } catch (error) {
      if (error instanceof Forfeit) error.player = player;
      throw error;
    }
  }
}

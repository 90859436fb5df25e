// The one loop, for a game at a prompt, a script and a match alike.

import { Fleet } from '../engine/fleet.ts';
import type { Move, Order } from '../engine/move.ts';
import { isHuman, opponent, PLAYERS, type Player } from '../engine/players.ts';
import { type GameRecord, seenBy, viewerOf } from '../engine/record.ts';
import { play } from '../engine/table.ts';
import type { Audience, GameEvent } from './events.ts';
import { orForfeit, type Seat, type Seats } from './seat.ts';

/** What a session plays in: a battle on this computer, or this side of one across a connection. */
export type AnyBattle = Pick<Battle, 'record' | 'awaitsSeat' | 'advance' | 'step' | 'play'>;

/** Carries out orders, has the seats give theirs, and tells everyone as much as they may know. */
export class Battle {
  readonly #record: GameRecord;
  #asked: Player = 1;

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

  /** Whose seat was asked last. A `Forfeit` is this player's. */
  get asked(): Player {
    return this.#asked;
  }

  /** Tells the seats how the game stands, and has them place the fleets that are missing. */
  async begin(seedFor: (player: Player) => number): Promise<void> {
    const { game, fleets } = this.#record;
    const seated = PLAYERS.filter((player) => this.seats[player]);
    for (const player of seated) {
      await this.#ask(player).newGame(game.rules, seedFor(player));
      for (const move of game.moves) this.seats[player]!.hear?.(move, player);
    }
    for (const player of seated.filter((each) => !fleets[each])) {
      const placed = await this.#ask(player).place();
      fleets[player] = orForfeit('illegal-fleet', () => new Fleet(game.rules, placed));
    }
    this.#announce((record) => ({ kind: 'start', record }));
    if (game.winner) this.#finish();
  }

  /** Lets the seats play until a person is wanted, or the game is over. */
  async advance(): Promise<void> {
    while (this.awaitsSeat) await this.step();
  }

  /** Has the seat whose turn it is make one move. */
  async step(): Promise<void> {
    const { game } = this.#record;
    const cells = await this.#ask(game.turn).shoot(game.view(game.turn), game.shotsDue);
    this.#tell(orForfeit('illegal-shot', () => play(this.#record, { kind: 'fire', cells })));
  }

  /** An order that is refused throws, and changes nothing. */
  async play(order: Order): Promise<void> {
    this.#tell(play(this.#record, order));
  }

  #tell(move: Move): void {
    this.#announce((record) => ({ kind: 'move', record, move }));
    for (const player of PLAYERS) this.seats[player]?.hear?.(move, player);
    if (this.#record.game.winner) this.#finish();
  }

  #finish(): void {
    const { game, fleets, occupants } = this.#record;
    for (const player of PLAYERS) {
      this.seats[player]?.hearEnd?.(game.winner === player, fleets[opponent(player)]?.ships ?? []);
    }
    this.#announce((record) => ({ kind: 'end', record, chosen: [] }));
    for (const player of PLAYERS.filter((each) => isHuman(occupants[opponent(each)]))) {
      const text = this.seats[player]?.remark?.();
      if (text) this.audience.listener?.({ kind: 'note', text });
    }
  }

  #announce(eventWith: (record: GameRecord) => GameEvent): void {
    this.audience.recorder?.(eventWith(this.#record));
    this.audience.listener?.(eventWith(this.record));
  }

  #ask(player: Player): Seat {
    this.#asked = player;
    return this.seats[player]!;
  }
}

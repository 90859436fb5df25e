import { Fleet } from './fleet.ts';
import type { Cell } from './grid.ts';
import { type Attack, isConcession, type Move, type Order } from './move.ts';
import { type PerPlayer, type Player, perPlayer } from './players.ts';
import { PublicGame, type Score } from './public-game.ts';
import type { Rules } from './rules.ts';
import type { Ship } from './ship.ts';
import { fleetOf, play, type Table } from './table.ts';
import type { View } from './view.ts';

/** A move for someone who sees both fleets. */
export type OpenMove =
  Attack | { readonly kind: 'randomize'; readonly player: Player; readonly fleet: readonly Ship[] };

/** The library's game: a table with its fleets in the open. A move that is refused throws, and changes nothing. */
export class Game {
  readonly #table: Table;
  readonly #moves: OpenMove[];

  /** In a `solo` game player 2 is only a target, and never has a turn. Only `Game.at` gives a `table`. */
  constructor(
    readonly rules: Rules,
    readonly startingFleets: Readonly<PerPlayer<readonly Ship[]>>,
    readonly solo = false,
    table?: Table,
  ) {
    this.#table = table ?? {
      fleets: perPlayer((player) => new Fleet(rules, startingFleets[player])),
      game: new PublicGame(rules, solo),
    };
    this.#moves = this.#table.game.moves.flatMap((move, index) => this.#opened(move, index) ?? []);
  }

  /** Takes over a game under way. A fleet that the table lacks has no ships here. */
  static at(table: Table): Game {
    const { rules, solo } = table.game;
    const placed = perPlayer((player) => table.fleets[player]?.placed ?? []);
    return new Game(rules, placed, solo, table);
  }

  get table(): Table {
    return this.#table;
  }

  get turn(): Player {
    return this.#table.game.turn;
  }

  get winner(): Player | undefined {
    return this.#table.game.winner;
  }

  get moves(): readonly OpenMove[] {
    return this.#moves;
  }

  /** How many cells the next `fire` takes. */
  get shotsDue(): number {
    return this.#table.game.shotsDue;
  }

  /** Is empty for a fleet that a record calls unknown. */
  fleet(player: Player): readonly Ship[] {
    return this.#table.fleets[player]?.ships ?? [];
  }

  /** What this player knows of the other's waters. */
  view(player: Player): View {
    return this.#table.game.view(player);
  }

  score(player: Player): Score {
    return this.#table.game.score(player);
  }

  /** Fires a shot, or a volley. Only a volley that wins may be short. */
  fire(cells: readonly Cell[]): OpenMove {
    return this.#play({ kind: 'fire', cells });
  }

  /** The sides fire at these cells alternately, starting with the player whose turn it is and stays. */
  destroy(cells: readonly Cell[]): OpenMove {
    return this.#play({ kind: 'destroy', cells });
  }

  /** Gives the player whose turn it is this fleet, if every answer so far stays true. */
  randomize(ships: readonly Ship[]): OpenMove {
    return this.#play({ kind: 'randomize', ships });
  }

  #play(order: Order): OpenMove {
    const move = this.#opened(play(this.#table, order), this.#moves.length)!;
    this.#moves.push(move);
    return move;
  }

  /** A concession shows only in `winner`: programs count on there being three kinds of move. */
  #opened(move: Move, index: number): OpenMove | undefined {
    if (isConcession(move)) return undefined;
    if (move.kind !== 'randomize') return move;
    return { ...move, fleet: fleetOf(this.#table, move.player).relocations.get(index)! };
  }
}

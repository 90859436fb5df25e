// Plays a game of a kit: each player's planned cells, and then on to the end. The engine gives every answer.

import { Fleet } from '../../engine/fleet.ts';
import { type Cell, sameCell } from '../../engine/grid.ts';
import { opponent, type PerPlayer, type Player, perPlayer } from '../../engine/players.ts';
import { type ProblemCode, refusalOf } from '../../engine/problem.ts';
import { PublicGame } from '../../engine/public-game.ts';
import { volleySize } from '../../engine/rules.ts';
import { covers, type Ship } from '../../engine/ship.ts';
import { play } from '../../engine/table.ts';
import { cellsIn, type Result } from '../../engine/view.ts';
import type { Draw } from './layouts.ts';

/** A line of `moves.txt`, with its answer or the reason why it is refused. */
export interface KitMove {
  readonly player: Player;
  readonly cell: Cell;
  result?: Result;
  readonly refusal?: ProblemCode;
}

/**
 * How a game ends. Its last volley is `full`, or is `cut-short` by the win, or has `few-cells` left to fire at.
 * With `more-moves` it is full, and each player then tries another shot.
 */
export type Ending = 'full' | 'cut-short' | 'few-cells' | 'more-moves';

/** Out of this many shots that are not planned, about one is a miss. */
const SHOTS_TO_A_MISS = 3;

export class Rehearsal {
  readonly moves: KitMove[] = [];
  readonly #game: PublicGame;
  readonly #fleets: PerPlayer<Fleet>;
  /** Each player's untried cells, in the order of firing from the end. */
  readonly #untried: PerPlayer<{ ship: Cell[]; water: Cell[] }>;
  #volley: KitMove[] = [];

  constructor(
    ships: PerPlayer<readonly Ship[]>,
    private readonly draw: Draw,
  ) {
    const { rules, random } = draw;
    this.#game = new PublicGame(rules);
    this.#fleets = perPlayer((player) => new Fleet(rules, ships[player]));
    this.#untried = perPlayer((player) => {
      const all = random.sample(cellsIn(this.#game.view(player), 'untried'), Number.POSITIVE_INFINITY);
      const isShip = (cell: Cell): boolean => ships[opponent(player)].some((ship) => covers(ship, cell));
      return { ship: all.filter(isShip), water: all.filter((cell) => !isShip(cell)) };
    });
  }

  get winner(): Player | undefined {
    return this.#game.winner;
  }

  /** The untried cells where this player would miss, in random order. */
  waterFor(player: Player): Cell[] {
    return [...this.#untried[player].water];
  }

  /** Says whether the winner's plan was played to its end, and the game ended as it should. */
  play(plans: PerPlayer<Cell[]>, ending: Ending): boolean {
    const game = this.#game;
    let [due, usual] = [0, 0];
    while (!game.winner) {
      const { rules, turn } = game;
      due = game.shotsDue;
      usual = volleySize(rules, game.view(opponent(turn)).afloat.length);
      this.#try(turn, plans[turn].shift() ?? this.#unplanned(ending));
    }
    const { winner } = game;
    const lastMove = game.moves.at(-1)!;
    const fired = 'shots' in lastMove ? lastMove.shots.length : 0;
    if (plans[winner].length > 0) return false;
    if (ending === 'cut-short') return fired < due;
    if (ending === 'few-cells') return fired === due && due < usual;
    return fired === usual && (ending === 'full' || this.#tryAfterEnd(winner));
  }

  #unplanned(ending: Ending): Cell {
    const { ship, water } = this.#untried[this.#game.turn];
    const wouldCutShort = ship.length === 1 && this.#volley.length + 1 < this.#game.shotsDue;
    const misses =
      ending === 'few-cells' ||
      (wouldCutShort ? ending !== 'cut-short' : this.draw.random.below(SHOTS_TO_A_MISS) === 0);
    return (misses && water.at(-1)) || ship.at(-1)!;
  }

  #try(player: Player, cell: Cell): void {
    const game = this.#game;
    const chosen = this.#volley.map((move) => move.cell);
    const refusal = refusalOf(() => {
      game.assertUnfinished();
      game.assertTarget(player, cell, chosen);
    });
    const move: KitMove = { player, cell, refusal: refusal?.code };
    this.moves.push(move);
    if (refusal) return;
    const untried = this.#untried[player];
    for (const cells of [untried.ship, untried.water]) {
      const index = cells.findLastIndex((each) => sameCell(each, cell));
      if (index >= 0) cells.splice(index, 1);
    }
    this.#volley.push(move);
    if (this.#volley.length < game.shotsDue && untried.ship.length > 0) return;
    const played = play({ game, fleets: this.#fleets }, { kind: 'fire', cells: [...chosen, cell] });
    if ('shots' in played)
      for (const [index, { result }] of played.shots.entries()) this.#volley[index]!.result = result;
    this.#volley = [];
  }

  /** At cells that neither has tried, so that nothing but the end of the game refuses them. */
  #tryAfterEnd(winner: Player): boolean {
    const loser = this.#untried[opponent(winner)];
    const open = [...loser.ship, ...loser.water];
    const cells = this.#untried[winner].water.filter((cell) => open.some((each) => sameCell(each, cell)));
    for (const [index, cell] of cells.slice(0, 2).entries())
      this.#try(index ? winner : opponent(winner), cell);
    return cells.length > 0;
  }
}

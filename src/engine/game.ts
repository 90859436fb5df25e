import { type Cell, cellName, offBoard, sameCell } from './grid.ts';
import { assertLayout } from './layouts/judge.ts';
import { opponent, type PerPlayer, PLAYERS, type Player, perPlayer } from './players.ts';
import { fail } from './problem.ts';
import { fleetCells, type Rules } from './rules.ts';
import { covers, type Ship, sameShip, shipCells, shipName } from './ship.ts';
import { type Answer, Chart, stateOf, type View } from './view.ts';
import { plural } from './words.ts';

export interface Shot extends Answer {
  readonly player: Player;
}

/** One step of a game. A `fire` has one shot, or a whole volley. */
export type Move =
  | { readonly kind: 'fire' | 'destroy'; readonly player: Player; readonly shots: readonly Shot[] }
  | { readonly kind: 'randomize'; readonly player: Player; readonly fleet: readonly Ship[] };

export interface Score {
  readonly shots: number;
  readonly hits: number;
  readonly sunk: number;
}

/** How many shots each side fires in a `destroy`. */
export const DESTROY_SHOTS = 10;

export function shotsOf(move: Move): readonly Shot[] {
  return move.kind === 'randomize' ? [] : move.shots;
}

/** A game between two complete fleets. A move that is refused throws, and changes nothing. */
export class Game {
  readonly #fleets: PerPlayer<readonly Ship[]>;
  readonly #charts: PerPlayer<Chart>;
  readonly #counts = perPlayer(() => ({ shots: 0, hits: 0 }));
  readonly #moves: Move[] = [];
  #turn: Player = 1;

  /** In a `solo` game player 2 is only a target, and never has a turn. */
  constructor(
    readonly rules: Rules,
    readonly startingFleets: Readonly<PerPlayer<readonly Ship[]>>,
    readonly solo = false,
  ) {
    for (const player of PLAYERS) assertLayout(rules, startingFleets[player]);
    this.#fleets = { ...startingFleets };
    this.#charts = perPlayer(() => new Chart(rules));
  }

  get turn(): Player {
    return this.#turn;
  }

  get winner(): Player | undefined {
    return PLAYERS.find((player) => this.#charts[player].afloat.length === 0);
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** How many cells the next `fire` takes. */
  get shotsDue(): number {
    if (this.rules.turn !== 'salvo') return 1;
    const untried = this.#charts[this.#turn].cells.length - this.#counts[this.#turn].shots;
    return Math.min(this.#charts[opponent(this.#turn)].afloat.length, untried);
  }

  fleet(player: Player): readonly Ship[] {
    return this.#fleets[player];
  }

  /** What this player knows of the other's waters. */
  view(player: Player): View {
    return this.#charts[player];
  }

  score(player: Player): Score {
    return { ...this.#counts[player], sunk: this.#charts[player].sunk.length };
  }

  /** Whether the enemy has fired at none of these cells of the player's. */
  isUntouched(player: Player, ship: Ship): boolean {
    return shipCells(ship).every((cell) => stateOf(this.view(opponent(player)), cell) === 'untried');
  }

  /** Whether these untried cells are all that is left of the enemy's fleet. */
  wouldWin(player: Player, cells: readonly Cell[]): boolean {
    const hits = cells.filter((cell) => this.#shipAt(opponent(player), cell)).length;
    return this.#counts[player].hits + hits === fleetCells(this.rules.fleet);
  }

  assertUnfinished(): void {
    if (this.winner) fail('game-over', `the game is over: player ${this.winner} has won`);
  }

  /** Throws unless the player may add this cell to those chosen for the same move. */
  assertTarget(player: Player, cell: Cell, chosen: readonly Cell[]): void {
    const complaint = offBoard(this.rules.size, cell);
    if (complaint) fail('off-board', complaint);
    const state = stateOf(this.view(player), cell);
    if (state !== 'untried') {
      fail('repeat-shot', `${cellName(cell)} was already fired at (${state}): choose another cell`);
    }
    if (chosen.some((other) => sameCell(other, cell))) {
      fail('repeat-shot', `${cellName(cell)} is already in this volley: choose another cell`);
    }
  }

  /** Fires a shot, or a volley. Only a volley that wins may be short. */
  fire(cells: readonly Cell[]): Move {
    const player = this.#turn;
    this.assertUnfinished();
    this.#assertTargets(player, cells);
    const due = this.shotsDue;
    if (cells.length > due || (cells.length < due && !this.wouldWin(player, cells))) {
      fail('syntax', `this turn has ${plural(due, 'shot')}, not ${cells.length}`);
    }
    const shots = this.#resolve(cells, () => player);
    const again = this.solo || (this.rules.turn === 'again' && shots[0]!.result !== 'miss');
    if (!again) this.#turn = opponent(player);
    return this.#log({ kind: 'fire', player, shots });
  }

  /** The sides fire at these cells alternately, starting with the player whose turn it is and stays. */
  destroy(cells: readonly Cell[]): Move {
    const player = this.#turn;
    const shooter = (index: number): Player => (index % 2 === 0 ? player : opponent(player));
    const targets = perPlayer((side) => cells.filter((_, index) => shooter(index) === side));
    this.assertUnfinished();
    for (const side of PLAYERS) this.#assertTargets(side, targets[side]);
    const decisive = PLAYERS.some((side) => this.wouldWin(side, targets[side]));
    if (cells.length > 2 * DESTROY_SHOTS || (cells.length < 2 * DESTROY_SHOTS && !decisive)) {
      fail('syntax', `destroy has ${DESTROY_SHOTS} shots for each side, not ${cells.length} in all`);
    }
    return this.#log({ kind: 'destroy', player, shots: this.#resolve(cells, shooter) });
  }

  /** Gives the player whose turn it is this fleet, if every answer so far stays true. */
  randomize(fleet: readonly Ship[]): Move {
    const player = this.#turn;
    const before = this.#fleets[player];
    this.assertUnfinished();
    assertLayout(this.rules, fleet);
    const differing = (a: readonly Ship[], b: readonly Ship[]): Ship | undefined =>
      a.find((ship) => !this.isUntouched(player, ship) && !b.some((other) => sameShip(ship, other)));
    const left = differing(before, fleet);
    if (left) fail('fleet', `${shipName(left)} has been hit, and cannot move`);
    const arrived = differing(fleet, before);
    if (arrived) fail('fleet', `a ship cannot move to ${shipName(arrived)}, where a shot has fallen`);
    this.#fleets[player] = fleet;
    return this.#log({ kind: 'randomize', player, fleet });
  }

  #assertTargets(player: Player, cells: readonly Cell[]): void {
    cells.forEach((cell, index) => {
      this.assertTarget(player, cell, cells.slice(0, index));
    });
  }

  #resolve(cells: readonly Cell[], shooter: (index: number) => Player): Shot[] {
    const shots: Shot[] = [];
    for (const cell of cells) {
      if (this.winner) break;
      const player = shooter(shots.length);
      const shot = this.#answer(player, cell);
      this.#charts[player].mark(shot);
      this.#counts[player].shots++;
      if (shot.result !== 'miss') this.#counts[player].hits++;
      shots.push(shot);
    }
    return shots;
  }

  #answer(player: Player, cell: Cell): Shot {
    const ship = this.#shipAt(opponent(player), cell);
    if (!ship) return { player, cell, result: 'miss' };
    const sinks = shipCells(ship).every(
      (part) => sameCell(part, cell) || stateOf(this.view(player), part) === 'hit',
    );
    return sinks ? { player, cell, result: 'sunk', ship } : { player, cell, result: 'hit' };
  }

  #shipAt(owner: Player, cell: Cell): Ship | undefined {
    return this.#fleets[owner].find((ship) => covers(ship, cell));
  }

  #log(move: Move): Move {
    this.#moves.push(move);
    return move;
  }
}

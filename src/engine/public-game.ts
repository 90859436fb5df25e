import { Chart } from './chart.ts';
import { type Cell, cellName, isCell, sameCell } from './grid.ts';
import { type Concession, isConcession, type Move, shotsOf } from './move.ts';
import { opponent, type PerPlayer, type Player, perPlayer } from './players.ts';
import { fail } from './problem.ts';
import type { Extra, Rules } from './rules.ts';
import { assertCompatible, hasVolleys, volleySize } from './rules.ts';
import { assertUntried, type View } from './view.ts';

export interface Score {
  readonly shots: number;
  readonly hits: number;
  /** As far as the answers tell. */
  readonly sunk: number;
}

/** All that both players know: the rules and the answered moves. It holds no fleet, so anyone may see it. */
export class PublicGame {
  readonly #charts: PerPlayer<Chart>;
  readonly #counts = perPlayer(() => ({ shots: 0, hits: 0 }));
  readonly #moves: Move[] = [];
  #turn: Player;
  #winner?: Player;

  /**
   * In a `solo` game player 2 is only a target, and never has a turn. Without `volleys`, a volley is taken one shot
   * at a time. That is for a real table, where the computer does not know how many ships player 1 has afloat.
   */
  constructor(
    readonly rules: Rules,
    readonly solo = false,
    private readonly volleys = hasVolleys(rules),
  ) {
    assertCompatible(rules);
    this.#charts = perPlayer(() => new Chart(rules));
    this.#turn = solo ? 1 : (rules.first ?? 1);
  }

  get turn(): Player {
    return this.#turn;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** The move that decided the game, unless the sinking of a fleet did. */
  get concession(): Concession | undefined {
    const last = this.#moves.at(-1);
    return last && isConcession(last) ? last : undefined;
  }

  get cheater(): Player | undefined {
    const { concession } = this;
    return concession?.kind === 'cheated' ? concession.player : undefined;
  }

  get winner(): Player | undefined {
    return this.#winner;
  }

  /** How many cells the next `fire` takes. */
  get shotsDue(): number {
    if (!this.volleys) return 1;
    const untried = this.#charts[this.#turn].cells.length - this.#counts[this.#turn].shots;
    const { afloat } = this.#charts[opponent(this.#turn)];
    return Math.min(volleySize(this.rules, afloat.length), untried);
  }

  /** Whether chances may be shown. A game without the coach keeps them hidden until it is over. */
  get allowsChances(): boolean {
    return this.rules.coach !== false || this.winner !== undefined;
  }

  /** What this player knows of the other's waters. */
  view(player: Player): View {
    return this.#charts[player];
  }

  score(player: Player): Score {
    return { ...this.#counts[player], sunk: this.rules.fleet.length - this.#charts[player].afloat.length };
  }

  /** The game as it stood after so many moves. */
  after(moves: number): PublicGame {
    const game = new PublicGame(this.rules, this.solo, this.volleys);
    for (const move of this.#moves.slice(0, moves)) game.apply(move);
    return game;
  }

  assertUnfinished(): void {
    if (this.winner) fail('game-over', `the game is over: player ${this.winner} has won`);
  }

  assertAllows(extra: Extra): void {
    if (this.rules[extra] === false) fail('forbidden', `this game is played without ${extra}`);
  }

  /** Throws unless the player may add this cell to those chosen for the same move. */
  assertTarget(player: Player, cell: Cell, chosen: readonly Cell[]): void {
    if (!isCell(cell)) fail('syntax', 'that is no cell: its column and its row must be whole numbers');
    assertUntried(this.view(player), cell);
    if (chosen.some((other) => sameCell(other, cell))) {
      fail('repeat-shot', `${cellName(cell)} is already in this volley: choose another cell`);
    }
  }

  assertTargets(player: Player, cells: readonly Cell[]): void {
    cells.forEach((cell, index) => {
      this.assertTarget(player, cell, cells.slice(0, index));
    });
  }

  /** Takes a move that is known to be legal: `play` in table.ts makes one from an order. */
  apply(move: Move): void {
    for (const shot of shotsOf(move)) {
      this.#charts[shot.player].mark(shot);
      this.#counts[shot.player].shots++;
      if (shot.result !== 'miss') this.#counts[shot.player].hits++;
      if (this.#charts[shot.player].afloat.length === 0) this.#winner = shot.player;
    }
    if (isConcession(move)) this.#winner = opponent(move.player);
    this.#moves.push(move);
    if (move.kind !== 'fire') return;
    const firesAgain = this.solo || (this.rules.turn === 'again' && move.shots[0]!.result !== 'miss');
    if (!firesAgain) this.#turn = opponent(move.player);
  }
}

import { chances, likeliest } from '../computer/chances.ts';
import { type Move, shotsOf } from '../engine/game.ts';
import { type Cell, cellIndex, cellName } from '../engine/grid.ts';
import { type GameRecord, isHuman } from '../engine/occupant.ts';
import { opponent, type Player } from '../engine/players.ts';
import { fail, locate, ProblemError, problem } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import { drawDestroy, drawRandomize } from '../engine/random-moves.ts';
import { plural } from '../engine/words.ts';
import type { Action, Target } from '../notation/script/moves.ts';
import type { Listener } from './events.ts';

/** Carries out a script's actions in a game under way, and checks what the script expects. */
export class Turns {
  #volley: Target[] = [];

  constructor(
    readonly record: GameRecord,
    private readonly random: Random,
    private readonly emit: Listener,
  ) {}

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#volley.map(({ cell }) => cell);
  }

  perform(action: Action): void {
    const { record } = this;
    const { game } = record;
    if (action.kind === 'fleet' || action.kind === 'status') {
      const player = this.#asker();
      if (action.player && action.player !== player)
        fail('out-of-turn', `only player ${player} can ask for that now`);
      this.emit({ kind: action.kind, record, player });
      return;
    }
    game.assertUnfinished();
    if (action.player && action.player !== game.turn) {
      fail('out-of-turn', `it is player ${game.turn}'s turn, not player ${action.player}'s`);
    }
    if (action.kind === 'shot') this.#aim(action);
    else if (action.kind === 'hint' || action.kind === 'heat') this.#coach(action.kind);
    else if (this.#volley.length > 0) {
      const left = plural(game.shotsDue - this.#volley.length, 'more shot');
      fail('out-of-turn', `${action.kind} must come before a volley's first cell: choose ${left} first`);
    } else if (action.kind === 'randomize') {
      this.announce(game.randomize(action.fleet ?? drawRandomize(game, this.random)));
    } else if (action.kind === 'destroy') this.#destroy(action.targets);
  }

  /** A record leaves out the shots that a winning volley never fired. */
  settle(): void {
    const { game } = this.record;
    const isRecorded = this.#volley.at(-1)?.expected === 'sunk';
    if (isRecorded && game.wouldWin(game.turn, this.chosen)) this.#fire();
  }

  expectWinner(player: Player): void {
    this.settle();
    const { winner } = this.record.game;
    if (winner === player) return;
    fail(
      'expectation',
      `expected player ${player} to win, but ${winner ? `player ${winner} won` : 'the game is not over'}`,
    );
  }

  announce(move: Move, targets: readonly Target[] = []): void {
    const { record } = this;
    this.emit({ kind: 'move', record, move });
    if (record.game.winner) this.emit({ kind: 'end', record, chosen: [] });
    const shots = shotsOf(move);
    const failed = targets.flatMap(({ cell, expected, at }, index) => {
      const result = shots[index]?.result ?? 'not fired, as the game was over';
      if (!expected || expected === result) return [];
      return problem('expectation', `expected "${expected}" at ${cellName(cell)}, but it was ${result}`, at);
    });
    if (failed.length > 0) throw new ProblemError(failed);
  }

  #aim(target: Target): void {
    const { game } = this.record;
    game.assertTarget(game.turn, target.cell, this.chosen);
    this.#volley.push(target);
    if (this.#volley.length === game.shotsDue) this.#fire();
  }

  #fire(): void {
    const [targets, cells] = [this.#volley, this.chosen];
    this.#volley = [];
    this.announce(this.record.game.fire(cells), targets);
  }

  #destroy(targets: readonly Target[] | undefined): void {
    const { game } = this.record;
    if (game.solo) fail('out-of-turn', 'a target does not fire, so there is no destroy');
    targets?.forEach(({ cell, at }, index) => {
      locate(at, () => game.assertTarget(index % 2 ? opponent(game.turn) : game.turn, cell, []));
    });
    this.announce(game.destroy(targets?.map(({ cell }) => cell) ?? drawDestroy(game, this.random)), targets);
  }

  #coach(kind: 'hint' | 'heat'): void {
    const { record } = this;
    const player = record.game.turn;
    const view = record.game.view(player);
    const all = [...chances(view)];
    if (kind === 'heat') {
      this.emit({ kind, record, player, chances: all });
      return;
    }
    for (const cell of this.chosen) all[cellIndex(view.rules.size, cell)] = -1;
    this.emit({ kind, player, ...likeliest(view, all) });
  }

  /** In a record it can be a computer's turn, and its fleet is not for showing. */
  #asker(): Player {
    const { game, occupants } = this.record;
    const asker = [game.turn, opponent(game.turn)].find((player) => isHuman(occupants[player]));
    return asker ?? fail('out-of-turn', "no person is playing, and a computer's fleet is a secret");
  }
}

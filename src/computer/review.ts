import type { Cell } from '../engine/grid.ts';
import { cellIndex } from '../engine/grid.ts';
import type { Shot } from '../engine/move.ts';
import { shotsOf } from '../engine/move.ts';
import { sum } from '../engine/numbers.ts';
import type { PerPlayer } from '../engine/players.ts';
import { PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { Chart } from '../engine/view.ts';
import { chances, likeliest } from './chances.ts';

export interface ReviewedShot extends Shot {
  /** Among this player's shots, from 1. */
  readonly number: number;
  readonly chance: number;
  readonly best: { readonly cell: Cell; readonly chance: number };
  /** The shots of a `destroy` are not the player's choice. */
  readonly chosen: boolean;
}

export interface PlayerReview {
  readonly shots: readonly ReviewedShot[];
  readonly hits: number;
  readonly expectedHits: number;
  /** The mean share of the best chance that the chosen shots had. */
  readonly accuracy?: number;
  readonly worst: readonly ReviewedShot[];
}

export type Review = PerPlayer<PlayerReview>;

const WORST_SHOWN = 3;
/** A shot that gave up less chance than this is not worth pointing out. */
const NOTABLE_LOSS = 0.05;

/** Sets each shot beside the likeliest cell, by what its shooter knew at the time. */
export async function reviewGame(game: PublicGame, onMove: (done: number) => Promise<void>): Promise<Review> {
  const charts = perPlayer(() => new Chart(game.rules));
  const shots: ReviewedShot[] = [];
  for (const [done, move] of game.moves.entries()) {
    for (const player of PLAYERS) {
      const fired = shotsOf(move).filter((shot) => shot.player === player);
      if (fired.length === 0) continue;
      // The shots of one move are all chosen before any is answered.
      const chart = charts[player];
      const open = [...chances(chart)];
      const earlier = shots.filter((shot) => shot.player === player).length;
      fired.forEach((shot, order) => {
        const index = cellIndex(game.rules.size, shot.cell);
        const chosen = move.kind === 'fire';
        shots.push({
          ...shot,
          number: earlier + order + 1,
          chance: open[index]!,
          best: likeliest(chart, open),
          chosen,
        });
        open[index] = -1;
      });
      for (const shot of fired) chart.mark(shot);
    }
    await onMove(done + 1);
  }
  return perPlayer((player) => reviewPlayer(player, shots));
}

function reviewPlayer(player: Player, all: readonly ReviewedShot[]): PlayerReview {
  const shots = all.filter((shot) => shot.player === player);
  const chosen = shots.filter((shot) => shot.chosen);
  const loss = ({ best, chance }: ReviewedShot): number => best.chance - chance;
  // A shot where no ship could be comes before any other mistake.
  const blame = (shot: ReviewedShot): number => loss(shot) + (shot.chance === 0 && loss(shot) > 0 ? 1 : 0);
  const share = ({ chance, best }: ReviewedShot): number => (best.chance > 0 ? chance / best.chance : 1);
  return {
    shots,
    hits: shots.filter(({ result }) => result !== 'miss').length,
    expectedHits: sum(shots, ({ chance }) => chance),
    accuracy: chosen.length > 0 ? sum(chosen, share) / chosen.length : undefined,
    worst: chosen
      .filter((shot) => blame(shot) >= NOTABLE_LOSS)
      .sort((a, b) => blame(b) - blame(a))
      .slice(0, WORST_SHOWN),
  };
}

import type { Game } from '../engine/game.ts';
import { reviewGame } from '../play/review.ts';
import type { Review } from '../render/review.ts';
import { Progress } from './progress.ts';

/** A review takes seconds, so it shows its progress and lets Ctrl-C be heard. */
export async function runReview(game: Game): Promise<Review> {
  const progress = new Progress(game.moves.length, 'moves reviewed');
  const review = await reviewGame(game, async (done) => {
    progress.show(done);
    await new Promise(setImmediate);
  });
  progress.clear();
  return review;
}

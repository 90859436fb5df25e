import type { Review } from '../computer/review.ts';
import { reviewGame } from '../computer/review.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { Progress } from '../io/progress.ts';

/** A review of a large game takes seconds, so it shows its progress and lets Ctrl-C be heard. */
export async function runReview(game: PublicGame): Promise<Review> {
  const progress = new Progress(game.moves.length, 'moves reviewed');
  const review = await reviewGame(game, async (done) => {
    progress.show(done);
    await new Promise(setImmediate);
  });
  progress.clear();
  return review;
}

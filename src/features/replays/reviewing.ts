// Working out a review, which takes seconds for a large game, for the `review` command and the viewer.

import { setImmediate } from 'node:timers/promises';
import { type Review, reviewGame } from '../../computer/review.ts';
import type { PublicGame } from '../../engine/public-game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { Progress } from '../../system/progress.ts';
import type { Ui } from '../../ui/mode.ts';
import { Playback } from './playback.ts';

/** Shows its progress, and lets Ctrl-C be heard. */
export async function runReview(game: PublicGame): Promise<Review> {
  const progress = new Progress(game.moves.length, 'moves reviewed');
  const review = await reviewGame(game, async (done) => {
    progress.show(done);
    await setImmediate();
  });
  progress.clear();
  return review;
}

export async function watchGame(ui: Ui, record: GameRecord): Promise<void> {
  const { GameViewer } = await import('./viewer-model.ts');
  const playback = new Playback(record);
  const { game } = playback.whole;
  // A plain terminal cannot add the review to a position that it has printed, so there it comes first.
  if (!ui.style.canPoint && playback.mayCoach) playback.review = await runReview(game);
  const closing = new AbortController();
  const review = (): Promise<Review> =>
    reviewGame(game, () => setImmediate(undefined, { signal: closing.signal }));
  try {
    await ui.run(new GameViewer(ui, playback, review));
  } finally {
    closing.abort();
  }
}

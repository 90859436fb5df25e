// Sums up how one player shot in many games. It keeps a few totals, so a thousand games take no more memory than ten.

import { accuracyOf, isJudged, type ReviewedShot } from '../../computer/review.ts';

/** The accuracy of some shots. There is none without a shot. */
export class Accuracy {
  shots = 0;
  #total = 0;

  get value(): number | undefined {
    return this.shots > 0 ? this.#total / this.shots : undefined;
  }

  add(shot: ReviewedShot): void {
    this.shots++;
    this.#total += accuracyOf(shot);
  }
}

export interface ReviewedGame {
  readonly file: string;
  readonly accuracy: number;
  readonly shots: number;
  readonly impossibleShots: number;
  readonly won: boolean;
}

const WORST_KEPT = 5;

export class Shooting {
  games = 0;
  wins = 0;
  /** At cells where no ship could be. */
  impossibleShots = 0;
  readonly all = new Accuracy();
  readonly hunting = new Accuracy();
  readonly finishing = new Accuracy();
  /** The least accurate first. */
  worst: ReviewedGame[] = [];

  constructor(readonly name: string) {}

  add(file: string, shots: readonly ReviewedShot[], won: boolean): void {
    const judged = shots.filter(isJudged);
    const own = new Accuracy();
    for (const shot of judged)
      for (const each of [own, this.all, shot.isFinishing ? this.finishing : this.hunting]) each.add(shot);
    const impossibleShots = judged.filter(({ chance }) => chance === 0).length;
    this.games++;
    this.wins += Number(won);
    this.impossibleShots += impossibleShots;
    if (own.value === undefined) return;
    const game = { file, accuracy: own.value, shots: own.shots, impossibleShots, won };
    this.worst = [...this.worst, game].sort((a, b) => a.accuracy - b.accuracy).slice(0, WORST_KEPT);
  }
}

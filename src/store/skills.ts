// How well the person shot in a saved game. A review takes a tenth of a second or more, so its outcome is cached.

import { type Pause, type Skill, skillOf } from '../computer/review.ts';
import { ProblemError } from '../engine/problem.ts';
import { personOf } from '../engine/record.ts';
import { GameCache, type GameFile } from './cache.ts';
import { finishedRecordIn } from './games-folder.ts';

export class Skills {
  readonly #cache = new GameCache<Skill | null>('skills');

  /** Nothing for a game that is unfinished or damaged, or that no person played. */
  async of(file: GameFile, pause: Pause): Promise<Skill | undefined> {
    try {
      return (await this.#cache.getSlowly(file, () => review(file, pause))) ?? undefined;
    } catch (error) {
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }

  save(): void {
    this.#cache.save();
  }
}

async function review(file: GameFile, pause: Pause): Promise<Skill | null> {
  const record = finishedRecordIn(file);
  const person = record && personOf(record);
  return person ? skillOf(record.game, person, pause) : null;
}

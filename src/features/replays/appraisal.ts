// Accuracy and luck for a screen that is shown already. The review runs between the keys.

import { setImmediate } from 'node:timers/promises';
import { type Pause, skillOf } from '../../computer/review.ts';
import { isHuman, PLAYERS, type Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Feed, Session, TerminalEvent } from '../../ui/mode.ts';
import { nameOrYou } from '../../view/names.ts';
import { describeSkill } from './words.ts';

/** A review of a game on 10x10 takes a fraction of this. */
const BRIEF_WAIT_MS = 1000;

export class Appraisal {
  /** There once the review is done. */
  sentences?: readonly string[];
  readonly #closing = new AbortController();
  readonly #done: Promise<void>;

  constructor(review: (pause: Pause) => Promise<string[]>) {
    this.#done = this.#run(review);
  }

  /** For a plain terminal, which cannot fill the figures in later. */
  async waitBriefly(session: Session): Promise<void> {
    await Promise.race([this.#done, session.sleep(BRIEF_WAIT_MS)]);
  }

  /** Has a mode redrawn when the review is done, and a plain terminal print its sentences. It passes on `other` news. */
  feed<Result>(other?: Feed<Result>): Feed<Result> {
    let isTold = this.sentences !== undefined;
    const ownNews = (): TerminalEvent[] => {
      if (isTold || !this.sentences) return [];
      isTold = true;
      return [{ kind: 'print', lines: this.sentences }];
    };
    return {
      // With nothing to wait for, a race never ends.
      changed: () =>
        Promise.race([...(this.sentences ? [] : [this.#done]), ...(other ? [other.changed()] : [])]),
      *news(): Generator<TerminalEvent> {
        yield* other?.news() ?? [];
        yield* ownNews();
      },
      result: () => other?.result?.(),
    };
  }

  stop(): void {
    this.#closing.abort();
  }

  async #run(review: (pause: Pause) => Promise<string[]>): Promise<void> {
    const { signal } = this.#closing;
    const pause = (): Promise<void> => setImmediate(undefined, { signal });
    try {
      // The screen is drawn first.
      await pause();
      this.sentences = await review(pause);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

/** The people at this keyboard who fired in a game. */
export function shootersIn({ game, occupants }: GameRecord): Player[] {
  return PLAYERS.filter((player) => isHuman(occupants[player]) && game.score(player).shots > 0);
}

/** Gives a sentence for each of the `shootersIn` it. */
export function appraiseGame(record: GameRecord): Appraisal {
  return new Appraisal(async (pause) => {
    const sentences: string[] = [];
    for (const player of shootersIn(record)) {
      sentences.push(describeSkill(await skillOf(record.game, player, pause), nameOrYou(record, player)));
    }
    return sentences;
  });
}

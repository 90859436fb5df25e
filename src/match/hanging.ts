// A bot that hangs costs the whole timeout in every game, which over a class's tournament comes to hours.
import { Forfeit } from '../game/seat.ts';
import type { Contestant, PlayedGame } from './referee.ts';

/** A bot that is too slow in one game of three fails all of these in about one match of 700. */
export const TRIAL_GAMES = 6;

/** Makes absent whoever timed out in every one of a match's first games. */
export function excuseHanging(
  contestants: readonly Contestant[],
  trial: readonly PlayedGame[],
): Contestant[] {
  return contestants.map((contestant, index) => {
    const hangs = trial.every(({ outcomes }) => outcomes[index]!.forfeit?.reason === 'timeout');
    if (!hangs || contestant.absence) return contestant;
    const message = `was not asked again, after it timed out in each of the first ${trial.length} games`;
    return { ...contestant, absence: new Forfeit('timeout', message) };
  });
}

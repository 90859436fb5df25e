// What the viewer says about the position that it shows.
import type { ReviewedShot } from '../../../computer/review.ts';
import { cellName } from '../../../engine/grid.ts';
import { plural } from '../../../engine/words.ts';
import type { Playback } from '../../../session/history/playback.ts';
import { percent } from '../../numbers.ts';
import { subject } from '../battle/log.ts';

/** A mistake that comes next, the verdict at either end of the game, or else the chance of the next shot. */
export function remarksOn(playback: Playback): string[] {
  const { coming, mistakes, position, length, showsChances } = playback;
  const faults = coming.filter(({ cost }) => cost > 0);
  if (faults[0] && (position > 0 || showsChances)) {
    const more = faults.length > 1 ? ` The volley has ${faults.length - 1} more.` : '';
    return [
      `Mistake ${mistakes.indexOf(faults[0]) + 1} of ${mistakes.length}: ${describeChoice(faults[0])}${more}`,
    ];
  }
  if (showsChances && coming.length === 1 && coming[0]!.chosen)
    return [`Next: ${describeChoice(coming[0]!)}`];
  return position === 0 || position === length ? describeVerdict(playback) : [];
}

export function describeVerdict({ review, shooter, whole, mistakes }: Playback): string[] {
  if (review?.[shooter].accuracy === undefined) return [];
  const { accuracy, hits, expectedHits } = review[shooter];
  const luck = hits - expectedHits;
  const figures = `accuracy ${percent(accuracy)}, luck ${luck < 0 ? '' : '+'}${luck.toFixed(1)} hits`;
  return [`${subject(whole, shooter)}: ${figures}, ${plural(mistakes.length, 'mistake')}.`];
}

function describeChoice({ cell, chance, best, hinted }: ReviewedShot): string {
  const shot = `${cellName(cell)}${hinted ? ' (hinted)' : ''}`;
  const odds = chance === 0 ? 'where no ship can be' : `with a ${percent(chance)} chance`;
  return `${shot}, ${odds}${best.chance > chance ? `; ${cellName(best.cell)} has ${percent(best.chance)}` : ', the best there is'}.`;
}

// What Practice says: the task, the verdict on a shot, and its reason.

import { cellIndex, cellName, sameCell, sizeName } from '../../engine/grid.ts';
import { answersOf } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { listed, plural } from '../../engine/words.ts';
import { unlocatedSinkings } from '../../engine/wrecks.ts';
import { damagedShips, describeChart, sunkShips } from '../../view/chart-words.ts';
import { percent } from '../../view/numbers.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import {
  type Bet,
  type Exercise,
  type JudgedShot,
  type Lesson,
  type Reason,
  reasonFor,
} from './exercise-model.ts';

export const NO_MISTAKES = [
  'There is no mistake to practise yet.',
  'Finish a game first. Wherever you miss while a clearly better cell is open, Practice lets you try that position again.',
];
export const YOUR_SHOT = 'Your shot';
export const ENTER_FOR_NEXT = 'Enter for the next position';
export const ENTER_TO_END = 'Enter to finish';
export const HELP = 'Type the cell most likely to hit, such as B7, or "quit".';

export const KEYS: Record<'aiming' | 'answered', readonly KeyHint[]> = {
  aiming: [
    ['Arrows', 'aim'],
    ['Enter', 'fire'],
    ['Esc', 'back'],
  ],
  answered: [
    ['Enter', 'go on'],
    ['Esc', 'back'],
  ],
};

export function searching(game: number): string {
  return `Looking for mistakes: game ${game}`;
}

export function describePlace({ number, count }: Lesson): string {
  return `position ${number} of ${count}`;
}

export function describeTask({ mistake, players, day }: Exercise): string[] {
  return [
    'Which cell is most likely to hit?',
    `This was shot ${mistake.number} of your game on ${day}, ${players}.`,
  ];
}

export function describeAfloat(view: View): string {
  const { afloat, rules } = view;
  const lengths = `${answersOf(rules) === 'hits' ? 'No sinking is told. Lengths' : 'Lengths afloat'}: ${afloat.join(', ')}.`;
  return `${lengths} Ships ${rules.touch ? 'may' : 'may not'} touch.`;
}

/** What the answers told that a grid cannot show: the name with a hit, or the length with a sinking. */
export function describeUndrawn(view: View): string[] {
  const damaged = damagedShips(view);
  if (damaged.length > 0) return [`Hit: ${damaged.join(', ')}.`];
  return unlocatedSinkings(view).length > 0 ? [`Sunk: ${sunkShips(view).join(', ')}.`] : [];
}

/** All that the grid shows. */
export function describeShots(view: View): string[] {
  return [`The grid is ${sizeName(view.rules.size)}.`, ...describeChart(view)];
}

/** The verdict, why the best cell is better than the pick or else than the shot of the game, and that shot. */
export function describeAttempt(
  { view, mistake }: Exercise,
  { map, pick, best, reason }: JudgedShot,
): string[] {
  const then = { cell: mistake.cell, chance: map.chances[cellIndex(view.rules.size, mistake.cell)]! };
  const inGame = sameCell(pick.cell, then.cell)
    ? 'That is where you fired in the game.'
    : `In the game you fired at ${cellName(then.cell)}, with ${percent(then.chance)}.`;
  const rough = map.rough ? ['In so large a game, the chances are rough.'] : [];
  const has = ({ cell, chance }: Bet): string => `${cellName(cell)} has ${percent(chance)}`;
  if (reason) {
    return [`${has(pick)}, but ${has(best)}.`, describeReason(reason, best, pick), inGame, ...rough];
  }
  const verdict =
    pick.chance === best.chance ? 'the best there is' : `about as good as the best, ${percent(best.chance)}`;
  const why = then.chance < pick.chance ? [describeReason(reasonFor(view, pick, then), pick, then)] : [];
  return [`Well aimed: ${has(pick)}, ${verdict}.`, inGame, ...why, ...rough];
}

export function describeReason(reason: Reason, better: Bet, worse: Bet): string {
  const [best, pick] = [cellName(better.cell), cellName(worse.cell)];
  switch (reason.kind) {
    case 'touches-wreck':
      return `${pick} touches the wreck at ${cellName(reason.cell)}, and ships may not touch.`;
    case 'corner-of-hit':
      return `${pick} is at a corner of the hit at ${cellName(reason.cell)}, and ships may not touch.`;
    case 'nothing-fits':
      return `No ship afloat fits through ${pick}.`;
    case 'no-layout':
      return `With a ship through ${pick}, the rest of the fleet cannot fit the answers.`;
    case 'certain':
      return `Every layout that fits the answers has a ship on ${best}.`;
    case 'continues-line':
      return `${best} continues the line of hits at ${listed(reason.hits.map(cellName))}, and ${pick} continues none.`;
    case 'beside-hit':
      return `${best} is next to the hit at ${cellName(reason.cell)}, and ${pick} is not.`;
    case 'too-long':
      return `A ship of length ${reason.length} is afloat. It fits through ${best}, but not through ${pick}.`;
    case 'damaged-ways':
      return `A ship that you hit fits through ${best} in ${plural(reason.best, 'way')}, and through ${pick} in ${reason.pick || 'none'}.`;
    case 'ways':
      return `The ships afloat fit through ${best} in ${plural(reason.best, 'way')}, and through ${pick} in only ${reason.pick}.`;
    case 'more-layouts':
      return `Of the whole fleets that fit the answers, more have a ship on ${best} than on ${pick}.`;
  }
}

export function describeScore(attempts: readonly JudgedShot[]): string {
  const found = attempts.filter(({ reason }) => !reason).length;
  return `Practice: you found a best shot in ${found} of ${plural(attempts.length, 'position')}.`;
}

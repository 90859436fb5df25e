import { DESTROY_SHOTS } from '../engine/move.ts';
import { wrap } from './lines.ts';

type Entries = readonly (readonly [string, string])[];

export const PLAYING_WORDS: Entries = [
  ['B7', 'fire at column B, row 7; several cells may share a line'],
  ['q, quit', 'leave the game, to resume it later'],
  ['r, randomize', 'move your ships that have not been hit; costs no turn'],
  ['d, destroy', `each side fires at ${DESTROY_SHOTS} random cells; the turn stays yours`],
  ['hint', 'the best shot and its chance'],
  ['heat', "every cell's chance of holding a ship"],
  ['fleet', 'your own ships'],
  ['status', 'the score, and your hits and misses, in words'],
  ['help', 'these words'],
];

export const PLACING_WORDS: Entries = [
  ['B2 vertical', 'the next ship, down from B2; also horizontal, v, h, up, left'],
  ['B2-B5', 'any ship, by its two ends'],
  ['undo', 'take back the last ship'],
  ['random', 'place the rest at random'],
  ['q', 'leave'],
];

export function renderHelp(entries: Entries, width: number): string[] {
  const column = Math.max(...entries.map(([word]) => word.length)) + 2;
  const indent = ' '.repeat(column);
  return entries.flatMap(([word, meaning]) =>
    wrap(meaning, width - column).map((line, index) => (index === 0 ? word.padEnd(column) : indent) + line),
  );
}

// The words that can be typed in a game, and how any such list is laid out.

import { DESTROY_SHOTS } from '../engine/move.ts';
import { EXTRAS, type Extra, hasVolleys, type Rules } from '../engine/rules.ts';
import type { HelpEntries } from '../game/events.ts';
import { wrap } from './lines.ts';

/** A piped `help` prints these, so their bytes must not change. */
export function playingWords(letteredRows = false): HelpEntries {
  const target = letteredRows ? 'row B, column 7' : 'column B, row 7';
  return [
    ['B7', `fire at ${target}; several cells may share a line`],
    ['q, quit', 'leave the game, to resume it later'],
    ['r, randomize', 'move your ships that have not been hit; costs no turn'],
    ['d, destroy', `each side fires at ${DESTROY_SHOTS} random cells; the turn stays yours`],
    ['hint', 'the best shot and its chance'],
    ['heat', "every cell's chance of holding a ship"],
    ['fleet', 'your own ships'],
    ['status', 'the score, and your hits and misses, in words'],
    ['help', 'these words'],
  ];
}

const WORDS_OF_EXTRAS: Record<Extra, readonly string[]> = {
  randomize: ['r, randomize'],
  destroy: ['d, destroy'],
  coach: ['hint', 'heat'],
};

/** The words that these rules allow, but for `help` itself. `undo` is only for a prompt. */
export function allowedWords(rules: Rules, { letteredRows = false, withUndo = false } = {}): HelpEntries {
  const off = EXTRAS.flatMap((extra) => (rules[extra] === false ? WORDS_OF_EXTRAS[extra] : []));
  const undo = ['undo', "take back the volley's last cell, or one that you name"] as const;
  return [
    ...playingWords(letteredRows).filter(([word]) => word !== 'help' && !off.includes(word)),
    ...(withUndo && hasVolleys(rules) ? [undo] : []),
    ['resign', 'give up, and lose the game'],
  ];
}

export function describeHelp(entries: HelpEntries): string[] {
  return entries.map(([word, meaning]) => `${word}: ${meaning}.`);
}

export function renderHelp(
  entries: HelpEntries,
  width: number,
  emphasis: (word: string) => string = String,
): string[] {
  const column = Math.max(...entries.map(([word]) => word.length)) + 2;
  const indent = ' '.repeat(column);
  return entries.flatMap(([word, meaning]) =>
    wrap(meaning, width - column).map(
      (line, index) => (index === 0 ? emphasis(word.padEnd(column)) : indent) + line,
    ),
  );
}

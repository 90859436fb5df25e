import { DESTROY_SHOTS } from '../engine/move.ts';
import { type GameOption, OPTIONS, type Rules } from '../engine/rules.ts';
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

const WORDS_OF_OPTIONS: Record<GameOption, readonly string[]> = {
  randomize: ['r, randomize'],
  destroy: ['d, destroy'],
  coach: ['hint', 'heat'],
};

/** The words for a person at a prompt, without those that the rules leave out. */
export function promptWords(rules: Rules): Entries {
  const off = OPTIONS.flatMap((option) => (rules[option] === false ? WORDS_OF_OPTIONS[option] : []));
  return [
    ...PLAYING_WORDS.filter(([word]) => word !== 'help' && !off.includes(word)),
    ...(rules.turn === 'salvo'
      ? [['undo', "take back the volley's last cell, or one that you name"] as const]
      : []),
    ['resign', 'give up, and lose the game'],
    ['?, help', 'the keys, the words and the marks'],
  ];
}

export const BATTLE_KEYS: Entries = [
  ['Arrows', 'move the crosshair, and write its cell into the prompt'],
  ['Enter', 'do what the prompt says'],
  ['Click', 'aim; a second click fires'],
  ['Ctrl-P, -N', 'recall an earlier or a later line'],
  ['Esc', 'clear the prompt, or else go back'],
];

export const PLACING_KEYS: Entries = [
  ['Arrows', 'move the ghost, and write its place into the prompt'],
  ['Space', 'turn the ghost'],
  ['Enter', 'do what the prompt says'],
  ['Tab', 'lift the ship under the ghost, or else the last one'],
  ['Click', 'move the ghost, or lift a ship; a second click places'],
  ['Esc', 'clear the prompt, or else go back'],
];

export const PLACING_WORDS: Entries = [
  ['B2 vertical', 'the next ship, down from B2; also horizontal, v, h, up, left'],
  ['B2-B5', 'any ship, by its two ends'],
  ['undo', 'take back the last ship'],
  ['lift B2', 'take back the ship on B2'],
  ['random', 'place the rest at random'],
  ['q', 'leave'],
];

export function renderHelp(
  entries: Entries,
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

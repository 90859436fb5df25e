// A line of prose over the moves, such as `Ann's shots, game 2`.

import { resembles } from '../../spelling.ts';
import { contentOf, type Line } from '../../text.ts';
import { titleOf } from '../../titles.ts';
import { answerOf, parseKeyword } from '../../vocabulary.ts';
import { isVerb, namesShots } from './vocabulary.ts';

const DATE_OR_TIME = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./]\d{4}\b|\b\d\d:\d\d:\d\d\b/g;
const WORD = /[\p{L}\d]+(?:'s)?/gu;
const LETTERS = /^\p{L}{2,}(?:'s)?$/u;

/** Whether a line is surely no damaged move. One word alone could be a misspelt command, and `orign 0` a setting. */
export function isCaption(line: Line): boolean {
  const text = contentOf(line).trim();
  const words: string[] = text.replace(DATE_OR_TIME, ' ').match(WORD) ?? [];
  const [first] = words;
  if (!first || first === text || !LETTERS.test(first) || parseKeyword(first)) return false;
  if (resembles(first, 'origin') || resembles(first, 'cells')) return false;
  const isProse = (word: string, index: number): boolean =>
    /^\d+$/.test(word)
      ? countsSomethingElse(words[index - 1]!)
      : LETTERS.test(word) && !answerOf(word) && !isVerb(word);
  return words.every(isProse);
}

/** The number in `game 2` is no part of a cell, but that in `row 2` or `3,2` may be. */
function countsSomethingElse(word: string): boolean {
  const { role } = titleOf(word);
  return LETTERS.test(word) && !namesShots(role) && role !== 'player';
}

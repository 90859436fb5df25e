// The words around a shot: the verb before it, and who fires it.

import type { Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { isPlayerWord, locates, type Role, seatOfWord, titleOf } from '../../titles.ts';
import { answerOf } from '../../vocabulary.ts';

/** The source of a pattern for a word that only says that a shot follows. */
export const VERB_PATTERN = 'fire[sd]?|shoots?|attack(?:s|ed)?|guess(?:e[sd])?|bomb(?:s|ed)?';

const VERB = new RegExp(`^(?:${VERB_PATTERN}|shot)$`, 'i');

export function isVerb(word: string): boolean {
  return VERB.test(word);
}

export function namesShots(role: Role | undefined): boolean {
  return role === 'move' || locates(role);
}

/** The source of a pattern for `Player 1`, `P1`, `Spieler 2`, `Player A:`, or `Player 1's shots`. */
export const LABEL_PATTERN = String.raw`([a-z\xc0-\uffff]+)(?:[\s_]*([12])|[\s_]+([ab])(?=\s*:|$))(?:(?:'s)?\s+(?:moves|shots))?`;

const LABEL = new RegExp(`^${LABEL_PATTERN}:?$`, 'i');

/** On a wider grid, `P1` and `P2` are cells. */
const WIDEST_FOR_SHORT_LABELS = 15;

export function labelledPlayer(text: string, { columns }: Size): Player | undefined {
  const [, word = '', digit, letter] = LABEL.exec(text) ?? [];
  const isLabel =
    isPlayerWord(word) || (/^p\d/i.test(text) && word !== '' && columns <= WIDEST_FOR_SHORT_LABELS);
  return isLabel ? (Number(seatOfWord(digit ?? letter!)) as Player) : undefined;
}

const NO_NAME =
  /^(?:miss|hit|s[aui]nk|carrier|battleship|cruiser|sub(?:marine)?|destroyer|patrol|undo|error|invalid)(?:e?s)?$/i;

export function mayBeName(word: string): boolean {
  const { role } = titleOf(word);
  return (role === undefined || role === 'player') && !answerOf(word) && !NO_NAME.test(word);
}

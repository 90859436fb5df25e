// `d`, `r` and `q` are commands, and also what is left of a cell that lost its number.
import { columnName, type Size } from '../../../engine/grid.ts';
import { PLAYER_PATTERN } from '../../vocabulary.ts';

/** How far on either side of the letter its company is looked at. */
const REACH = 40;

const AFTER_SEPARATOR = /(?:[,|/.:]|\S\t)\s*$|\S-$/;
const MOVE_NUMBER = String.raw`^\W*(?:(?:move|turn|round|shot)\s*)?\d+`;
/** As in `12. r` and `Player 1: d`, whose punctuation parts no fields. */
const AFTER_LABEL = new RegExp(String.raw`(?:${MOVE_NUMBER}|\b${PLAYER_PATTERN})\s*[.:-]+\s*$`, 'i');
const BEFORE_SEPARATOR = /^ *(?:[,|]|\t+\S)/;
const FIELD_SEPARATOR = /[,|]|\S\t/;

/** As in `B 7`, where a cell's letter stands by itself. */
const SPLIT_CELL = /\b[a-z][ -]+\d|\b\d+[ -]+[a-z]\b/i;

/** Whether the letter at this index stands among fields or halves of cells, where it is never a command. */
export function isStray(text: string, index: number, { columns }: Size): boolean {
  const before = text.slice(Math.max(0, index - REACH), index);
  const after = text.slice(index + 1, index + REACH);
  if (BEFORE_SEPARATOR.test(after) || (AFTER_SEPARATOR.test(before) && !AFTER_LABEL.test(before)))
    return true;
  const letter = text[index]!.toUpperCase();
  const namesColumn = letter >= 'A' && letter <= columnName(columns - 1);
  return namesColumn && [before, after].some((side) => FIELD_SEPARATOR.test(side) || SPLIT_CELL.test(side));
}

import type { Cell } from '../../engine/grid.ts';
import { isStraight, shipBetween } from '../../engine/ship.ts';
import { cellOf } from '../cell.ts';
import type { Token } from '../tokens.ts';
import { type CellChoice, keyedCells, mayBeInCell, signed } from './cells.ts';
import { headingOf, isAxisHeading } from './vocabulary.ts';

/** Cells such as `B7`, `B 7` and `7,B`, the likelier choice first. */
export function letteredCells(tokens: readonly Token[]): CellChoice[] {
  const keyed = keyedCells(
    tokens,
    (row, column) => row.kind !== column.kind && letteredCell(row, column, signed),
  );
  if (keyed) return [keyed];
  const choices = (leader: Token['kind']): CellChoice[] =>
    choicesAmong(pairsOf(tokens, leader), tokens, leader);
  if (tokens.some((_, index) => standsAlone(tokens, index, 'letter'))) return choices('letter');
  if (tokens.some((_, index) => standsAlone(tokens, index, 'number'))) return choices('number');
  // `4 B 7 v` is a length, a cell and a direction, and `7,d 10,d` is two ends.
  const [usual, other] = [choices('letter'), choices('number')];
  const used = other[0]?.used ?? [];
  // `3,v,7,g` is a length, a direction and a cell.
  const [length, axis, row, column] = tokens.length === 4 ? tokens : [];
  if (
    length?.kind === 'number' &&
    isAxisWord(axis!) &&
    row!.kind === 'number' &&
    column!.kind === 'letter' &&
    axis!.gap === row!.gap
  )
    other.push(choiceOf([row!, column!], 'number, after a direction'));
  return used.length > (usual[0]?.used.length ?? 0) && !isAxisWord(used.at(-1)!)
    ? [...other, ...usual]
    : [...usual, ...other];
}

/** Whether a word of its own starts here, such as `B7` or `7B`. */
function standsAlone(tokens: readonly Token[], index: number, leader: Token['kind']): boolean {
  const [first, second] = [tokens[index]!, tokens[index + 1]];
  const isGlued =
    first.kind === leader &&
    first.gap !== '' &&
    second?.gap === '' &&
    (leader === 'letter' || tokens[index + 2]?.gap !== '');
  return isGlued && mayBeInCell(first) && mayBeInCell(second);
}

/** The dash in `B-7` is no minus sign, so only a number under a key is `signed`. */
function letteredCell(a: Token, b: Token, digitsOf = ({ text }: Token): string => text): Cell {
  return a.kind === 'number' ? cellOf(b.text, digitsOf(a)) : cellOf(a.text, digitsOf(b));
}

const GAP_IN_CELL = /^["'\s]*(?:[-,;:|]["'\s]*)?$/;

/** The letters and numbers that stand side by side, two by two. Those with nothing between hold together first. */
function pairsOf(tokens: readonly Token[], leader: Token['kind']): Token[] {
  const pairs: Token[] = [];
  for (let index = 0; index + 1 < tokens.length; index++) {
    const [first, second, third] = [tokens[index]!, tokens[index + 1]!, tokens[index + 2]];
    if (first.kind === second.kind || !mayBeInCell(first) || !mayBeInCell(second)) continue;
    const [leads, isTaken] = [first.kind === leader, third?.gap === '' && third.kind === first.kind];
    // `5H` is a length and a direction, where letters lead.
    const isPair =
      second.gap === ''
        ? leads || (!isTaken && !isAxisWord(second))
        : leads && !isTaken && GAP_IN_CELL.test(second.gap);
    if (!isPair) continue;
    pairs.push(first, second);
    index++;
  }
  return pairs;
}

function isAxisWord({ text }: Token): boolean {
  return isAxisHeading(headingOf(text));
}

/** A pair can also be an initial or a direction beside a length: `C 5 B2 v`, `E5 H 5`, `B2V5`. */
function choicesAmong(pairs: readonly Token[], tokens: readonly Token[], style: string): CellChoice[] {
  const all = choiceOf(pairs, style);
  const [first, second, third, fourth] = pairs;
  if (!first || !second) return [];
  if (!third || !fourth)
    return [shortRange(first, second, tokens) ?? choiceOf(pairs, `${style}, with a direction`)];
  const [inStart, between, inEnd] = [second.gap, third.gap, fourth.gap];
  if (inStart !== '' && inEnd === '' && !between.includes('-')) {
    const rest = choiceOf(pairs.slice(2), `${style}, with a direction`);
    const mayBeEnds = pairs.length === 4 && fourth === tokens.at(-1) && areInLine(all);
    return !mayBeEnds ? [rest] : isAxisWord(first) || isAxisWord(second) ? [all, rest] : [all];
  }
  const letter = third.kind === 'letter' ? third : fourth;
  // Ends are written alike, and set off from each other, as in `H,4 H,7`.
  const areSetOff =
    inStart === inEnd ? between !== inEnd : inEnd === '' || (between.includes('-') && !inEnd.includes('-'));
  if (areSetOff || pairs.length > 4 || !headingOf(letter.text)) return [all];
  const start = choiceOf([first, second], `${style}, with a direction`);
  if (inStart !== inEnd || (isAxisWord(letter) && !areInLine(all))) return [start];
  if (inEnd === '' && !isAxisWord(letter)) return [all];
  return (inEnd === '' ? /v/i.test(letter.text) : isAxisWord(letter)) ? [start, all] : [all, start];
}

function choiceOf(used: readonly Token[], style: string): CellChoice {
  const cells: Cell[] = [];
  for (let index = 0; index < used.length; index += 2)
    cells.push(letteredCell(used[index]!, used[index + 1]!));
  return { cells, used, style };
}

function areInLine({ cells }: CellChoice): boolean {
  return isStraight(shipBetween(cells[0]!, cells[1]!));
}

/** `B7-10` leaves out the second letter, and `B-F2` the first number. */
function shortRange(letter: Token, number: Token, tokens: readonly Token[]): CellChoice | undefined {
  const [before, last] = [tokens[tokens.indexOf(letter) - 1], tokens.at(-1)!];
  if (letter.kind !== 'letter') return undefined;
  if (tokens.at(-2) === number && last.kind === 'number' && last.gap === '-')
    return choiceOf([letter, number, letter, last], 'short');
  const isRow = last === number && before?.kind === 'letter' && letter.gap === '-';
  return isRow && !isAxisWord(before) ? choiceOf([before, number, letter, number], 'short') : undefined;
}

/** Whether there is a cell such as `B7`, which numbers alone could not mean. `S1` may be a label, and `H5` a length. */
export function hasLetteredCell(tokens: readonly Token[]): boolean {
  return tokens.some((token, index) => {
    const isLabel =
      index === 0 ? /s/i.test(token.text) : isAxisWord(token) && tokens[index - 1]!.kind === 'number';
    return token.kind === 'letter' && tokens[index + 1]?.gap === '' && mayBeInCell(token) && !isLabel;
  });
}

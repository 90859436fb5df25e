// Finds the cells among the words, letters and numbers of a ship's line.
import type { Cell } from '../engine/grid.ts';
import { isStraight, shipBetween } from '../engine/ship.ts';
import { cellOf } from './cell.ts';
import { directionOf } from './direction.ts';
import { plainText } from './text.ts';

/** A run of letters or of digits. */
export interface Token {
  readonly kind: 'number' | 'letter' | 'word';
  readonly text: string;
  readonly column: number;
  /** What stands between it and the token before. */
  readonly gap: string;
}

/** A letter and a number side by side. */
interface Pair {
  readonly first: Token;
  readonly second: Token;
  readonly letter: string;
  readonly cell: Cell;
}

/** The letters of most scripts. `\p{L}` would take milliseconds to compile. */
const LETTERS = String.raw`A-Za-z\xc0-\u1fff\u3040-\ud7ff`;

/** Numbers that count ships and do not measure them: `1.`, `2)`, `Destroyer2`, `Ship 3:`. */
const NUMBERING = new RegExp(
  String.raw`^\s*\d+[.)](?=\s)|(?<=[${LETTERS}]{3}(?<!size|len|length|down|right|left|tal|cal))(?:_?\d+|\s+#?\d+(?=\s*:))`,
  'gi',
);

const TOKEN = new RegExp(String.raw`([^${LETTERS}\d]*)([${LETTERS}]+|\d+|$)`, 'g');

export function tokenize(text: string): Token[] {
  const plain = plainText(text).replace(NUMBERING, (label) => ' '.repeat(label.length));
  return Array.from(plain.matchAll(TOKEN))
    .filter((match) => match[2])
    .map(({ 1: gap = '', 2: word = '', index }) => ({
      kind: /\d/.test(word) ? 'number' : /^[a-z]$/i.test(word) ? 'letter' : 'word',
      text: word,
      column: index + gap.length + 1,
      gap: index === 0 ? ' ' : gap,
    }));
}

/** Joins each letter to the number with which it names a cell. */
export function cellPairs(tokens: readonly Token[]): readonly Pair[] {
  const leader = leadsWithNumbers(tokens) ? 'number' : 'letter';
  const pairs: Pair[] = [];
  for (let index = 0; index + 1 < tokens.length; index++) {
    const [first, second] = [tokens[index]!, tokens[index + 1]!];
    if (!mayNameCell(first, second, tokens[index + 2], leader)) continue;
    const [letter, number] = first.kind === 'letter' ? [first, second] : [second, first];
    pairs.push({ first, second, letter: letter.text, cell: cellOf(letter.text, number.text) });
    index++;
  }
  return withoutFalseCells(pairs, tokens);
}

/** Whether cells are written like `7,B`. In `5 B2 v` and `5,B,2,v` the first number is a length. */
function leadsWithNumbers(tokens: readonly Token[]): boolean {
  const shape = tokens
    .filter(({ kind }) => kind !== 'word')
    .map(({ kind, text, gap }) => {
      if (kind === 'number') return gap === '' ? 'N' : 'n';
      return /[hv]/i.test(text) && gap !== '' ? 'h' : 'l';
    })
    .join('');
  return /^n[lh](?:$|[lh](?!N))|^n?(?:n[lh])+nl$/.test(shape);
}

function mayNameCell(first: Token, second: Token, third: Token | undefined, leader: Token['kind']): boolean {
  if (first.kind === second.kind || first.kind === 'word' || second.kind === 'word') return false;
  const isClaimed = third?.gap === '' && third.kind === first.kind;
  if (second.gap === '') return first.kind === leader || !isClaimed;
  return first.kind === leader && !isClaimed && /^["'\s]*[-,;:|]?["'\s]*$/.test(second.gap);
}

/** Of two pairs, one may be a direction or an initial beside a length: `E5 H 5`, `C 5 B2 v`, `B2V5`. */
function withoutFalseCells(pairs: readonly Pair[], tokens: readonly Token[]): readonly Pair[] {
  const [start, end, third] = pairs;
  if (!start || !end || (third && start.second.gap === end.second.gap)) return pairs;
  const [inStart, between, inEnd] = [start.second.gap, end.first.gap, end.second.gap];
  const areInLine = isStraight(shipBetween(start.cell, end.cell));
  if (inStart !== '' && inEnd === '') {
    const areEnds = between.includes('-') || (areInLine && !third && end.second === tokens.at(-1));
    return areEnds ? pairs : pairs.slice(1);
  }
  if (third || !directionOf(end.letter)) return pairs;
  const isAxis = /[hv]/i.test(end.letter);
  if (inEnd === '')
    return isAxis && between === '' && (!areInLine || /v/i.test(end.letter)) ? [start] : pairs;
  // Ends are written alike, and set off from each other, as in `H,4 H,7`.
  const areEnds =
    inStart === inEnd ? between !== inEnd || !isAxis : between.includes('-') && !inEnd.includes('-');
  return areEnds && areInLine ? pairs : [start];
}

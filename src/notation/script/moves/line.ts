// A line of moves, as people type them and as other programs save them.

import { columnName, type Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { type Location, locate } from '../../../engine/problem.ts';
import { CELL_PATTERN } from '../../cell.ts';
import { parseShips } from '../../ship.ts';
import { contentOf, type Line, locationIn, quoted } from '../../text.ts';
import type { Passage } from '../../tokens.ts';
import { parseKeyword } from '../../vocabulary.ts';
import { assistanceIn } from '../record.ts';
import { parseRefused, REFUSED } from '../refused.ts';
import { type Action, anyCell, bad, expectingRefusal, isBad, notAMove, type Target } from './action.ts';
import { Cursor } from './cursor.ts';
import { NumberReader, type Numeral } from './numbers.ts';
import {
  seesCell,
  takeAnswer,
  takeCell,
  takeLabel,
  takeLaterCount,
  takeNumbers,
  takeOpeningCount,
  takeShip,
  takeSunkShip,
  takeVerb,
} from './phrases.ts';

/** A line's content, or a part of it such as a table's field. */
export interface Stretch extends Passage {
  readonly line: Line;
}

/** Reads a line by itself, as at a prompt. */
export function parseActions(line: Line, size: Size, numbers = new NumberReader({})): Action[] {
  return numbers.explainOrigin(readMoves({ line, text: contentOf(line), offset: 0 }, size, numbers));
}

/** What cannot be read becomes a `bad` action in its place, so that the moves around it stand. */
export function readMoves(source: Stretch, size: Size, numbers: NumberReader, isField = false): Action[] {
  return new LineReader(source, size, numbers, isField).read();
}

/** An apostrophe within a word, as in `computer's`, is no quote. Braces count only around numbers. */
const QUOTES_AND_BRACKETS = /["()[\]]|[{<](?= ?\d)|(?<=\d ?)\}|(?<![a-z])'|'(?![a-z])/gi;
const POSSESSIVE = /[a-z]'s\b/i;
const INDEX_RANGE = /^\s+\d+\s*-\s*\d+/;
const PAIR_RANGE = /^\s+\d+[,:] ?\d+\s*-\s*\d+[,:] ?\d+/;

class LineReader {
  readonly #cursor: Cursor;
  /** Whether the line is a list such as `7,B;3,C`. */
  readonly #isList: boolean;

  constructor(
    private readonly source: Stretch,
    private readonly size: Size,
    private readonly numbers: NumberReader,
    private readonly isField: boolean,
  ) {
    // `12)` is read as `12.`, quotes and brackets as spaces, and a semicolon as a bar in a list and else as a comma.
    const text = source.text.replace(/^(\s*\d+)\)(?!0\b)/, '$1.').replace(QUOTES_AND_BRACKETS, ' ');
    this.#isList = listsBySemicolon(text);
    this.#cursor = new Cursor(text.replaceAll(';', this.#isList ? '|' : ',').trimEnd());
  }

  read(): Action[] {
    const cursor = this.#cursor;
    let opensLine = !this.isField && !takeOpeningCount(cursor, this.numbers.isComplete);
    const actions: Action[] = [];
    let player: Player | undefined;
    let [unknownWords, opensWithUnknownWord] = [0, false];
    while (cursor.skipSeparators()) {
      const start = cursor.offset;
      const refused =
        actions.length > 0 && cursor.word() === REFUSED && parseRefused(cursor.text.slice(start));
      if (refused) {
        cursor.takeCharacters(refused.length);
        actions.push(expectingRefusal(actions.pop()!, refused, this.#at(start)));
        opensWithUnknownWord &&= isBad(actions[0]!);
        continue;
      }
      const label = takeLabel(cursor, this.size);
      player = label ?? player;
      if (label && !cursor.skipSeparators()) {
        actions.push(bad(`"player${label}" needs a move after it, as in "player1 B7"`, this.#at(start)));
        break;
      }
      if (label) opensLine = false;
      if (takeLaterCount(cursor, this.numbers.isComplete)) continue;
      const isWord = cursor.isAtToken && cursor.peek().kind === 'word';
      const read = this.#shots(opensLine) ?? [this.#command()];
      opensLine = false;
      const faults = read.filter(isBad).length;
      if (isWord) unknownWords += faults;
      if (actions.length === 0) opensWithUnknownWord = isWord && isBad(read[0]!);
      // Words in a row are one mistake, but each item of a list is its own.
      const goesOn = faults > 0 && read.length === 1 && actions.at(-1)?.kind === 'bad' && !this.#isList;
      if (!goesOn) for (const action of read) actions.push(player ? { player, ...action } : action);
      if (faults > 0 && this.#isList) cursor.takeUpTo(/\|/);
    }
    if (!opensWithUnknownWord) return actions;
    // A sentence that mentions a cell does not fire at it.
    const shots = actions.filter(({ kind }) => kind === 'shot');
    return unknownWords > shots.length || POSSESSIVE.test(cursor.text) ? actions.slice(0, 1) : actions;
  }

  #at(offset = this.#cursor.offset): Location {
    return locationIn(this.source.line, this.source.offset + offset);
  }

  /** The shots that come next, if any do: one lettered cell, or a run of numbers. */
  #shots(opensLine: boolean): Action[] | undefined {
    const cursor = this.#cursor;
    takeVerb(cursor);
    const start = cursor.offset;
    const ship = takeShip(cursor);
    if (ship) {
      const remedy = `fire at ${anyCell(this.size)}`;
      return [bad(`${quoted(ship)} is a ship, and the fleets are complete: ${remedy}`, this.#at(start))];
    }
    if (seesCell(cursor)) return [{ kind: 'shot', ...this.#target() }];
    const numerals = this.#numerals();
    if (numerals.length === 0) return undefined;
    const shots = this.numbers.shotsIn(numerals, this.size, opensLine);
    const last = shots.pop()!;
    const answer = this.#answer(last.at, this.numbers.mayBeSingle);
    const rest = answer.expected === 'sunk' ? this.#refuseNumberedEnds() : [];
    return [...shots, last.kind === 'shot' ? { ...last, ...answer } : last, ...rest];
  }

  /** The cell that comes next, with all that a record may say of the shot. */
  #target(): Target {
    const at = this.#at();
    const cell = takeCell(this.#cursor)!;
    const answer = this.#answer(at, this.numbers.numbering.cells === 'index');
    return { cell, ...answer, at, ...assistanceIn(this.source.line.text) };
  }

  #answer(at: Location, numberIsCell: boolean): Pick<Target, 'expected' | 'ship' | 'shipName' | 'length'> {
    const answer = takeAnswer(this.#cursor, numberIsCell);
    const ends = answer.expected === 'sunk' && takeSunkShip(this.#cursor);
    return ends ? { ...answer, ship: locate(at, () => parseShips(ends)[0]) } : answer;
  }

  /** In `1,0 sunk 0,0-1,0` the range could be the ship, or two more shots. */
  #refuseNumberedEnds(): Action[] {
    const { text, offset } = this.#cursor;
    const pattern = this.numbers.numbering.cells === 'index' ? INDEX_RANGE : PAIR_RANGE;
    const [range] = pattern.exec(text.slice(offset)) ?? [];
    if (!range) return [];
    this.#cursor.takeCharacters(range.length);
    const message = `${quoted(range.trim())} may be a ship or shots: write a sunk ship as in B7-B9, or leave it out`;
    return [bad(message, this.#at(offset + range.search(/\d/)))];
  }

  /** Their gaps are given as they were written, since brackets say which numbers belong together. */
  #numerals(): Numeral[] {
    return takeNumbers(this.#cursor).map((token) => {
      const gap = this.source.text.slice(token.offset - token.gap.length, token.offset);
      // The dash in `(34)-56` parts two cells.
      const sign = /(?<![)\]])-$/.test(gap) && this.#cursor.isNegative(token) ? '-' : '';
      return {
        digits: sign + token.text,
        gap: gap.slice(0, gap.length - sign.length).trim(),
        at: this.#at(token.offset - sign.length),
      };
    });
  }

  /** A word that is no shot is a command, or else a mistake. */
  #command(): Action {
    const cursor = this.#cursor;
    const [start, at] = [cursor.offset, this.#at()];
    const word = cursor.takeUpTo(/[\s,|]/);
    const kind = parseKeyword(word);
    // A `random` too many in a script is a slip, and must not move ships.
    if (!kind || kind === 'undo' || /^random$/i.test(word)) return notAMove(word, this.size, at);
    if (word.length === 1) {
      if (!this.isField && !standsAmongFields(cursor.text, start, this.size)) return { kind, at };
      return bad(`${quoted(word)} among fields is no command: complete the cell, or write "${kind}"`, at);
    }
    // A record says how R and D turned out.
    const hasOutcome = (): boolean => cursor.skipSeparators() && seesCell(cursor);
    if (kind === 'randomize' && hasOutcome()) {
      // Blanking what comes before the ships keeps the columns of their problems right.
      const ships = cursor.takeUpTo().padStart(this.source.offset + cursor.text.length);
      return { kind, at, fleet: locate(at, () => parseShips(ships)) };
    }
    if (kind !== 'destroy' || !hasOutcome()) return { kind, at };
    const targets: Target[] = [];
    while (hasOutcome()) targets.push(this.#target());
    return { kind, at, targets };
  }
}

const WHOLE_CELL = new RegExp(String.raw`^\s*${CELL_PATTERN}\s*$`, 'i');

/** In `7,B;3,C` a semicolon parts the cells, and in `7;B,3;C` it joins their halves. */
function listsBySemicolon(text: string): boolean {
  if (!text.includes(';')) return false;
  const cellsBetween = (outer: string, inner: string): number =>
    text.split(outer).filter((item) => item.includes(inner) && WHOLE_CELL.test(item.replace(inner, ' ')))
      .length;
  return cellsBetween(';', ',') >= Math.max(1, cellsBetween(',', ';'));
}

/** How many characters on either side of a letter count as near it. */
const NEAR = 40;
/** As in `12. r` and `Player 1: d`, whose punctuation parts no fields. */
const COUNT_OR_LABEL = /(?:^\W*(?:(?:move|turn|round|shot)\s*)?\d+|\bp(?:layer)?[\s_]*[12])\s*[.:-]+\s*$/i;
const FIELDS_OR_HALVES = /[,|]|\S\t|\b[a-z][ -]+\d|\b\d+[ -]+[a-z]\b/i;

/**
 * `d`, `r` and `q` are commands, but also what is left of a cell that has lost its number. So they are no commands
 * beside a separator, as in `A1,d`. A column's letter is none even near fields or split cells, as in `A 1 D`.
 */
function standsAmongFields(text: string, offset: number, { columns }: Size): boolean {
  const before = text.slice(Math.max(0, offset - NEAR), offset);
  const after = text.slice(offset + 1, offset + NEAR);
  const followsSeparator = /(?:[,|/.:]|\S\t)\s*$|\S-$/.test(before) && !COUNT_OR_LABEL.test(before);
  if (followsSeparator || /^ *(?:[,|]|\t+\S)/.test(after)) return true;
  const letter = text[offset]!.toUpperCase();
  const namesColumn = letter >= 'A' && letter <= columnName(columns - 1);
  return namesColumn && (FIELDS_OR_HALVES.test(before) || FIELDS_OR_HALVES.test(after));
}

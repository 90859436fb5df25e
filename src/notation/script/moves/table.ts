// The rows of a table of moves. A title says what to expect in its column, but a value outranks it.

import { cellName, isOnGrid, type Size } from '../../../engine/grid.ts';
import { opponent, type Player } from '../../../engine/players.ts';
import { locate } from '../../../engine/problem.ts';
import { cellOf } from '../../cell.ts';
import { parseShips } from '../../ship.ts';
import { isNoValue } from '../../table.ts';
import { locationIn, quoted } from '../../text.ts';
import { isAxis, locates, type Title, withoutIdentifiers } from '../../titles.ts';
import { answerOf, answerOfInitial, truthOf } from '../../vocabulary.ts';
import { parseRefused } from '../refused.ts';
import {
  type Action,
  bad,
  expectingRefusal,
  firedBy,
  type GameSoFar,
  notAMove,
  type Target,
} from './action.ts';
import type { Stretch } from './line.ts';
import type { NumberReader } from './numbers.ts';
import { isVerb, labelledPlayer } from './phrases.ts';
import { type Column, isCount, isTime, type RowShots, shotsInRow, type Value } from './row.ts';

/** Letters, with a number at most at the end. */
const NAME = /^[a-z\xc0-\uffff]{2}[a-z\xc0-\uffff_ .'()-]*\d*$/i;
const SEAT = /^[ab012]$/i;

/** Gives the names in one file their seats: the first to fire is whoever's turn it is. */
export class Seats {
  readonly #seats = new Map<string, Player>();

  get isEmpty(): boolean {
    return this.#seats.size === 0;
  }

  /** Nothing for a third name. A `2` is always player 2, but a `1` may be counted from 0. */
  seatOf(written: string, turn: Player): Player | undefined {
    const name = written.toLowerCase();
    if (!this.#seats.has(name) && this.#seats.size < 2) {
      const [taken] = this.#seats.values();
      this.#seats.set(name, name === '2' ? 2 : taken ? opponent(taken) : turn);
    }
    return this.#seats.get(name);
  }
}

export class MoveTable {
  readonly #columns: readonly Column[];
  /** Whether an answer stands before its shot, as in `result,cell`. */
  readonly #answersLead: boolean;
  /** The columns of unknown title in which a shot has started. If there are two, their titles are names. */
  readonly #named = new Set<Column>();

  constructor(
    titles: readonly Title[],
    private readonly numbers: NumberReader,
    private readonly seats: Seats,
  ) {
    const roles = titles.map(({ role }) => role);
    // Beside a column for the cell, `move` is the move's number.
    const hasCell = roles.includes('cell') || roles.filter(isAxis).length > 1;
    this.#columns = titles.map((title, index) => ({
      title,
      index,
      role: title.role === 'move' && hasCell ? 'count' : title.role,
    }));
    this.#answersLead = roles.includes('answer') && roles.indexOf('answer') < roles.findIndex(locates);
  }

  actionsIn(fields: readonly Stretch[], game: GameSoFar): Action[] {
    const values = fields.flatMap(({ line, text, offset }, index): Value[] =>
      isNoValue(text)
        ? []
        : [{ line, text, offset, column: this.#columns[index]!, at: locationIn(line, offset) }],
    );
    const shots = shotsInRow(values, game.size, this.numbers);
    for (const [{ column }, found] of shots) {
      if (found.length > 0 && !column.title.role) this.#named.add(column);
    }
    const actions = this.#answersLead
      ? this.#gather(values.toReversed(), shots, game).reverse()
      : this.#gather(values, shots, game);
    const saysSomething = values.some(({ column: { role } }) => role !== 'count' && role !== 'remark');
    if (actions.length === 0 && saysSomething) return [bad('this row has no cell to fire at', values[0]!.at)];
    // Player 2's column may stand first.
    const place = ({ player }: Action): number => (player === opponent(game.turn) ? 2 : 1);
    return this.#columns.some(({ title }) => title.owner)
      ? actions.sort((a, b) => place(a) - place(b))
      : actions;
  }

  /** Accounts for each value: it is a shot, the answer to the last one, a player, an aside, or an error. */
  #gather(values: readonly Value[], shots: RowShots, game: GameSoFar): Action[] {
    const actions: Action[] = [];
    let player: Player | undefined;
    for (const value of values) {
      const found = shots.get(value);
      if (found) {
        actions.push(...firedBy(this.#ownerOf(value.column, game) ?? player, found));
        continue;
      }
      const last = actions.at(-1);
      const refused = last && value.column.role !== 'remark' && parseRefused(value.text);
      if (refused && refused.length === value.text.length) {
        actions[actions.length - 1] = expectingRefusal(last, refused, value.at);
        continue;
      }
      const answer = last?.kind === 'shot' && answerIn(value, last);
      const named = !answer && this.#playerIn(value, game, !last);
      const answersBadShot = last?.kind === 'bad' && value.column.role === 'answer';
      if (answer) actions[actions.length - 1] = withAnswer(last, answer, value);
      else if (named) player = named;
      else if (isLostShot(value, shots)) actions.push(lostShot(value));
      else if (!answersBadShot && !isAside(value, !last)) actions.push(unexpected(value, game.size, last));
    }
    // The player may also be named after the shots.
    return firedBy(player, actions);
  }

  get #hasPlayerColumn(): boolean {
    return this.#columns.some(({ role }) => role === 'player');
  }

  #ownerOf(column: Column, { turn }: GameSoFar): Player | undefined {
    const namesPlayers = this.#named.size === 2 && !this.#hasPlayerColumn;
    return namesPlayers && this.#named.has(column)
      ? this.seats.seatOf(column.title.text, turn)
      : column.title.owner;
  }

  /** A label names a player in any column. Without a title for players, the first name before a shot shows their column. */
  #playerIn({ text, column }: Value, { size, turn }: GameSoFar, isBeforeShots: boolean): Player | undefined {
    const labelled = labelledPlayer(text, size);
    if (labelled) return labelled;
    const isName = isBeforeShots && NAME.test(text) && !answerOf(text) && !isVerb(text);
    if (isName && !endsInCell(text, size) && !this.#hasPlayerColumn) column.role ??= 'player';
    const isPlayer = column.role === 'player' && (NAME.test(text) || SEAT.test(text));
    return isPlayer ? this.seats.seatOf(text, turn) : undefined;
  }
}

/** `fir B7` is a damaged shot, though `Team B7` is a name. */
function endsInCell(text: string, size: Size): boolean {
  const [, letter, number] = / ([a-z])(\d+)$/i.exec(withoutIdentifiers(text)) ?? [];
  return letter !== undefined && isOnGrid(size, cellOf(letter, number!));
}

const ONLY_MISS = /^(?!.*hit).*miss/i;
const AROUND_ANSWER = /^hit(?: and| &|,) |[.!]+$/gi;
const ENDS = /^[a-z]\d\d?-[a-z]\d\d?$/i;

/** What a value says about the shot before it, if that is what it is. */
function answerIn({ text, column, at }: Value, shot: Target): Partial<Target> | undefined {
  const { role, title } = column;
  const word = text.replace(AROUND_ANSWER, '').replace(' ', '-');
  const expected = answerOf(word) ?? (!role || role === 'answer' ? answerOfInitial(word) : undefined);
  if (expected) {
    column.role ??= 'answer';
    // The shot that sinks a ship also hits it.
    if (shot.expected === 'sunk' && expected === 'hit') return { strikes: true };
    return !shot.expected || (shot.expected !== 'miss' && expected === 'sunk') ? { expected } : undefined;
  }
  const truth = truthOf(text);
  if (role === 'sinking') {
    if (truth !== undefined) return truth ? { expected: 'sunk' } : { spares: true };
    // Any other value under `sunk` says which ship sank, by its ends or by its name.
    if (ENDS.test(text)) return { expected: 'sunk', ship: locate(at, () => parseShips(text)[0]) };
    return { expected: 'sunk', shipName: text };
  }
  if (role !== 'answer' || truth === undefined) return undefined;
  return truth === ONLY_MISS.test(title.text) ? { expected: 'miss' } : { strikes: true };
}

/** A row may answer in two columns, such as `hit` and `sunk`. */
function withAnswer(shot: Action & Target, answer: Partial<Target>, { text, at }: Value): Action {
  const rulesOut = (a: Partial<Target>, b: Partial<Target>): boolean | undefined =>
    a.expected === 'miss'
      ? b.strikes || (b.expected && b.expected !== 'miss')
      : a.spares && b.expected === 'sunk';
  return rulesOut(shot, answer) || rulesOut(answer, shot)
    ? bad(`${quoted(text)} contradicts the other answer to ${cellName(shot.cell)}: mend one of them`, at)
    : { ...shot, ...answer };
}

/** Whether a value is surely no shot, answer or player. A number before the shots counts moves or players. */
function isAside(value: Value, isBeforeShots: boolean): boolean {
  const { text, column } = value;
  if (column.role === 'remark' || isTime(value) || isVerb(text)) return true;
  if (!isCount(value)) return false;
  const mayCount = (!column.role || column.role === 'move') && isBeforeShots;
  if (mayCount && (column.index === 0 || Number.parseInt(text, 10) <= 2)) column.role = 'count';
  return column.role === 'count';
}

/** A cell under a title for remarks is no remark if the row has no other shot, or in `A1,B2` under `player,opponent`. */
function isLostShot({ text, column }: Value, shots: RowShots): boolean {
  if (column.role !== 'remark') return false;
  if (shots.size === 0) return /^[a-z]\d\d?$/i.test(text);
  const arePlayers = [...shots.keys()].every((value) => value.column.title.role === 'player');
  return arePlayers && /opponent|defender/i.test(column.title.text) && /\d/.test(text);
}

function lostShot({ text, column, at }: Value): Action {
  const remedy = 'put shots under a title such as "cell" or "player2"';
  return bad(`${quoted(text)} is not fired, as ${quoted(column.title.text)} is for remarks: ${remedy}`, at);
}

function unexpected({ text, column: { role }, at }: Value, size: Size, last: Action | undefined): Action {
  if (role === 'player') return bad(`${quoted(text)} is not one of the two players`, at);
  const isAnswer = role === 'answer' || (!role && last?.kind === 'shot' && !/\d/.test(text));
  if (!isAnswer) return notAMove(text, size, at);
  const why = answerOf(text) ? 'is an answer without a shot' : 'is not an answer: write miss, hit or sunk';
  return bad(`${quoted(text)} ${why}`, at);
}

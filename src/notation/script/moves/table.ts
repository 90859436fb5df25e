// The rows of a table of moves. A title says what to expect in its column, but a value outranks it.
import type { Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { locationIn, quoted } from '../../text.ts';
import { type Action, bad, type GameSoFar, isBad, notAMove, type Target } from './action.ts';
import type { NumberReader } from './numbers.ts';
import { type Column, shotsInRow, type Value } from './row-shots.ts';
import type { Stretch } from './scanner.ts';
import type { Seats } from './seats.ts';
import { answerOf, labelledPlayer, type Title, truthOf } from './vocabulary.ts';

/** What a table puts where it has nothing to say. */
const NO_VALUE = /^(?:-*|n\/?a|nan|none|null)$/i;
/** Letters, with a number at most at the end. */
const NAME = /^[a-z\xc0-\uffff]{2}[a-z\xc0-\uffff_ .'()-]*\d*$/i;
const SEAT = /^[ab012]$/i;
const TIME = /\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d/;
const INITIALS = { m: 'miss', h: 'hit', s: 'sunk' } as const;

/** Learns from its rows what each column holds, so that a damaged value cannot pass for something else. */
export class MoveTable {
  readonly #columns: Column[];
  /** The columns of unknown title in which a shot has started. Two such are the players' own. */
  readonly #named = new Set<Column>();

  constructor(
    titles: readonly Title[],
    private readonly numbers: NumberReader,
    private readonly seats: Seats,
  ) {
    this.#columns = titles.map((title, index) => ({ title, index, role: title.role }));
  }

  actionsIn(fields: readonly Stretch[], game: GameSoFar): Action[] {
    const values = fields
      .map(
        (field, index): Value => ({
          ...field,
          column: this.#columns[index]!,
          at: locationIn(field.line, field.offset),
        }),
      )
      .filter(({ text }) => !NO_VALUE.test(text));
    const shots = shotsInRow(values, game.size, this.numbers);
    for (const [{ column }, found] of shots) {
      if (found.length > 0 && !column.title.role && !this.#has('player')) this.#named.add(column);
    }

    const actions: Action[] = [];
    let player: Player | undefined;
    for (const value of values) {
      const { column } = value;
      const found = shots.get(value);
      const last = actions.at(-1);
      const answer = !found && last?.kind === 'shot' && answerIn(value, last);
      const named = !found && !answer && this.#playerIn(value, game, last === undefined);
      if (found)
        actions.push(
          ...found.map((each) => ({ ...each, player: each.player ?? this.#owner(column, game) ?? player })),
        );
      else if (answer) actions[actions.length - 1] = { ...last, ...answer };
      else if (named) player = named;
      else if (last?.kind === 'bad' && column.role === 'answer') continue;
      else if (!isAside(value, last === undefined)) actions.push(unexpected(value, game.size, last));
    }
    if (
      actions.length === 0 &&
      values.some(({ column }) => column.role !== 'count' && column.role !== 'remark')
    )
      return [bad('this row has no cell to fire at', values[0]!.at)];
    // A player's column may also come after the shot's.
    return actions.map((action) => ({ ...action, player: action.player ?? player }));
  }

  #has(role: Column['role']): boolean {
    return this.#columns.some((column) => column.role === role);
  }

  #owner(column: Column, game: GameSoFar): Player | undefined {
    const isName = this.#named.size === 2 && this.#named.has(column);
    return column.title.owner ?? (isName ? this.seats.seatOf(column.title.text, game.turn) : undefined);
  }

  #playerIn({ text, column }: Value, { size, turn }: GameSoFar, isBeforeShots: boolean): Player | undefined {
    const labelled = labelledPlayer(text, size);
    if (labelled) return labelled;
    if (!column.role && isBeforeShots && NAME.test(text) && !answerOf(text)) column.role = 'player';
    return column.role === 'player' && (NAME.test(text) || SEAT.test(text))
      ? this.seats.seatOf(text, turn)
      : undefined;
  }
}

/** What a value says about the shot before it, if that is what it is. */
function answerIn({ text, column }: Value, shot: Target): Partial<Target> | undefined {
  const { role } = column;
  if (role === 'sinking') return truthOf(text) === 'no' || text === 'miss' ? {} : { expected: 'sunk' };
  const initial =
    !role || role === 'answer' ? INITIALS[text.toLowerCase() as keyof typeof INITIALS] : undefined;
  const expected = answerOf(text.replace(/^hit(?: and| &|,) |!+$/gi, '')) ?? initial;
  if (expected && (!shot.expected || (shot.expected === 'hit' && expected === 'sunk'))) {
    column.role ??= 'answer';
    return { expected };
  }
  const truth = role === 'answer' && !shot.expected ? truthOf(text) : undefined;
  return (
    truth &&
    ((truth === 'yes') !== /miss/i.test(column.title.text) ? { strikes: true } : { expected: 'miss' })
  );
}

/** Whether a value is surely no shot, answer or player. */
function isAside({ text, column }: Value, isBeforeShots: boolean): boolean {
  const { role, index } = column;
  if (role === 'remark' || TIME.test(text)) return true;
  if (!/^\d+[.)]?$/.test(text)) return false;
  const isCount =
    role === 'count' ||
    ((!role || role === 'move') && isBeforeShots && (index === 0 || Number.parseInt(text, 10) <= 2));
  if (isCount) column.role = 'count';
  return isCount;
}

function unexpected({ text, column: { role }, at }: Value, size: Size, last: Action | undefined): Action {
  if (role === 'player') return bad(`${quoted(text)} is not one of the two players`, at);
  const isAnswer = role === 'answer' || (!role && last !== undefined && !isBad(last) && !/\d/.test(text));
  if (!isAnswer) return notAMove(text, size, at);
  const why = last ? 'is not an answer: write miss, hit or sunk' : 'is an answer without a shot';
  return bad(`${quoted(text)} ${why}`, at);
}

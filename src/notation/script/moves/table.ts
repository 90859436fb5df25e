// The rows of a table of moves. A title says what to expect in its column, but a value outranks it.

import { opponent, type Player } from '../../../engine/players.ts';
import { locationIn } from '../../text.ts';
import type { Title } from '../../titles.ts';
import { answerOf } from '../../vocabulary.ts';
import { type Action, bad, firedBy, type GameSoFar } from './action.ts';
import {
  answerIn,
  answersLead,
  type Column,
  columnsOf,
  isIgnored,
  unexpected,
  type Value,
} from './columns.ts';
import type { NumberReader } from './numbers.ts';
import { type RowShots, shotsInRow } from './row-shots.ts';
import type { Stretch } from './scanner.ts';
import type { Seats } from './seats.ts';
import { isVerb, labelledPlayer } from './vocabulary.ts';

/** What a table puts where it has nothing to say. */
const NO_VALUE = /^(?:-*|n\/?a|nan|none|null)$/i;
/** Letters, with a number at most at the end. */
const NAME = /^[a-z\xc0-\uffff]{2}[a-z\xc0-\uffff_ .'()-]*\d*$/i;
const SEAT = /^[ab012]$/i;

export class MoveTable {
  readonly #columns: readonly Column[];
  readonly #answersLead: boolean;
  /** The columns of unknown title in which a shot has started. If there are two, their titles are names. */
  readonly #named = new Set<Column>();

  constructor(
    titles: readonly Title[],
    private readonly numbers: NumberReader,
    private readonly seats: Seats,
  ) {
    this.#columns = columnsOf(titles);
    this.#answersLead = answersLead(this.#columns);
  }

  actionsIn(fields: readonly Stretch[], game: GameSoFar): Action[] {
    const values = fields.flatMap((field, index): Value[] => {
      const at = locationIn(field.line, field.offset);
      return NO_VALUE.test(field.text) ? [] : [{ ...field, column: this.#columns[index]!, at }];
    });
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
      const answer = last?.kind === 'shot' && answerIn(value, last);
      const named = !answer && this.#playerIn(value, game, !last);
      const answersBadShot = last?.kind === 'bad' && value.column.role === 'answer';
      if (answer) actions[actions.length - 1] = { ...last, ...answer };
      else if (named) player = named;
      else if (!answersBadShot && !isIgnored(value, !last)) actions.push(unexpected(value, game.size, last));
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

  #playerIn({ text, column }: Value, { size, turn }: GameSoFar, isBeforeShots: boolean): Player | undefined {
    const labelled = labelledPlayer(text, size);
    if (labelled) return labelled;
    const isName = isBeforeShots && NAME.test(text) && !answerOf(text) && !isVerb(text);
    if (isName && !this.#hasPlayerColumn) column.role ??= 'player';
    const isPlayer = column.role === 'player' && (NAME.test(text) || SEAT.test(text));
    return isPlayer ? this.seats.seatOf(text, turn) : undefined;
  }
}

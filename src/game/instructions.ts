// What a line asks of a battle, whether the line was typed, piped or saved.

import { type Cell, sameCell } from '../engine/grid.ts';
import type { FireOrder } from '../engine/move.ts';
import { fail, type Location, ProblemError, problem } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import type { Rules } from '../engine/rules.ts';
import { answersOf } from '../engine/rules.ts';
import { isOutcome, type OutcomeLine } from '../notation/script/directive.ts';
import type { Action, Target } from '../notation/script/moves/action.ts';
import type { Statement } from '../notation/script/statement.ts';
import { statedAnswer } from './expectations.ts';

export type Instruction =
  | Action
  /** A script expects that a player has won, or a record says that one cheated. */
  | (OutcomeLine & { readonly at: Location })
  /** Takes a cell out of a volley that is not yet fired: the one named, or else the latest. */
  | { readonly kind: 'undo'; readonly cell?: Cell; readonly at: Location }
  /** Says something in its turn, such as why the rest of a line is not played. */
  | { readonly kind: 'note'; readonly text: string; readonly at?: undefined }
  /** No more cells will come. A volley that is short is fired if it wins; see `Volley.mayWinShort`. */
  | { readonly kind: 'no-more-cells'; readonly mayWin?: true; readonly at?: undefined };

export const LATE_SETTING = 'settings must come before the first ship or move';

/** The instructions of a line in a game under way. What cannot be read becomes a `bad` instruction. */
export function instructionsIn(statement: Statement, { rules, turn }: PublicGame): Instruction[] {
  const { at } = statement;
  if (statement.kind === 'words') return orBad(at, () => statement.asMoves({ size: rules.size, turn }));
  if (isOutcome(statement)) return [statement];
  const late =
    statement.kind === 'ships'
      ? problem('fleet', `player ${statement.player} has ships already`, at)
      : problem('syntax', LATE_SETTING, at);
  return [{ kind: 'bad', at, problem: late }];
}

/** Turns a failure to read into `bad` instructions, after which a script may keep going. */
export function orBad(at: Location, read: () => Instruction[]): Instruction[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return error.problems.map((problem) => ({ kind: 'bad', at, problem }));
  }
}

/** The cells of one turn, collected until there are enough to fire. */
export class Volley {
  #targets: Target[] = [];
  #hinted: readonly Cell[] = [];

  constructor(private readonly rules: Rules) {}

  get targets(): readonly Target[] {
    return this.#targets;
  }

  get cells(): Cell[] {
    return this.#targets.map(({ cell }) => cell);
  }

  /** A record leaves out the shots that a winning volley never fired. Its last shot then says what a last one does. */
  get mayWinShort(): boolean {
    return this.#targets.at(-1)?.expected === (answersOf(this.rules) === 'hits' ? 'hit' : 'sunk');
  }

  /** With the answers that the line states. They count only where the enemy's fleet is not here to answer. */
  get order(): FireOrder {
    const stated = this.#targets.flatMap((target) => statedAnswer(target, this.rules) ?? []);
    const isHinted = ({ cell, hinted }: Target): boolean =>
      hinted === true || this.#hinted.some((each) => sameCell(each, cell));
    return {
      kind: 'fire',
      cells: this.cells,
      answers: stated.length > 0 ? stated : undefined,
      hinted: this.#targets.some(isHinted),
      advised: this.#hinted.length > 0 || this.#targets.some(({ advised }) => advised),
    };
  }

  add(target: Target): void {
    this.#targets.push(target);
  }

  takeBack(cell = this.cells.at(-1)): void {
    const kept = this.#targets.filter((target) => !cell || !sameCell(target.cell, cell));
    if (kept.length === this.#targets.length) {
      fail('syntax', 'only a cell of a volley that is not yet fired can be taken back');
    }
    this.#targets = kept;
  }

  /** A shot at one of these cells follows the coach. */
  noteHint(cells: readonly Cell[]): void {
    this.#hinted = [...this.#hinted, ...cells];
  }
}

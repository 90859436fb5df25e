// What a line asks of a battle, whether the line was typed, piped or saved; and what it expects in return.

import { type Cell, cellName, sameCell } from '../engine/grid.ts';
import { type FireOrder, type Move, shotsOf } from '../engine/move.ts';
import { fail, type Location, type Problem, ProblemError, problem } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { PRESETS, type Rules, withoutLengths } from '../engine/rules.ts';
import { shipLength } from '../engine/ship.ts';
import { type Answer, answerName } from '../engine/view.ts';
import { listed } from '../engine/words.ts';
import { isOutcome, type OutcomeLine } from '../notation/script/directive.ts';
import type { Action, Target } from '../notation/script/moves/action.ts';
import type { Statement } from '../notation/script/statement.ts';
import { namedLength } from '../notation/ship/vocabulary.ts';
import { quoted } from '../notation/text.ts';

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

  get targets(): readonly Target[] {
    return this.#targets;
  }

  get cells(): Cell[] {
    return this.#targets.map(({ cell }) => cell);
  }

  /** A record leaves out the shots that a winning volley never fired. Its last shot then says "sunk". */
  get mayWinShort(): boolean {
    return this.#targets.at(-1)?.expected === 'sunk';
  }

  /** With the answers that the line states. They count only where the enemy's fleet is not here to answer. */
  get order(): FireOrder {
    const stated = this.#targets.flatMap((target) => statedAnswer(target) ?? []);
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

/** A line that says only "sunk" means a ship of that one cell. */
function statedAnswer({ cell, expected, ship = { from: cell, to: cell } }: Target): Answer | undefined {
  if (expected === 'sunk') return { cell, result: expected, ship };
  return expected && { cell, result: expected };
}

/** Throws `expectation` for each shot that was answered otherwise than its line says. */
export function assertExpected(targets: readonly Target[], move: Move, { fleet }: Rules): void {
  const shots = shotsOf(move);
  const failed = targets.flatMap(
    (target, index) =>
      failedExpectation(target, shots[index]) ?? wrongName(target, shots[index], fleet) ?? [],
  );
  if (failed.length > 0) throw new ProblemError(failed);
}

function failedExpectation(target: Target, shot: Answer | undefined): Problem | undefined {
  const { cell, expected, strikes, ship, at } = target;
  if (strikes && shot?.result === 'miss') {
    return problem('expectation', `expected a hit at ${cellName(cell)}, but it was a miss`, at);
  }
  if (!expected) return undefined;
  const wanted = answerName({ cell, result: expected, ship });
  const actual = !shot ? 'not fired, as the game was over' : ship ? answerName(shot) : shot.result;
  if (wanted === actual) return undefined;
  return problem('expectation', `expected "${wanted}" at ${cellName(cell)}, but it was ${actual}`, at);
}

function wrongName(
  { cell, shipName, at }: Target,
  shot: Answer | undefined,
  fleet: Rules['fleet'],
): Problem | undefined {
  if (!shipName || !shot?.ship) return undefined;
  const [lengths, actual] = [lengthsCalled(shipName, fleet), shipLength(shot.ship)];
  if (lengths.length === 0 || lengths.includes(actual)) return undefined;
  const wanted = `the ${quoted(shipName)}, of ${listed(lengths.map(String), 'or')} cells,`;
  return problem(
    'expectation',
    `expected ${wanted} to sink at ${cellName(cell)}, but that ship has ${actual}`,
    at,
  );
}

/**
 * The lengths that a ship of this name can have in a fleet, or none if the name does not tell. The usual names hold
 * only for the standard fleet and its parts: among ten ships, a Submarine may be 1 long and a Battleship 5.
 */
function lengthsCalled(name: string, fleet: Rules['fleet']): number[] {
  if (withoutLengths(fleet, PRESETS.standard.fleet).length > 0) return [];
  const usual = namedLength(name);
  // In the edition with a Patrol Boat, the Destroyer is 3 long.
  const lengths = usual === 2 && !/patrol/i.test(name) ? [2, 3] : usual ? [usual] : [];
  return lengths.filter((length) => fleet.includes(length));
}

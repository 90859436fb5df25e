// What a script expects: answers, refusals and a winner. An answer is checked where the enemy's fleet is here,
// and believed elsewhere.

import { cellName } from '../engine/grid.ts';
import { type Move, shotsOf } from '../engine/move.ts';
import type { Player } from '../engine/players.ts';
import { fail, ProblemError, problem } from '../engine/problem.ts';
import { answersOf, PRESETS, type Rules, withoutLengths } from '../engine/rules.ts';
import { shipLength } from '../engine/ship.ts';
import { kindNamed } from '../engine/ship-names.ts';
import { type Answer, answerName } from '../engine/view.ts';
import { listed } from '../engine/words.ts';
import type { Target } from '../notation/script/moves/action.ts';
import type { ExpectedRefusal } from '../notation/script/refused.ts';
import { namedLength } from '../notation/ship/vocabulary.ts';
import { quoted } from '../notation/text.ts';

/** What the line says of a shot, as the rules would tell it. Under `cells`, a bare "sunk" means a ship of that one cell. */
export function statedAnswer(
  { cell, expected: result, ship, shipName, length }: Target,
  rules: Rules,
): Answer | undefined {
  const rule = answersOf(rules);
  if (!result || result === 'miss') return result && { cell, result };
  if (rule === 'cells')
    return result === 'hit' ? { cell, result } : { cell, result, ship: ship ?? { from: cell, to: cell } };
  const kind = shipName ? (kindNamed(rules, shipName) ?? { name: shipName }) : { length };
  return {
    cell,
    result,
    ...(ship && { ship }),
    ...kind,
    ...(rule === 'lengths' && result === 'sunk' && { name: undefined }),
  };
}

export interface ExpectationCounts {
  readonly checked: number;
  readonly failed: number;
}

/** Checks the expectations of one game, and counts them. Each check throws `expectation` if it fails. */
export class Expectations implements ExpectationCounts {
  checked = 0;
  failed = 0;

  checkAnswers(targets: readonly Target[], move: Move, rules: Rules): void {
    const shots = shotsOf(move);
    const failures = targets.flatMap((target, index) => {
      const message = wrongResult(target, shots[index]) ?? wrongShip(target, shots[index]!, rules);
      if (hasAnswer(target)) this.#count(message !== undefined);
      return message ? problem('expectation', message, target.at) : [];
    });
    if (failures.length > 0) throw new ProblemError(failures);
  }

  /** A shot that is refused cannot have the answer that its line gives. The refusal itself is the error. */
  noteRefused(target: Target): void {
    if (hasAnswer(target)) this.#count(true);
  }

  /** `what` names the move or the ship. */
  checkRefusal(what: string, { code }: ExpectedRefusal, refusal: ProblemError | undefined): void {
    const hasFailed = !refusal || (code !== undefined && code !== refusal.code);
    this.#count(hasFailed);
    if (!hasFailed) return;
    const outcome = refusal
      ? `it was refused as ${refusal.code}: ${refusal.problems[0]!.message}`
      : 'it is legal';
    fail('expectation', `expected ${what} to be refused${code ? ` as ${code}` : ''}, but ${outcome}`);
  }

  checkWinner(expected: Player, winner: Player | undefined): void {
    this.#count(winner !== expected);
    if (winner === expected) return;
    const outcome = winner ? `player ${winner} won` : 'the game is not over';
    fail('expectation', `expected player ${expected} to win, but ${outcome}`);
  }

  #count(hasFailed: boolean): void {
    this.checked++;
    this.failed += Number(hasFailed);
  }
}

function hasAnswer({ expected, strikes, spares }: Target): boolean {
  return Boolean(expected || strikes || spares);
}

function wrongResult(
  { cell, expected, strikes, spares, ship }: Target,
  shot: Answer | undefined,
): string | undefined {
  if (strikes && shot?.result === 'miss') return `expected a hit at ${cellName(cell)}, but it was a miss`;
  if (spares && shot?.result === 'sunk') return `expected no sinking at ${cellName(cell)}, but a ship sank`;
  if (!expected) return undefined;
  const wanted = answerName({ result: expected, ship });
  const actual = !shot ? 'not fired, as the game was over' : ship ? answerName(shot) : shot.result;
  return wanted === actual ? undefined : `expected "${wanted}" at ${cellName(cell)}, but it was ${actual}`;
}

/** For a line with the right result, which also gives a ship's name or length. */
function wrongShip({ cell, shipName, length }: Target, shot: Answer, rules: Rules): string | undefined {
  if (!shipName && !length) return undefined;
  const told = shot.ship ? shipLength(shot.ship) : shot.length;
  if (shipName && !shot.name && told) {
    const lengths = lengthsCalled(shipName, rules.fleet);
    if (lengths.length === 0 || lengths.includes(told)) return undefined;
    const wanted = `the ${quoted(shipName)}, of ${listed(lengths.map(String), 'or')} cells,`;
    return `expected ${wanted} to sink at ${cellName(cell)}, but that ship has ${told}`;
  }
  // Other programs' logs name the ship on a hit, whatever the rules.
  if (!told && answersOf(rules) === 'cells') return undefined;
  if (shipName ? shipName.toLowerCase() === shot.name?.toLowerCase() : length === told) return undefined;
  const wanted = answerName({ result: shot.result, name: shipName, length });
  const actual = told ? `it was ${answerName(shot)}` : `"answers ${answersOf(rules)}" does not tell that`;
  return `expected "${wanted}" at ${cellName(cell)}, but ${actual}`;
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

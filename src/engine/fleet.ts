import { type Cell, sameCell } from './grid.ts';
import { assertLayout } from './layouts/judge.ts';
import { fail } from './problem.ts';
import type { Rules } from './rules.ts';
import { answersOf } from './rules.ts';
import { covers, type Ship, sameShip, shipCells, shipLength, shipName } from './ship.ts';
import type { ShipKind } from './ship-names.ts';
import { shipKinds } from './ship-names.ts';
import { type Answer, isUntried, sinksAll, stateOf, type View } from './view.ts';

/** One side's ships: a game's only secret. Each `view` here is what the enemy knows of them. */
export class Fleet {
  readonly #relocations = new Map<number, readonly Ship[]>();
  #ships: readonly Ship[];

  /** Throws unless the ships are a legal fleet. */
  constructor(
    rules: Rules,
    readonly placed: readonly Ship[],
  ) {
    assertLayout(rules, placed);
    this.#ships = placed;
  }

  /** Where the ships are now. */
  get ships(): readonly Ship[] {
    return this.#ships;
  }

  /** Where each `randomize` put the ships, by the index of that move. */
  get relocations(): ReadonlyMap<number, readonly Ship[]> {
    return this.#relocations;
  }

  /** The true answers to shots at untried cells. They stop with the last ship. */
  answer(view: View, cells: readonly Cell[]): Answer[] {
    const answers: Answer[] = [];
    const isHit = (part: Cell): boolean =>
      stateOf(view, part) === 'hit' || answers.some(({ cell }) => sameCell(cell, part));
    for (const cell of cells) {
      if (sinksAll(view, answers)) break;
      const ship = this.#ships.find((each) => covers(each, cell));
      const sinks = ship && shipCells(ship).every((part) => sameCell(part, cell) || isHit(part));
      answers.push(
        ship ? tell(view, answers, { cell, result: sinks ? 'sunk' : 'hit' }, ship) : { cell, result: 'miss' },
      );
    }
    return answers;
  }

  /** Moves the ships there, if every answer so far stays true. */
  relocate(view: View, ships: readonly Ship[], moveIndex: number): void {
    assertLayout(view.rules, ships);
    const firedAtOnlyIn = (these: readonly Ship[], those: readonly Ship[]): Ship | undefined =>
      these.find((ship) => !isUntried(view, ship) && !those.some((other) => sameShip(ship, other)));
    const left = firedAtOnlyIn(this.#ships, ships);
    if (left) fail('fleet', `${shipName(left)} has been hit, and cannot move`);
    const arrived = firedAtOnlyIn(ships, this.#ships);
    if (arrived) fail('fleet', `a ship cannot move to ${shipName(arrived)}, where a shot has fallen`);
    this.#ships = ships;
    this.#relocations.set(moveIndex, ships);
  }
}

/** As much of the truth about a shot at this ship as the rules tell. `volley` has the answers that are not yet in the view. */
function tell({ rules, struck = [] }: View, volley: readonly Answer[], truth: Answer, ship: Ship): Answer {
  const { cell, result } = truth;
  switch (answersOf(rules)) {
    case 'cells':
      return result === 'sunk' ? { cell, result, ship } : truth;
    case 'names':
      return { cell, result, name: nameFor(rules, ship, [...struck, ...volley]), length: shipLength(ship) };
    case 'lengths':
      return result === 'sunk' ? { cell, result, length: shipLength(ship) } : truth;
    case 'hits':
      return { cell, result: 'hit' };
  }
}

/** Ships of one length take their names in the order in which they are first hit, so a name gives nothing else away. */
function nameFor(rules: Rules, ship: Ship, earlier: readonly Answer[]): string {
  const isUnused = ({ name, length }: ShipKind): boolean =>
    length === shipLength(ship) && !earlier.some((answer) => answer.name === name);
  return earlier.find(({ cell }) => covers(ship, cell))?.name ?? shipKinds(rules).find(isUnused)!.name;
}

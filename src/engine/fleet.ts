import { type Cell, sameCell } from './grid.ts';
import { assertLayout } from './layouts/judge.ts';
import { fail } from './problem.ts';
import type { Rules } from './rules.ts';
import { covers, type Ship, sameShip, shipCells, shipName } from './ship.ts';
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
      answers.push(sinks ? { cell, result: 'sunk', ship } : { cell, result: ship ? 'hit' : 'miss' });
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

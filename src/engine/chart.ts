import { type Cell, cellIndex } from './grid.ts';
import { answersOf, type Rules } from './rules.ts';
import { type Ship, shipAround, shipCells, shipLength } from './ship.ts';
import { type Answer, cellsIn, cellsNamed, type Result, sinksAll, type View } from './view.ts';
import { provedWrecks } from './wrecks.ts';

/** A view that is kept up to date from the answers. */
export class Chart implements View {
  readonly cells: (Result | 'untried')[];
  readonly sunk: Ship[] = [];
  readonly afloat: number[];
  declare readonly struck?: Answer[];

  constructor(readonly rules: Rules) {
    this.cells = Array(rules.size.columns * rules.size.rows).fill('untried');
    this.afloat = [...rules.fleet];
    if (answersOf(rules) !== 'cells') this.struck = [];
  }

  static copyOf({ rules, cells, sunk, afloat, struck }: View): Chart {
    const copies = { cells: [...cells], sunk: [...sunk], afloat: [...afloat] };
    return Object.assign(new Chart(rules), copies, struck && { struck: [...struck] });
  }

  /** Takes an answer that `assertAnswers` would pass. */
  mark(answer: Answer): void {
    const { cell, result, ship, name, length } = answer;
    this.cells[cellIndex(this.rules.size, cell)] = result;
    if (result !== 'miss') this.struck?.push(answer);
    if (result === 'sunk') this.afloat.splice(this.afloat.indexOf(ship ? shipLength(ship) : length!), 1);
    if (ship) this.#addWreck(ship);
    else if (name && result === 'sunk') this.#addWreck(shipAround(cellsNamed(this, name)));
    else if (answersOf(this.rules) === 'lengths') {
      const { ships, cells } = provedWrecks(this);
      for (const wreck of ships) this.#addWreck(wreck);
      this.#markSunk(cells);
    } else if (answersOf(this.rules) === 'hits' && sinksAll(this, [])) {
      this.afloat.length = 0;
      this.#markSunk(cellsIn(this, 'hit'));
    }
  }

  #addWreck(ship: Ship): void {
    this.sunk.push(ship);
    this.#markSunk(shipCells(ship));
  }

  #markSunk(cells: readonly Cell[]): void {
    for (const cell of cells) this.cells[cellIndex(this.rules.size, cell)] = 'sunk';
  }
}

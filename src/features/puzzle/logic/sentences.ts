// How the coach says a deduction or a contradiction. Cells are named, and never left or right, so that the words hold
// whichever way the screen turns the grid.

import { type Cell, cellName } from '../../../engine/grid.ts';
import { fleetCells } from '../../../engine/rules.ts';
import { shipCells, shipName } from '../../../engine/ship.ts';
import { capitalised, listed, listedBriefly, plural } from '../../../engine/words.ts';
import type { Fault } from './faults.ts';
import { axisName, cellsAlong, lineName } from './puzzle.ts';
import type { Run, Shape, Sheet } from './sheet.ts';
import type { DeadEnd } from './solver.ts';
import type { Supposition } from './suppositions.ts';
import type { Reason } from './techniques.ts';

interface Settled {
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
}

/** Why a supposition is false: its steps end in a fault, or else every case that is left does. */
export interface Proof {
  readonly steps: readonly (Settled & { readonly text: string })[];
  readonly fault?: Fault;
  cases: number;
  /** How the first of the cases end. */
  readonly deadEnds: DeadEnd[];
}

/** Someone who only hears the sentence needs every cell, but on a large grid a step can settle hundreds. */
const MOST_NAMED = 20;

function cellList(cells: readonly Cell[], conjunction = 'and'): string {
  return (cells.length > MOST_NAMED ? listedBriefly : listed)(cells.map(cellName), conjunction);
}

/** `B1 is a ship cell, and A2 and C2 are water`. */
function conclusion({ ship, water }: Settled): string {
  const clause = (cells: readonly Cell[], one: string, many: string): string[] =>
    cells.length === 0 ? [] : [`${cellList(cells)} ${cells.length === 1 ? one : many}`];
  return [
    ...clause(ship, 'is a ship cell', 'are ship cells'),
    ...clause(water, 'is water', 'are water'),
  ].join(', and ');
}

function shipsOf(length: number, count = 1): string {
  const ships = count === 1 ? 'ship' : 'ships';
  return length === 1 ? `one-cell ${ships}` : `${ships} of ${length}`;
}

/** Speaks of a sheet as it was before the deduction. */
export class Sentences {
  constructor(
    private readonly sheet: Sheet,
    private readonly letteredRows: boolean,
  ) {}

  reason(reason: Reason, settled: Settled): string {
    const so = `so ${conclusion(settled)}.`;
    const { lengths } = this.sheet.census;
    switch (reason.technique) {
      case 'given-part':
        return `${this.#shape(reason.shape)}, ${so}`;
      case 'no-touching':
        return `No other ship may touch ${this.#run(reason.run)}, even at a corner, ${so}`;
      case 'full-line':
        return this.#total(reason.line) === 0
          ? `${capitalised(this.#line(reason.line))} has no ship cells, so it is all water.`
          : `${capitalised(this.#line(reason.line))} has its ${this.#shipCells(reason.line)}, so the rest is water.`;
      case 'last-cells':
        return `${capitalised(this.#line(reason.line))} has just enough room for its ${this.#shipCells(reason.line)}, ${so}`;
      case 'middle':
        return `${this.#run(reason.run)} is the middle of a ship, which can only lie along ${this.#line(reason.run.line)}, ${so}`;
      case 'fleet-found':
        return 'Every ship is found, so the rest is water.';
      case 'lone-cell':
        return `A cell with water on all sides could hold only a one-cell ship, and none is left, ${so}`;
      case 'cannot-grow':
        return reason.run.length === lengths[0]
          ? `${this.#run(reason.run)} is as long as the longest ship left, ${so}`
          : `Joining ${this.#run(reason.run)} to the next ship cell would make a ship longer than any that is left, ${so}`;
      case 'must-grow':
        return `No ${shipsOf(reason.run.length)} is left, and ${this.#run(reason.run)} can grow only one way, ${so}`;
      case 'hidden-totals':
        return `The totals that are shown leave ${settled.ship.length > 0 ? 'a ship cell for every free cell' : 'no more ship cells'} in the ${this.#axis(reason.line)}s with a hidden total, ${so}`;
      case 'only-place':
        return `${capitalised(this.#shipsLeft(reason.places[0]!.length))} can lie only at ${this.#places(reason.places, 'and')}, ${so}`;
      case 'no-fit':
        return `Nothing that is left of the fleet (lengths ${listed(lengths)}) fits over ${cellList(settled.water)}, so that is water.`;
      case 'piece-overlap':
        return `To leave every line room for its total, the ship at ${this.#run(reason.run)} must be ${this.#places(reason.places)}. ${this.#whichever(reason.places, settled)}`;
      case 'ship-overlap':
        return `To leave every line room for its total, ${this.#shipsLeft(reason.places[0]!.length)} must lie at ${this.#places(reason.places)}. ${this.#whichever(reason.places, settled)}`;
      case 'line-overlap':
        return `However ${this.#line(reason.line)} gets its ${this.#shipCells(reason.line)}, with the ships left and room in the lines beside it, ${conclusion(settled)}.`;
      case 'crowding':
        return `The water around any ship over ${cellList(settled.water, 'or')} would leave a line too little room for its total, so that is water.`;
    }
  }

  /** Where a person should look, to find the deduction by themselves. */
  place(reason: Reason, { ship, water }: Settled): { place: string; focus: Cell[] } {
    const { lines } = this.sheet;
    const run = 'run' in reason ? reason.run : 'shape' in reason ? reason.shape.at : undefined;
    if (run) return { place: this.#run(run), focus: shipCells(lines.shipOf(run)) };
    if ('places' in reason)
      return { place: `the room for ${this.#shipsLeft(reason.places[0]!.length)}`, focus: [] };
    const [cell] = [...ship, ...water];
    const line = 'line' in reason ? reason.line : lines.runAt(cell!).line;
    const place = 'line' in reason ? this.#line(line) : `what can still lie in ${this.#line(line)}`;
    return { place, focus: cellsAlong(lines.puzzle.size, lines.gridLine(line)) };
  }

  /** As a clause. */
  fault(fault: Fault): string {
    switch (fault.fault) {
      case 'unbalanced': {
        const { lines } = this.sheet;
        const sums = `add up to ${lines.shownIn(lines.unbalanced!)}, but the fleet has ${plural(fleetCells(lines.puzzle.fleet), 'cell')}`;
        return `the totals of the ${this.#axis(fault.line)}s ${sums}`;
      }
      case 'overfull':
        return `${this.#line(fault.line)} has more than its ${this.#shipCells(fault.line)}`;
      case 'starved':
        return `${this.#line(fault.line)} has no room for its ${this.#shipCells(fault.line)}`;
      case 'unfillable':
        return `the ships left cannot give ${this.#line(fault.line)} its ${this.#shipCells(fault.line)}`;
      case 'touching':
        return `${this.#run(fault.run)} touches another ship at a corner`;
      case 'misshapen':
        return `${this.#run(fault.shape.at)} cannot have the shape that is given`;
      case 'too-long':
        return `no ship is left that is long enough for ${this.#run(fault.run)}`;
      case 'surplus':
        return `there are too many ${shipsOf(fault.run.length, 2)}, such as ${this.#run(fault.run)}`;
      case 'dead-end':
        return `no ship that is left fits over ${this.#run(fault.run)}`;
      case 'no-place':
        return `there is no room for ${this.#shipsLeft(fault.length)}`;
    }
  }

  supposition({ cell, mark }: Supposition, proof: Proof): { text: string; place: string; chain: string[] } {
    const { steps, fault, cases, deadEnds } = proof;
    const name = cellName(cell);
    const [supposed, truth] = mark === 'ship' ? ['a ship cell', 'water'] : ['water', 'a ship cell'];
    const ships = steps.flatMap(({ ship }) => ship);
    const forced = ships.length > 0 ? `${conclusion({ ship: ships, water: [] })}, and then ` : '';
    const ending = fault
      ? this.fault(fault)
      : `every way to go on placing the ships fails, in ${plural(cases, 'case')}`;
    const untold = cases > deadEnds.length ? [`Those are the first ${deadEnds.length} cases.`] : [];
    return {
      text: `Suppose that ${name} is ${supposed}. It follows that ${forced}${ending}. So ${name} is ${truth}.`,
      place: `what would follow if ${name} were ${supposed}`,
      chain: [
        ...steps.map(({ text }) => text),
        `Now ${ending}.`,
        ...deadEnds.map((each) => this.#deadEnd(each)),
        ...untold,
      ],
    };
  }

  #deadEnd({ path, sheet, fault }: DeadEnd): string {
    const ships = `${path.length === 1 ? 'a ship' : 'ships'} at ${listed(path.map((place) => this.#run(place)))}`;
    const ending = fault
      ? new Sentences(sheet, this.letteredRows).fault(fault)
      : 'another ship must lie where one has already failed';
    return `With ${ships}, it follows that ${ending}.`;
  }

  #line(line: number): string {
    return lineName(this.sheet.lines.gridLine(line), this.letteredRows);
  }

  #axis(line: number): string {
    return axisName(this.sheet.lines.gridLine(line), this.letteredRows);
  }

  #total(line: number): number {
    return this.sheet.lines.totals[line]!;
  }

  #shipCells(line: number): string {
    return plural(this.#total(line), 'ship cell');
  }

  #run(run: Run): string {
    return shipName(this.sheet.lines.shipOf(run));
  }

  #places(places: readonly Run[], conjunction = 'or'): string {
    return listedBriefly(
      places.map((place) => this.#run(place)),
      conjunction,
    );
  }

  #whichever(places: readonly Run[], settled: Settled): string {
    return `${['So', 'Either way,'][places.length - 1] ?? 'In each case,'} ${conclusion(settled)}.`;
  }

  /** `the ship of 4`, `the last ship of 3`, `the 2 ships of 2`. */
  #shipsLeft(length: number): string {
    const left = this.sheet.census.left[length]!;
    const last = left < this.sheet.lines.fleet[length]! ? 'last ' : '';
    return `the ${last}${left > 1 ? `${left} ` : ''}${shipsOf(length, left)}`;
  }

  #shape({ part, at }: Shape): string {
    const what =
      part === 'single' ? 'a one-cell ship' : `the end of a ship that lies along ${this.#line(at.line)}`;
    return `${this.#run(at)} is ${what}`;
  }
}

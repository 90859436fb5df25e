// Solves a puzzle a step at a time, as a person would. It is given only the puzzle and what is marked so far.

import type { Cell } from '../../../engine/grid.ts';
import type { Fault } from './faults.ts';
import type { Grade, Mark, Puzzle } from './puzzle.ts';
import { type Proof, Sentences } from './sentences.ts';
import { Sheet } from './sheet.ts';
import { type DeadEnd, Search } from './solver.ts';
import { opposite, refuteSomething, type Supposition, supposing } from './suppositions.ts';
import { deduceOnce, finishes } from './techniques.ts';

const MOST_CASES_TOLD = 50;

export interface Step {
  readonly technique: string;
  readonly text: string;
  /** Where to look, in words that do not give the deduction away, and as cells. */
  readonly place: string;
  readonly focus: readonly Cell[];
  /** The cells that the step settles. */
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
  /** For a supposition: what follows from it, a sentence a step, up to the contradiction or that of each case. */
  readonly chain?: readonly string[];
}

/** The easiest grade whose techniques finish the puzzle, which must have exactly one solution. */
export function gradePuzzle(puzzle: Puzzle): Grade {
  const sheet = Sheet.of(puzzle);
  return (['easy', 'medium', 'hard'] as const).find((grade) => finishes(sheet, grade)) ?? 'expert';
}

/** The steps that settle every cell of a puzzle with one solution. With any other, they stop short. */
export function explainPuzzle(puzzle: Puzzle): Step[] {
  return new Coach(Sheet.of(puzzle)).steps();
}

function allOf(next: () => Step | undefined): Step[] {
  const steps: Step[] = [];
  for (let step = next(); step; step = next()) steps.push(step);
  return steps;
}

/** It marks each step on its sheet. */
export class Coach {
  /** Set once deduction has come upon a contradiction. */
  fault?: Fault;

  constructor(
    private readonly sheet: Sheet,
    private readonly letteredRows = false,
  ) {}

  next(): Step | undefined {
    const step = this.#deduction();
    if (step || this.fault || this.sheet.isFull) return step;
    const refuted = refuteSomething(this.sheet);
    return refuted && this.#supposition(refuted);
  }

  steps(): Step[] {
    return allOf(() => this.next());
  }

  /** The steps up to the first supposition. */
  deductions(): Step[] {
    return allOf(() => this.#deduction());
  }

  /** The fault as a clause, such as "row 3 has more than its 2 ship cells". */
  get contradiction(): string | undefined {
    const { sheet, letteredRows, fault } = this;
    return fault ? new Sentences(sheet, letteredRows).fault(fault) : undefined;
  }

  #deduction(): Step | undefined {
    const { sheet } = this;
    const before = sheet.copy();
    const finding = deduceOnce(sheet);
    if (!finding || 'fault' in finding) {
      this.fault = finding;
      return undefined;
    }
    const unknown = before.unknownCells();
    const marked = (mark: Mark): Cell[] => unknown.filter((cell) => sheet.markOf(cell) === mark);
    const settled = { ship: marked('ship'), water: marked('water') };
    const sentences = new Sentences(before, this.letteredRows);
    const { technique } = finding;
    return {
      technique,
      text: sentences.reason(finding, settled),
      ...sentences.place(finding, settled),
      ...settled,
    };
  }

  #supposition(refuted: Supposition): Step {
    const { cell, mark } = refuted;
    const supposed = supposing(this.sheet, refuted);
    const inner = new Coach(supposed, this.letteredRows);
    const proof: Proof = { steps: inner.deductions(), fault: inner.fault, deadEnds: [], cases: 0 };
    const note = (deadEnd: DeadEnd): void => {
      if (++proof.cases <= MOST_CASES_TOLD) proof.deadEnds.push(deadEnd);
    };
    if (!proof.fault) new Search(supposed.copy(), 1, Number.POSITIVE_INFINITY, note);
    this.sheet.markCell(cell, opposite(refuted).mark);
    return {
      technique: 'supposition',
      ...new Sentences(supposed, this.letteredRows).supposition(refuted, proof),
      focus: [cell],
      ship: mark === 'water' ? [cell] : [],
      water: mark === 'ship' ? [cell] : [],
    };
  }
}

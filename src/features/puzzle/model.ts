// A puzzle being solved, a line at a time. A script and a person at a prompt both go through this.

import { type Cell, cellIndex, cellName } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import { listed } from '../../engine/words.ts';
import type { TextSave } from '../../game/events.ts';
import { type Accepted, type Message, type Model, type Refusal, tryStep } from '../../loop.ts';
import { contentOf, contentStart, type Line } from '../../notation/text.ts';
import { Coach, gradePuzzle, type Step } from './logic/coach.ts';
import {
  cellsAlong,
  type Grade,
  type GridLine,
  lineName,
  linesOf,
  type Mark,
  markOfGiven,
  type Puzzle,
  partsOf,
} from './logic/puzzle.ts';
import {
  type Action,
  type Entry,
  type Marking,
  markingOf,
  type Progress,
  parseAction,
  strokesOf,
  writeEntry,
} from './notation/progress.ts';
import { Paper } from './paper.ts';

/** A puzzle with one solution, ready to be played. */
export interface Sitting {
  readonly puzzle: Puzzle;
  readonly solution: readonly Ship[];
  readonly progress: Progress;
  /** What its file holds so far. */
  readonly text: string;
}

/** What the model must be told of the world. */
export interface Calendar {
  /** The day on which play began, so that a puzzle that stays open past midnight still counts for it. */
  readonly today: string;
  /** The days in a row whose puzzles were solved on time. It is asked once the puzzle is saved. */
  streak(): number;
}

/** Asked for again and again, a hint points to the place, then explains, and then shows a supposition's chain. */
export interface Hint {
  readonly step: Step;
  readonly shows: 'place' | 'step' | 'chain';
}

export type PuzzleEvent =
  | { readonly kind: 'start' | 'status' | 'help' }
  /** `changed` has the cells as they are now. */
  | { readonly kind: 'mark' | 'undo'; readonly changed: Marking }
  | ({ readonly kind: 'hint' } & Hint)
  | { readonly kind: 'check'; readonly mistakes: readonly Cell[] }
  | { readonly kind: 'end'; readonly streak?: number };

/** These still work once the puzzle is solved. A hint does not, since it would count against the solution. */
const REPORTS: readonly Action['kind'][] = ['check', 'status', 'help'];

type Events = Generator<PuzzleEvent | TextSave | Accepted | Refusal>;

export class Solving implements Model<PuzzleEvent | TextSave> {
  readonly paper: Paper;
  readonly grade: Grade;
  readonly daily?: string;
  /** These two stand until the marks change. */
  hint?: Hint;
  mistakesShown: readonly Cell[] = [];
  #text: string;
  readonly #truth: readonly Mark[];

  constructor(
    { puzzle, solution, progress, text }: Sitting,
    private readonly calendar: Calendar,
    private readonly letteredRows = false,
  ) {
    this.paper = new Paper(puzzle, progress.entries);
    this.grade = gradePuzzle(puzzle);
    this.daily = progress.daily;
    this.#text = text;
    this.#truth = partsOf(puzzle.size, solution).map(markOfGiven);
  }

  get isSolved(): boolean {
    return this.paper.isSolved;
  }

  *update(message: Message): Events {
    if (message.kind === 'start') {
      yield this.#save();
      yield { kind: 'start' };
      if (this.isSolved) yield this.#end();
    } else if (message.kind === 'leave' && !this.isSolved) yield { kind: 'end' };
    else if (message.kind === 'line' && contentOf(message.line) !== '') {
      yield* tryStep(() => this.#take(message.line), contentStart(message.line));
    }
  }

  *#take(line: Line): Events {
    const action = parseAction(line, this.paper.puzzle.size);
    if (this.isSolved && !REPORTS.includes(action.kind)) return this.#assertHarmless(action);
    switch (action.kind) {
      case 'mark':
        this.#assertSomeAreFree(action.marking);
        return yield* this.#change(action);
      case 'fill':
        return yield* this.#change({ kind: 'mark', marking: this.#filling(action.lines) });
      case 'apply':
        if (!this.hint) fail('forbidden', 'there is no hint to apply: ask for one first');
        return yield* this.#change({ kind: 'mark', marking: markingOf(strokesOf(this.hint.step)) });
      case 'undo':
        if (!this.paper.canUndo) fail('syntax', 'there is nothing to undo');
        return yield* this.#change({ kind: 'undo' });
      case 'hint':
        return yield* this.#giveHint();
      case 'check':
        this.mistakesShown = this.#mistakes();
        return yield { kind: 'check', mistakes: this.mistakesShown };
      default:
        yield { kind: action.kind };
    }
  }

  *#change(entry: Exclude<Entry, { kind: 'hint' }>): Events {
    const changed = this.paper.enter(entry);
    if (strokesOf(changed).length > 0) {
      this.hint = undefined;
      this.mistakesShown = [];
      const line = writeEntry(entry.kind === 'mark' ? { kind: 'mark', marking: changed } : entry);
      yield this.#save(line, ...(this.isSolved ? [`solved ${this.calendar.today}`] : []));
    }
    yield { kind: entry.kind, changed };
    if (this.isSolved) yield this.#end();
  }

  *#giveHint(): Events {
    if (this.hint) {
      const { step, shows } = this.hint;
      this.hint = { step, shows: shows === 'step' && step.chain ? 'chain' : 'step' };
    } else {
      this.hint = { step: this.#nextStep(), shows: 'place' };
      this.paper.enter({ kind: 'hint' });
      yield this.#save(writeEntry({ kind: 'hint' }));
    }
    yield { kind: 'hint', ...this.hint };
  }

  /** Nothing sound follows from a wrong mark, so that comes first. */
  #nextStep(): Step {
    const { paper, letteredRows } = this;
    const [mistake] = this.#mistakes();
    if (mistake) return mistakeStep(paper.puzzle, mistake, this.#truthOf(mistake), letteredRows);
    return (
      new Coach(paper.sheet(), letteredRows).next() ??
      fail('undecided', 'the coach finds no step that it can prove from here')
    );
  }

  #truthOf(cell: Cell): Mark {
    return this.#truth[cellIndex(this.paper.puzzle.size, cell)]!;
  }

  #mistakes(): Cell[] {
    const marks = ['ship', 'water'] as const;
    return marks.flatMap((mark) =>
      this.paper.cellsMarked(mark).filter((cell) => this.#truthOf(cell) !== mark),
    );
  }

  /** Water for the unknown cells of the lines that have their totals. */
  #filling(named: readonly GridLine[] | undefined): Marking {
    const { paper, letteredRows } = this;
    const finished = (named ?? linesOf(paper.puzzle.size)).filter((line) => paper.stateOf(line) === 'met');
    if (named && finished.length === 0) {
      const names = listed(
        named.map((line) => lineName(line, letteredRows)),
        'or',
      );
      fail('forbidden', `there is nothing to fill: the total of ${names} is not met`);
    }
    const isInFinished = (cell: Cell): boolean => finished.some(({ axis, index }) => cell[axis] === index);
    return { ship: [], water: paper.cellsMarked().filter(isInFinished), clear: [] };
  }

  /** A range passes over the givens in it, but a line that would change only givens is a slip. */
  #assertSomeAreFree(marking: Marking): void {
    const { paper } = this;
    const strokes = strokesOf(marking);
    const against = strokes.find(({ cell, pencil }) => paper.markOf(cell) !== pencil);
    if (against && strokes.every(({ cell }) => paper.isGiven(cell))) {
      fail('forbidden', `${cellName(against.cell)} is given, and cannot be changed`);
    }
  }

  /** A script may go on to mark the rest of the water. */
  #assertHarmless(action: Action): void {
    const strokes = action.kind === 'mark' ? strokesOf(action.marking) : [];
    if (action.kind === 'undo' || strokes.some(({ cell, pencil }) => this.#truthOf(cell) !== pencil)) {
      fail('game-over', 'the puzzle is already solved');
    }
  }

  #save(...lines: readonly string[]): TextSave {
    for (const line of lines) this.#text += `${line}\n`;
    return { kind: 'save', text: this.#text, isFinished: this.isSolved };
  }

  #end(): PuzzleEvent {
    return { kind: 'end', streak: this.daily ? this.calendar.streak() : undefined };
  }
}

function mistakeStep({ size }: Puzzle, cell: Cell, truth: Mark, letteredRows: boolean): Step {
  const line: GridLine = { axis: 'row', index: cell.row };
  return {
    technique: 'mistake',
    text: `The mark on ${cellName(cell)} is wrong: it is ${truth === 'ship' ? 'a ship cell' : 'water'}.`,
    place: `${lineName(line, letteredRows)}, where a mark is wrong`,
    focus: cellsAlong(size, line),
    ship: truth === 'ship' ? [cell] : [],
    water: truth === 'water' ? [cell] : [],
  };
}

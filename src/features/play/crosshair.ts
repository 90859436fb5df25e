import { type Cell, cellAt, cellName, isOnGrid, type Size, sameCell } from '../../engine/grid.ts';
import { unlessRefused } from '../../engine/problem.ts';
import { MAX_SIDE } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { parseActions } from '../../notation/script/moves/line.ts';
import { isSideways, type KeyPress, LONGEST_FOLLOWED, Pointer } from '../../ui/typing.ts';
import { looksOf } from '../../view/cells.ts';
import { pointOf } from '../../view/screen/viewport.ts';

/** The cell aimed at, and the prompt's line. Aiming writes the cell into the line, and typing a cell aims at it. */
export class Crosshair extends Pointer {
  cell: Cell;
  /** The cells of the volley so far. Pointing at one offers to take it back. */
  chosen: readonly Cell[] = [];

  /** What is known of the waters that it is over. */
  view?: View;

  constructor(size: Size, letteredRows: boolean) {
    super(size, letteredRows);
    this.cell = { column: (size.columns - 1) >> 1, row: (size.rows - 1) >> 1 };
  }

  /** The cells on the grid that the line names, if it names nothing else. */
  get cellsInLine(): Cell[] {
    const { text } = this.line;
    if (text.length > LONGEST_FOLLOWED) return [];
    const actions = unlessRefused(() => parseActions({ text, number: 1 }, this.size)) ?? [];
    const cells = actions.flatMap((action) => (action.kind === 'shot' ? action.cell : []));
    return cells.length === actions.length ? cells.filter((cell) => isOnGrid(this.size, cell)) : [];
  }

  /** Whether the cell aimed at is worth a shot: it is untried, no known water, and not in the volley yet. */
  get isOnOpenCell(): boolean {
    return this.#openCells().some((cell) => sameCell(cell, this.cell));
  }

  /** Writes the cell into the line, in place of its last one. */
  aimAt(cell: Cell): void {
    const cells = this.cellsInLine;
    const kept = this.line.text.endsWith(' ') ? cells : cells.slice(0, -1);
    const isChosen = this.chosen.some((each) => sameCell(each, cell));
    this.cell = cell;
    this.propose(isChosen ? `undo ${cellName(cell)}` : [...kept, cell].map(cellName).join(' '));
  }

  /** Gives the line on Enter, or on a click at the cell that the line names already. */
  press(key: KeyPress): string | undefined {
    const isInWords = this.isTyped && this.cellsInLine.length === 0;
    const isNext = key.name === 'tab' && !this.isTyped;
    const pointed = isNext
      ? this.#nextOpen()
      : isInWords && isSideways(key)
        ? undefined
        : this.cellFor(key, this.cell);
    const isSecondClick = key.at && pointed && sameCell(pointed, this.cell) && this.line.text && !isInWords;
    if (key.name === 'enter' || isSecondClick) return this.line.submit();
    if (pointed) this.aimAt(pointed);
    else {
      this.type(key);
      this.cell = this.cellsInLine.at(-1) ?? this.cell;
    }
    return undefined;
  }

  /** The one after the cell aimed at, as the screen is read. After the last comes the first. */
  #nextOpen(): Cell | undefined {
    const rank = (cell: Cell): number => {
      const { x, y } = pointOf(cell, this.letteredRows);
      return y * MAX_SIDE + x;
    };
    const open = this.#openCells().sort((a, b) => rank(a) - rank(b));
    return open.find((cell) => rank(cell) > rank(this.cell)) ?? open[0];
  }

  #openCells(): Cell[] {
    const looks = this.view ? looksOf({ view: this.view }) : [];
    const untried = looks.flatMap((look, index) => (look === 'untried' ? cellAt(this.size, index) : []));
    return untried.filter((cell) => !this.chosen.some((each) => sameCell(each, cell)));
  }
}

// A puzzle as a picture: a plain grid of marks, and the battle's sea with the totals along two edges.

import { Chart } from '../../engine/chart.ts';
import { type Cell, cellAt, cellIndex } from '../../engine/grid.ts';
import { countOf } from '../../engine/numbers.ts';
import { shipCells, shipLength } from '../../engine/ship.ts';
import type { Frame, Page } from '../../ui/mode.ts';
import { LOOKS, type Sea, type Tile } from '../../view/cells.ts';
import { renderGrid } from '../../view/grids.ts';
import { sideBySide } from '../../view/lines.ts';
import { flowed, promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import { type HullPart, partOf } from '../../view/screen/hulls.ts';
import { type Point, paragraphs, type Space, TEXT_WIDTH, widest } from '../../view/screen/layout.ts';
import { type Tint, tinted } from '../../view/screen/palette.ts';
import { PIECES } from '../../view/screen/themes.ts';
import { screenMarkOf } from '../../view/screen/tiles.ts';
import {
  cellIn,
  extentOf,
  FRAME,
  markPoint,
  type Picture,
  type Viewport,
} from '../../view/screen/viewport.ts';
import type { Colors, Style } from '../../view/style.ts';
import { type Given, type GridLine, layoutRules, totalOf } from './logic/puzzle.ts';
import type { Solving } from './model.ts';
import { SYMBOLS, symbolOf, writeTotal } from './notation/grid.ts';
import type { Paper, TotalState } from './paper.ts';
import * as words from './words.ts';

const TURNED: Partial<Record<Given, Given>> = { left: 'top', top: 'left', right: 'bottom', bottom: 'right' };

/** With the letters down the side, a ship's left end is at the top of the screen. */
function asShown(part: Given, { letteredRows }: Style): Given {
  return (letteredRows && TURNED[part]) || part;
}

/** The line of the puzzle that runs across the screen at this place, or down it. */
function lineAt(runs: 'across' | 'down', index: number, letteredRows: boolean): GridLine {
  return { axis: (runs === 'across') === letteredRows ? 'column' : 'row', index };
}

/** Its state shows without colour too. */
function totalText(paper: Paper, line: GridLine): string {
  const total = writeTotal(totalOf(paper.puzzle, line));
  return { open: ` ${total} `, met: `(${total})`, broken: ` ${total}!` }[paper.stateOf(line)];
}

/** A row of cells for each ship, longest first. The ships that are found are crossed off. */
function fleetBars(paper: Paper, { colors, theme }: Style): string[][] {
  const { fleet } = paper.puzzle;
  const found = paper.outlines().found.map(shipLength);
  return [...new Set(fleet)].map((length) =>
    Array.from({ length: Math.max(countOf(fleet, length), countOf(found, length)) }, (_, place) => {
      if (place >= countOf(fleet, length)) return colors.red('!'.repeat(length));
      if (place < countOf(found, length)) return colors.dim(colors.strikethrough('x'.repeat(length)));
      return colors.green(PIECES[theme].panel.sound.repeat(length));
    }),
  );
}

const LEAST_TEXT_WIDTH = 36;
const TOTAL_COLORS = { open: 'bold', met: 'green', broken: 'red' } as const;

export function renderPaper(paper: Paper, style: Style): string[] {
  const { size, givens, columnTotals, rowTotals } = paper.puzzle;
  const { colors, letteredRows } = style;
  const width = [...rowTotals, ...columnTotals].some(hasTwoDigits) ? 3 : 2;
  const cells = paper.outlines().parts.map((part, index) => {
    const color = LOOKS[part === null ? 'untried' : part === 'water' ? 'water' : 'ship'].color;
    const symbol = colors[color](symbolOf(part && asShown(part, style)));
    return ' '.repeat(width - 1) + (givens[index] ? colors.bold(symbol) : symbol);
  });
  const total =
    (runs: 'across' | 'down') =>
    (index: number): string => {
      const line = lineAt(runs, index, letteredRows);
      return colors[TOTAL_COLORS[paper.stateOf(line)]](totalText(paper, line).padStart(width + 1));
    };
  const grid = renderGrid(size, cells, style, width, { right: total('across'), bottom: total('down') });
  const fleet = flowed(['Fleet:', ...fleetBars(paper, { ...style, theme: 'ascii' }).flat()], style.width);
  return [...grid, ...fleet];
}

/** The steps of a supposition, with the grid to follow them on: beside them where there is room. */
export function chainPage(paper: Paper, sentences: readonly string[], style: Style): Page {
  return ({ width }) => {
    const grid = renderPaper(paper, { ...style, width: Math.max(width >> 1, LEAST_TEXT_WIDTH) });
    const left = widest(grid) + 2;
    const room = Math.min(width - left, TEXT_WIDTH);
    return room >= LEAST_TEXT_WIDTH
      ? sideBySide(grid, paragraphs(sentences, room), left)
      : [...grid, '', ...paragraphs(sentences, Math.min(width, TEXT_WIDTH))];
  };
}

const HULLS: Partial<Record<Given, HullPart>> = {
  single: { index: 0, length: 1, isAcross: true },
  left: { index: 0, length: 2, isAcross: true },
  right: { index: 1, length: 2, isAcross: true },
  top: { index: 0, length: 2, isAcross: false },
  bottom: { index: 1, length: 2, isAcross: false },
};

/** Nothing until a marked neighbour shows which way the ship lies. */
function middleHull(paper: Paper, cell: Cell, { letteredRows }: Style): HullPart | undefined {
  const isBeside = ({ column, row }: Cell): boolean =>
    Math.abs(column - cell.column) + Math.abs(row - cell.row) === 1;
  const neighbour = paper.cellsMarked('ship').find(isBeside);
  return neighbour && { index: 1, length: 3, isAcross: (neighbour.row === cell.row) !== letteredRows };
}

/** A given ship cell shows its symbol, and one that the player has marked shows the usual mark of a ship. */
export function seaOf(paper: Paper, style: Style): Sea & { tiles: Partial<Tile>[] } {
  const { size, givens } = paper.puzzle;
  const { parts, found } = paper.outlines();
  const tiles = parts.map((part, index): Partial<Tile> => {
    if (!part) return {};
    if (part === 'water') return { mark: screenMarkOf('water', style), tint: LOOKS.water.tint };
    const given = givens[index];
    const mark = given ? SYMBOLS[asShown(given, style)] : screenMarkOf('ship', style);
    const hull =
      part === 'middle' ? middleHull(paper, cellAt(size, index), style) : HULLS[asShown(part, style)];
    return { mark, tint: LOOKS.ship.tint, hull };
  });
  for (const ship of found) {
    for (const cell of shipCells(ship))
      tiles[cellIndex(size, cell)]!.hull = partOf(ship, cell, style.letteredRows);
  }
  return { view: new Chart(layoutRules(paper.puzzle)), tiles };
}

export interface PuzzleScene {
  readonly solving: Solving;
  readonly aim: Cell;
  readonly line: Typing;
}

const TOTALS_WIDTH = 4;
const TOTAL_TINTS: Record<TotalState, Tint> = { open: 'frame', met: 'good', broken: 'alarm' };

export function drawPuzzle(
  { solving, aim, line }: PuzzleScene,
  frame: Frame,
  style: Style,
  previous?: Viewport,
): Picture {
  const { paper, grade, daily, isSolved, hint, mistakesShown } = solving;
  const sea = seaOf(paper, style);
  const tint = (cells: readonly Cell[], look: Partial<Tile>): void => {
    for (const cell of cells) Object.assign(sea.tiles[cellIndex(paper.puzzle.size, cell)]!, look);
  };
  if (hint?.shows === 'place') tint(hint.step.focus, { tint: 'chosen' });
  else if (hint) {
    tint(hint.step.ship, { mark: screenMarkOf('ship', style), tint: 'ghost', brackets: '{}' });
    tint(hint.step.water, {
      mark: screenMarkOf('water', style),
      tint: 'chosen',
      brackets: '{}',
      hull: undefined,
    });
  }
  tint(mistakesShown, { tint: 'hit', brackets: '!!' });
  const advice =
    hint && hint.shows !== 'place'
      ? [`${hint.step.text} ${style.colors.dim(words.afterHint(hint))}`]
      : hint && words.describeHint(hint);
  const scene: FleetScene = {
    heading: words.titleOf(paper.puzzle, grade, daily),
    sign: words.describeProgress(paper),
    sea: { ...sea, aim: isSolved ? undefined : aim },
    rim: {
      width: TOTALS_WIDTH,
      height: totalsHeight(paper, style.letteredRows),
      draw: (waters, viewport) => withTotals(waters, paper, viewport, style),
    },
    panel: (space) => drawFleet(paper, space, style),
    notices: [...(advice ?? []), ...frame.notices],
    noticeLines: 3,
    keys: isSolved ? words.KEYS_WHEN_SOLVED : words.KEYS,
    prompt: (width) => promptLine(words.QUESTION.pointing, line, width, style.colors),
  };
  return drawFleetScene(scene, frame, style, previous);
}

function withTotals(
  waters: readonly string[],
  paper: Paper,
  viewport: Viewport,
  { colors }: Style,
): string[] {
  const { scale, first, shown, letteredRows } = viewport;
  const mark = markPoint(scale);
  const paint = (text: string, line?: GridLine): string =>
    tinted(text, TOTAL_TINTS[line ? paper.stateOf(line) : 'open'], colors);
  const rows = waters.map((text, y) => {
    const [row, within] = [Math.floor((y - FRAME.top) / scale.height), (y - FRAME.top) % scale.height];
    const line =
      y >= FRAME.top && within === mark.y ? lineAt('across', first.y + row, letteredRows) : undefined;
    const total = line ? totalText(paper, line) : '';
    return text + paint(total, line) + paint(' '.repeat(TOTALS_WIDTH - total.length));
  });
  const bottom = Array.from({ length: totalsHeight(paper, letteredRows) }, (_, y) => {
    const totals = Array.from({ length: shown.width }, (_, column) => {
      const line = lineAt('down', first.x + column, letteredRows);
      const total = totalBelow(paper, line, scale.width, colors)[y] ?? '';
      const left = Math.min(scale.width - total.length, Math.max(0, mark.x - (total.length >> 1)));
      return (
        paint(' '.repeat(left)) + paint(total, line) + paint(' '.repeat(scale.width - left - total.length))
      );
    });
    return paint(' '.repeat(FRAME.left)) + totals.join('') + paint(' '.repeat(FRAME.right + TOTALS_WIDTH));
  });
  return [...rows, ...bottom];
}

/** Under the narrowest cells, a total of two digits is written downward, or it would run into the next. */
function totalBelow(paper: Paper, line: GridLine, width: number, colors: Colors): string[] {
  const text = totalText(paper, line);
  if (text.length <= width) return [text];
  const state = paper.stateOf(line);
  if (state === 'met' && !colors.isColorSupported) return ['='];
  const signed = (state === 'broken' ? '!' : ' ') + writeTotal(totalOf(paper.puzzle, line));
  return signed.length <= width ? [signed] : [signed.slice(0, -1), ` ${signed.at(-1)}`];
}

function totalsHeight({ puzzle }: Paper, letteredRows: boolean): number {
  return (letteredRows ? puzzle.rowTotals : puzzle.columnTotals).some(hasTwoDigits) ? 2 : 1;
}

function hasTwoDigits(total: number | null): boolean {
  return writeTotal(total).length > 1;
}

/** The line whose total is at this point of the screen, if one is. */
export function totalAt(picture: Picture, { x, y }: Point): GridLine | undefined {
  const { origin, viewport } = picture;
  const { width, height } = extentOf(viewport);
  const [beyond, below] = [x - origin.x - width, y - origin.y - height];
  const runs = below === 0 ? 'down' : beyond >= 0 && beyond < TOTALS_WIDTH ? 'across' : undefined;
  const cell = runs && cellIn(picture, runs === 'down' ? { x, y: y - 1 } : { x: origin.x + FRAME.left, y });
  if (!runs || !cell) return undefined;
  const { axis } = lineAt(runs, 0, viewport.letteredRows);
  return { axis, index: cell[axis] };
}

/** A length a line where there are so many, and else as many ships to a line as fit. */
function drawFleet(paper: Paper, { width, height }: Space, style: Style): string[] {
  const bars = fleetBars(paper, style);
  const byLength = bars.flatMap((ships) => flowed(ships, width));
  const lines = byLength.length <= height ? byLength : flowed(bars.flat(), width);
  return lines.length <= height ? lines : paragraphs([words.describeLengthsLeft(paper)], width);
}

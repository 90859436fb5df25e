// A puzzle as a picture: a plain grid of marks, and the battle's sea with the totals along two edges.

import { Chart } from '../../engine/chart.ts';
import { areBeside, type Cell, cellAt, cellIndex } from '../../engine/grid.ts';
import { countOf } from '../../engine/numbers.ts';
import { shipCells, shipLength } from '../../engine/ship.ts';
import type { Frame, Page } from '../../ui/mode.ts';
import { LOOKS, type Sea, type Tile } from '../../view/cells.ts';
import { renderGrid } from '../../view/grids.ts';
import { sideBySide } from '../../view/lines.ts';
import { flowed, promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import { type HullPart, partOf } from '../../view/screen/hulls.ts';
import { paragraphs, type Space, TEXT_WIDTH, widest } from '../../view/screen/layout.ts';
import type { Picture } from '../../view/screen/picture.ts';
import { PIECES } from '../../view/screen/themes.ts';
import { screenMarkOf } from '../../view/screen/tiles.ts';
import type { Viewport } from '../../view/screen/viewport.ts';
import type { Style } from '../../view/style.ts';
import { asShown, type Given, layoutRules } from './logic/puzzle.ts';
import type { Hint, Solving } from './model.ts';
import { SYMBOLS, symbolOf } from './notation/grid.ts';
import type { Paper } from './paper.ts';
import { hasTwoDigits, totalMargins, totalsRim } from './totals-view.ts';
import * as words from './words.ts';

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

export function renderPaper(paper: Paper, style: Style): string[] {
  const { size, givens, columnTotals, rowTotals } = paper.puzzle;
  const { colors } = style;
  const width = [...rowTotals, ...columnTotals].some(hasTwoDigits) ? 3 : 2;
  const cells = paper.outlines().parts.map((part, index) => {
    const color = LOOKS[part === null ? 'untried' : part === 'water' ? 'water' : 'ship'].color;
    const symbol = colors[color](symbolOf(part && asShown(part, style.letteredRows)));
    return ' '.repeat(width - 1) + (givens[index] ? colors.bold(symbol) : symbol);
  });
  const grid = renderGrid(size, cells, style, width, totalMargins(paper, width, style));
  const fleet = flowed(['Fleet:', ...fleetBars(paper, { ...style, theme: 'ascii' }).flat()], style.width);
  return [...grid, ...fleet];
}

const LEAST_TEXT_WIDTH = 36;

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
  const neighbour = paper.cellsMarked('ship').find((each) => areBeside(each, cell));
  return neighbour && { index: 1, length: 3, isAcross: (neighbour.row === cell.row) !== letteredRows };
}

/** A given ship cell shows its symbol, and one that the player has marked shows the usual mark of a ship. */
export function seaOfPaper(paper: Paper, style: Style): Sea & { tiles: Partial<Tile>[] } {
  const { size, givens } = paper.puzzle;
  const { parts, found } = paper.outlines();
  const tiles = parts.map((part, index): Partial<Tile> => {
    if (!part) return {};
    if (part === 'water') return { mark: screenMarkOf('water', style), tint: LOOKS.water.tint };
    const given = givens[index];
    const mark = given ? SYMBOLS[asShown(given, style.letteredRows)] : screenMarkOf('ship', style);
    const hull =
      part === 'middle'
        ? middleHull(paper, cellAt(size, index), style)
        : HULLS[asShown(part, style.letteredRows)];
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

export function drawPuzzle(
  { solving, aim, line }: PuzzleScene,
  frame: Frame,
  style: Style,
  previous?: Viewport,
): Picture {
  const { paper, grade, daily, isSolved, hint, mistakesShown } = solving;
  const sea = seaOfPaper(paper, style);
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
  const scene: FleetScene = {
    heading: words.titleOf(paper.puzzle, grade, daily),
    sign: words.describeShipsFound(paper),
    sea: { ...sea, aim: isSolved ? undefined : aim },
    rim: totalsRim(paper, style),
    panel: (space) => drawFleet(paper, space, style),
    notices: [...(hint ? hintLines(hint, style) : []), ...frame.notices],
    noticeLines: 3,
    keys: isSolved ? words.KEYS_WHEN_SOLVED : words.KEYS,
    prompt: (width) => promptLine(words.QUESTION.pointing, line, width, style.colors),
  };
  return drawFleetScene(scene, frame, style, previous);
}

/** A supposition's chain has a page of its own. */
function hintLines(hint: Hint, { colors }: Style): string[] {
  return hint.shows === 'place'
    ? words.describeHint(hint)
    : [`${hint.step.text} ${colors.dim(words.afterHint(hint))}`];
}

/** A length a line where there are so many, and else as many ships to a line as fit. */
function drawFleet(paper: Paper, { width, height }: Space, style: Style): string[] {
  const bars = fleetBars(paper, style);
  const byLength = bars.flatMap((ships) => flowed(ships, width));
  const lines = byLength.length <= height ? byLength : flowed(bars.flat(), width);
  return lines.length <= height ? lines : paragraphs([words.describeLengthsLeft(paper)], width);
}

// The groups of the title's menu, side by side in as many columns as the window has room for.

import { sum } from '../../engine/numbers.ts';
import { drawNumbered, type MenuEntry, type MenuState } from '../../ui/menu-view.ts';
import { clipped, sideBySide } from '../../view/lines.ts';
import { widest } from '../../view/screen/layout.ts';
import type { Colors } from '../../view/style.ts';

/** An entry by its place in the menu, or else the text of a heading or of a blank line. */
type Row = number | string;
export type Column = readonly Row[];

const MOST_COLUMNS = 3;
const WIDEST_GAP = 4;

/** Shares the groups out, in their order, among columns that fit the width and are as even as can be. */
export function columnsOf(entries: readonly MenuEntry[], width: number): Column[] {
  const [single, ...others] = waysToStack(groupsOf(entries), MOST_COLUMNS);
  const fitting = others.filter((columns) => sum(columns, (each) => columnWidth(each, entries)) <= width);
  const unevenness = (columns: readonly Column[]): number => sum(columns, ({ length }) => length ** 2);
  return fitting.sort((a, b) => unevenness(a) - unevenness(b))[0] ?? single!;
}

function groupsOf(entries: readonly MenuEntry[]): Column[] {
  const groups: Row[][] = [];
  for (const [place, { heading }] of entries.entries()) {
    if (place === 0 || heading !== undefined) groups.push(heading ? [heading] : []);
    groups.at(-1)!.push(place);
  }
  return groups;
}

/** Every way to cut the groups into at most so many columns. The first way is a single column. */
function waysToStack(groups: readonly Column[], most: number): Column[][] {
  const ways = [[stacked(groups)]];
  for (let cut = 1; most > 1 && cut < groups.length; cut++) {
    const first = stacked(groups.slice(0, cut));
    ways.push(...waysToStack(groups.slice(cut), most - 1).map((rest) => [first, ...rest]));
  }
  return ways;
}

function stacked(groups: readonly Column[]): Column {
  return groups.flatMap((group) => ['', ...group]).slice(1);
}

export function placesIn(column: Column): number[] {
  return column.filter((row) => typeof row === 'number');
}

function digitsIn(column: Column): number {
  return String(placesIn(column).at(-1)! + 1).length;
}

/** What stands before a name: its number and the pointer. */
function indentOf(column: Column): number {
  return digitsIn(column) + ' > '.length;
}

/** The highlight reaches one character beyond a name. */
function columnWidth(column: Column, entries: readonly MenuEntry[]): number {
  const labels = column.map((row) => (typeof row === 'number' ? `${entries[row]!.name} ` : row));
  return indentOf(column) + widest(labels);
}

export function drawColumns(
  menu: MenuState,
  columns: readonly Column[],
  width: number,
  colors: Colors,
): string[] {
  const widths = columns.map((column) => columnWidth(column, menu.entries));
  const gap = Math.min(
    WIDEST_GAP,
    Math.floor((width - sum(widths, Number)) / Math.max(1, columns.length - 1)),
  );
  let lines: string[] = [];
  for (const [index, column] of columns.entries()) {
    const left = sum(widths.slice(0, index), Number) + index * gap;
    lines = sideBySide(lines, drawColumn(menu, column, colors), left);
  }
  return lines.map((line) => clipped(line, width));
}

function drawColumn(menu: MenuState, column: Column, colors: Colors): string[] {
  const digits = digitsIn(column);
  return column.map((row) =>
    typeof row === 'number'
      ? drawNumbered(menu, { label: menu.entries[row]!.name, place: row, digits }, colors)
      : row && ' '.repeat(indentOf(column)) + colors.bold(colors.cyan(row.toUpperCase())),
  );
}

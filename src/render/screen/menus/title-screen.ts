// The first screen: the title, and the menu in two columns or, in a narrow window, in one.
import type { Colors } from '../../colors.ts';
import { sideBySide } from '../../lines.ts';
import { renderTitle } from '../../title.ts';
import { Budget } from '../budget.ts';
import { blankLines, centred, clipped, indented, margin, paragraphs, type Space, widest } from '../layout.ts';
import { flowed, type KeyHint, keyEntries } from '../legend.ts';
import { drawEntries, drawMessage, drawNote, type Menu, scrolledTo } from './entries.ts';

export interface TitleScene {
  readonly list: Menu;
  /** How many of the entries stand in the first column. */
  readonly firstColumn: number;
  readonly notices: readonly string[];
}

const GAP = 3;
const KEYS: readonly KeyHint[] = [
  ['Arrows', 'move'],
  ['Enter', 'choose'],
  ['a name or number', 'works too'],
];

export function hasTwoColumns({ list, firstColumn }: TitleScene, width: number, colors: Colors): boolean {
  const entries = drawEntries(list, Number.POSITIVE_INFINITY, colors);
  return widest(entries.slice(0, firstColumn)) + GAP + widest(entries.slice(firstColumn)) <= width;
}

export function drawTitleScreen(scene: TitleScene, { width, height }: Space, colors: Colors): string[] {
  const { list, firstColumn, notices } = scene;
  const middle = (lines: readonly string[]): string[] => lines.flatMap((line) => centred([line], width));
  const entries = drawEntries(list, width, colors);
  const [first, second] = [entries.slice(0, firstColumn), entries.slice(firstColumn)];
  const isWide = hasTwoColumns(scene, width, colors);
  const rows = isWide ? sideBySide(first, second, widest(first) + GAP) : entries;

  // The question, one entry and one line of title are always there.
  const budget = new Budget(height - 3);
  const told = paragraphs(notices, width);
  told.length = budget.take(told.length);
  const note = budget.allOf(drawNote(list, width, colors));
  const room = 1 + budget.take(rows.length - 1);
  const title = renderTitle(width, 1 + budget.left, colors);
  budget.take(title.length - 1);
  const underTitle = told.length > 0 ? [] : budget.allOf(['']);
  const keys = budget.allOf(flowed(keyEntries(KEYS, colors), width).slice(0, 1));
  const [overNote, overNotices] = [budget.allOf(['']), told.length > 0 ? budget.allOf(['']) : []];

  const row = isWide && list.current >= firstColumn ? list.current - firstColumn : list.current;
  const left = margin(width, widest(rows));
  const message = clipped(drawMessage(list, room < rows.length, colors), width - left);
  const lines = [
    ...centred(title, width),
    ...underTitle,
    ...overNotices,
    ...middle(told),
    ...indented([message, ...scrolledTo(rows, row, room)], left),
    ...overNote,
    ...middle([...note, ...keys]),
  ];
  return [...blankLines(margin(height, lines.length)), ...lines];
}

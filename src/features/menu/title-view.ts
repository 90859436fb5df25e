// The first screen: the title, and the menu below it.

import { drawMessage, drawNote, type MenuState, scrolledTo } from '../../ui/menu-view.ts';
import { clipped } from '../../view/lines.ts';
import { flowed, type KeyHint, keyEntries } from '../../view/screen/bars.ts';
import {
  Budget,
  blankLines,
  centred,
  indented,
  margin,
  paragraphs,
  type Space,
  widest,
} from '../../view/screen/layout.ts';
import { type Tint, tinted } from '../../view/screen/palette.ts';
import type { Colors } from '../../view/style.ts';
import { columnsOf, drawColumns } from './columns-view.ts';
import drawing from './title.txt';

export interface TitleScene {
  readonly list: MenuState;
  readonly notices: readonly string[];
}

const KEYS: readonly KeyHint[] = [
  ['Arrows', 'move'],
  ['Enter', 'choose'],
  ['a name or number', 'works too'],
];

export function drawTitleScreen(scene: TitleScene, { width, height }: Space, colors: Colors): string[] {
  const { list, notices } = scene;
  const middle = (lines: readonly string[]): string[] => lines.flatMap((line) => centred([line], width));
  const columns = columnsOf(list.entries, width);
  const rows = drawColumns(list, columns, width, colors);

  // The question, one entry and one line of title are always there.
  const budget = new Budget(height - 3);
  const told = paragraphs(notices, width);
  told.length = budget.take(told.length);
  const note = budget.allOf(drawNote(list, width, colors));
  const room = 1 + budget.take(rows.length - 1);
  const title = renderTitle(width, 1 + budget.left, colors);
  budget.take(title.length - 1);
  const keys = budget.allOf(flowed(keyEntries(KEYS, colors), width).slice(0, 1));
  const underTitle = told.length > 0 ? [] : budget.allOf(['']);
  const [overNote, overNotices] = [budget.allOf(['']), told.length > 0 ? budget.allOf(['']) : []];

  const row = Math.max(...columns.map((column) => column.indexOf(list.current)));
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

const NAME = 'B A T T L E S H I P';
/** What the frame adds to a line. */
const FRAME_WIDTH = 6;

/** The largest title that fits: the ship with its name in letters twice as wide, the ship, or the name alone. */
export function renderTitle(width: number, height: number, colors: Colors): string[] {
  const picture = drawing.trimEnd().split(/\r?\n/);
  const fitting = [enlarged(picture), picture, [NAME]].find(
    (lines) => widest(lines) + FRAME_WIDTH <= width && lines.length + 2 <= height,
  );
  return fitting ? inFrame(fitting, colors) : [colors.bold('BATTLESHIP')];
}

function waterlineOf(lines: readonly string[]): number {
  return lines.findIndex((line) => line.includes('~'));
}

function enlarged(picture: readonly string[]): string[] {
  const waterline = waterlineOf(picture);
  const side = widest(picture) >> 1;
  return [
    ...picture.slice(0, waterline).map((line) => ' '.repeat(side) + line),
    '~'.repeat(side) + picture[waterline] + '~'.repeat(side),
    '',
    ...picture.slice(waterline + 1).map((line) => line.replace(/./g, '$&$&').slice(1)),
    '',
  ];
}

function inFrame(lines: readonly string[], colors: Colors): string[] {
  const inner = widest(lines);
  const waterline = waterlineOf(lines);
  const [edge, side] = [
    tinted('#'.repeat(inner + FRAME_WIDTH), 'titleFrame', colors),
    tinted('*', 'titleFrame', colors),
  ];
  const paint = (line: string, row: number): string => {
    const around: Tint = row < waterline ? 'sky' : 'sea';
    const [solid, tint]: [RegExp, Tint] =
      row <= waterline
        ? [/([^ ~].*[^ ~])/, 'darkHull']
        : line === NAME
          ? [/(\S.*\S)/, 'bar']
          : [/(#+)/, 'titleLetter'];
    const parts = `  ${line.padEnd(inner)}  `.split(solid);
    return parts.map((part, index) => tinted(part, index % 2 === 0 ? around : tint, colors)).join('');
  };
  return [edge, ...lines.map((line, row) => side + paint(line, row) + side), edge];
}

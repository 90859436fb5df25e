// A list under a title bar, with a picture beside it where there is room.
import type { Colors } from '../../colors.ts';
import { sideBySide } from '../../lines.ts';
import { Budget } from '../budget.ts';
import { titleBar } from '../heading.ts';
import {
  blankLines,
  clipped,
  indented,
  margin,
  type Page,
  paragraphs,
  type Space,
  widest,
} from '../layout.ts';
import { flowed, type KeyHint, keyEntries } from '../legend.ts';
import { drawEntries, drawMessage, drawNote, type Menu, scrolledTo } from './entries.ts';

export interface ListScene {
  readonly title: string;
  /** A few words for the right of the title bar. */
  readonly sign?: string;
  readonly list: Menu;
  readonly picture?: Page;
  readonly notices?: readonly string[];
  /** Beyond those of every list. */
  readonly keys?: readonly KeyHint[];
}

const GAP = 2;
/** A heading and a sea of 10x10, in its smallest cells and in cells of two lines. */
const PICTURES = { small: { width: 24, height: 12 }, large: { width: 54, height: 22 } };
const WIDTHS = { small: 78, large: 116 };

export function drawList(scene: ListScene, space: Space, colors: Colors): string[] {
  const { title, sign = '', list, picture, notices = [], keys = [] } = scene;
  const size = space.width >= WIDTHS.large && space.height >= PICTURES.large.height + 8 ? 'large' : 'small';
  const width = Math.min(space.width, WIDTHS[size]);
  const entries = drawEntries(list, width, colors);
  const pictureWidth = width - widest(entries) - GAP;

  const budget = new Budget(space.height - 2);
  const told = paragraphs(notices, width);
  told.length = budget.take(told.length);
  const note = budget.allOf(drawNote(list, width, colors));
  const room = 1 + budget.take(entries.length - 1);
  const bar = budget.allOf([titleBar(`BATTLESHIP  ${title}`, sign, width, colors)]);
  const hints = keyEntries([['Enter', 'choose'], ['Esc', 'back'], ...keys], colors);
  const help = budget.allOf(flowed(hints, width).slice(0, 1));
  const [underBar, overNote] = [budget.allOf(['']), budget.allOf([''])];
  const hasPicture = picture && pictureWidth >= PICTURES.small.width;
  const height = 1 + room + (hasPicture ? budget.take(PICTURES[size].height - 1 - room) : 0);

  const message = clipped(
    drawMessage(list, room < entries.length, colors),
    hasPicture ? widest(entries) : width,
  );
  const left = [message, ...scrolledTo(entries, list.current, room), ...blankLines(height - room - 1)];
  const right = hasPicture
    ? picture({ width: Math.min(pictureWidth, PICTURES.large.width), height }).slice(0, height)
    : [];
  const body = sideBySide(left, right, width - widest(right));
  const lines = [...bar, ...underBar, ...body, ...overNote, ...told, ...note, ...help];
  return [...blankLines(margin(space.height, lines.length)), ...indented(lines, margin(space.width, width))];
}

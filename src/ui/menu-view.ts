// How menus are drawn: below a page, as a list under a title bar, and as numbered lines on a plain terminal.

import { clamp } from '../engine/numbers.ts';
import { clipped, padded, sideBySide, widthOf, wrap } from '../view/lines.ts';
import { flowed, type KeyHint, keyEntries, questionLines, titleBar } from '../view/screen/bars.ts';
import {
  Budget,
  blankLines,
  centred,
  indented,
  margin,
  paragraphs,
  type Space,
  widest,
} from '../view/screen/layout.ts';
import type { Colors } from '../view/style.ts';
import { clickable } from './clicks.ts';
import type { Frame, Page } from './mode.ts';
import { above } from './page.ts';

export interface MenuEntry {
  readonly name: string;
  /** Another word that chooses it, such as the command that does the same. */
  readonly alias?: string;
  /** A second column, such as the value of a setting. */
  readonly detail?: string;
  /** The detail for a sentence, if it is laid out in columns. */
  readonly detailInWords?: string;
  readonly description?: string;
  /** Why it cannot be chosen now. */
  readonly unavailable?: string;
  /** The entry begins a group, which has this heading. An empty heading only sets the group apart. */
  readonly heading?: string;
}

export interface MenuState {
  readonly message: string;
  readonly entries: readonly MenuEntry[];
  readonly current: number;
  /** The number or name being typed. */
  readonly typed: string;
  readonly refusal?: string;
  /** The entries stand side by side, where they fit. */
  readonly inRow?: boolean;
}

/** A line for each entry, behind the number that chooses it. */
function drawEntries(menu: MenuState, width: number, colors: Colors): string[] {
  const digits = String(menu.entries.length).length;
  return labelsOf(menu.entries, width).map((label, place) =>
    clipped(drawNumbered(menu, { label, place, digits }, colors), width),
  );
}

/** One entry behind its number, which is padded to so many digits. */
export function drawNumbered(
  { entries, current }: MenuState,
  { label, place, digits }: { label: string; place: number; digits: number },
  colors: Colors,
): string {
  const isCurrent = place === current;
  const look = isCurrent ? colors.inverse : entries[place]!.unavailable ? colors.dim : String;
  const text = look(`${isCurrent ? '>' : ' '} ${label} `);
  return clickable(`${colors.dim(String(place + 1).padStart(digits))} ${text}`, place);
}

/** The width that the number and the pointer leave. */
function roomForLabels({ length }: readonly MenuEntry[], width: number): number {
  return width - `${length} > `.length;
}

/** In columns where they all fit so, and otherwise close together. */
function labelsOf(entries: readonly MenuEntry[], width: number): string[] {
  const nameWidth = widest(entries.filter(({ detail }) => detail).map(({ name }) => name));
  const labels = entries.map(({ name, detail }) => (detail ? `${padded(name, nameWidth)}  ${detail}` : name));
  return widest(labels) <= roomForLabels(entries, width)
    ? labels
    : labels.map((label) => label.replace(/ +/g, ' '));
}

/** As many of the lines as there is room for, around the current one. */
export function scrolledTo(lines: readonly string[], current: number, room: number): string[] {
  const first = clamp(current - (room >> 1), 0, lines.length - room);
  return lines.slice(first, first + room);
}

/** The question and what is typed, on one line. */
export function drawMessage(menu: MenuState, isCut: boolean, colors: Colors): string {
  return (
    questionLines(menu.message, Number.POSITIVE_INFINITY, colors)[0] + afterQuestion(menu, isCut, colors)
  );
}

/** What is typed. A menu that does not fit first says where in it the highlight is. */
function afterQuestion({ typed, current, entries }: MenuState, isCut: boolean, colors: Colors): string {
  const position = isCut ? colors.dim(` (${current + 1} of ${entries.length})`) : '';
  return `${position} ${typed}`.trimEnd();
}

/**
 * The current entry's description, and its detail if the list had to cut that off. Every entry's note is padded
 * to the same height, so that nothing moves with the highlight.
 */
export function drawNote({ entries, current, refusal }: MenuState, width: number, colors: Colors): string[] {
  const notes = labelsOf(entries, width).map((label, place) => {
    const entry = entries[place]!;
    const isCut = entry.detail && widthOf(label) > roomForLabels(entries, width);
    const words = entry.unavailable ? describeUnavailable(entry) : (entry.description ?? '');
    return paragraphs(isCut ? [entry.detailInWords ?? entry.detail!, words] : [words], width);
  });
  const note = refusal ? wrap(refusal, width).map(colors.red) : notes[current]!.map(colors.dim);
  const height = Math.max(note.length, ...notes.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => note[line] ?? '');
}

export interface ListScene {
  readonly title: string;
  /** A few words for the right of the title bar. */
  readonly sign?: string;
  readonly list: MenuState;
  picture?(space: Space): readonly string[];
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

interface Parts {
  readonly question: readonly string[];
  readonly entries: readonly string[];
  readonly note: readonly string[];
}

/** A longer list scrolls. */
const MOST_ENTRIES_SHOWN = 12;

/** A whole screen: a page, the list, and a word on its current entry. Only the highlight moves with the keys. */
export function drawMenu(menu: MenuState, page: Page, space: Frame, colors: Colors): string[] {
  const { width } = space;
  const parts = {
    question: questionLines(menu.message, width, colors),
    entries: menu.entries.map((entry, place) =>
      clickable(drawEntry(entry, place === menu.current, width, colors), place),
    ),
    note: drawNote(menu, width, colors),
  };
  const foot = (menu.inRow && asRow(menu, parts, width)) || asColumn(menu, parts, space, colors);
  return above(page, foot, space, width);
}

/** Nothing if the entries do not fit on one line. */
function asRow(
  { typed }: MenuState,
  { question, entries, note }: Parts,
  width: number,
): string[] | undefined {
  const oneLine = [[`${question.join(' ')} `, ...entries].join(' ')];
  const lines = [oneLine, [...question, entries.join('')]].find((each) => widest(each) <= width);
  return lines && [...centred(lines, width), ...centred(typed ? [typed] : note, width)];
}

function asColumn(
  menu: MenuState,
  { question, entries, note }: Parts,
  { width, height }: Space,
  colors: Colors,
): string[] {
  const room = clamp(height - question.length - note.length, 1, MOST_ENTRIES_SHOWN);
  const heading = question.with(-1, question.at(-1) + afterQuestion(menu, room < entries.length, colors));
  const left = margin(width, widest([...question, ...entries]));
  return [
    ...indented([...heading, ...scrolledTo(entries, menu.current, room)], left),
    ...centred(note, width),
  ];
}

function drawEntry(
  { name, unavailable }: MenuEntry,
  isCurrent: boolean,
  width: number,
  colors: Colors,
): string {
  const text = clipped(`${isCurrent ? '>' : ' '} ${name}${unavailable ? ` (${unavailable})` : ''} `, width);
  if (isCurrent) return colors.inverse(text);
  return unavailable ? colors.dim(text) : text;
}

/** The message and a numbered line for each entry. */
export function renderNumbered({ message, entries }: MenuState, width: number): string[] {
  const lines = entries.flatMap(({ name, unavailable, heading }, place) => [
    ...(heading === undefined ? [] : [heading && `${heading}:`]),
    ...wrap(`${place + 1}) ${name}${unavailable ? ` (${unavailable})` : ''}`, width, '   '),
  ]);
  return [...wrap(message, width), ...lines];
}

/** An entry with its detail and its description, in one line. */
export function describeEntry({ name, detail, detailInWords = detail, description }: MenuEntry): string {
  const label = detailInWords ? `${name}: ${detailInWords}` : name;
  return description ? `${label} - ${description}` : label;
}

export function describeUnavailable({ unavailable }: MenuEntry): string {
  return `Not available: ${unavailable}.`;
}

// A short menu below a page, such as the end screen's.
import type { Colors } from '../../colors.ts';
import { above, centred, clipped, indented, margin, type Page, type Space, widest } from '../layout.ts';
import { questionLines } from '../prompt-line.ts';
import { afterQuestion, drawNote, type Menu, type MenuEntry, scrolledTo } from './entries.ts';

interface Parts {
  readonly question: readonly string[];
  readonly entries: readonly string[];
  readonly note: readonly string[];
}

/** A longer list scrolls. */
const MOST_ENTRIES_SHOWN = 12;

/** A whole screen: a page, the list, and a word on its current entry. Only the highlight moves with the keys. */
export function drawMenu(menu: Menu, page: Page, space: Space, colors: Colors): string[] {
  const { width } = space;
  const parts = {
    question: questionLines(menu.message, width, colors),
    entries: menu.entries.map((entry, place) => drawEntry(entry, place === menu.current, width, colors)),
    note: drawNote(menu, width, colors),
  };
  const foot = (menu.inRow && asRow(menu, parts, width)) || asColumn(menu, parts, space, colors);
  return above(page, foot, space, width);
}

/** Nothing if the entries do not fit on one line. */
function asRow({ typed }: Menu, { question, entries, note }: Parts, width: number): string[] | undefined {
  const oneLine = [[`${question.join(' ')} `, ...entries].join(' ')];
  const lines = [oneLine, [...question, entries.join('')]].find((each) => widest(each) <= width);
  return lines && [...centred(lines, width), ...centred(typed ? [typed] : note, width)];
}

function asColumn(
  menu: Menu,
  { question, entries, note }: Parts,
  { width, height }: Space,
  colors: Colors,
): string[] {
  const room = Math.max(1, Math.min(MOST_ENTRIES_SHOWN, height - question.length - note.length));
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

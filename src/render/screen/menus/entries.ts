// The parts that the title's menu and the lists behind it share.
import type { Colors } from '../../colors.ts';
import { padded, wrap } from '../../lines.ts';
import { clipped, widest } from '../layout.ts';
import type { Menu, MenuEntry } from '../menu.ts';

export interface ListEntry extends MenuEntry {
  /** A second column, such as the value of a setting. */
  readonly detail?: string;
}

export interface List extends Menu {
  readonly entries: readonly ListEntry[];
}

/** A line for each entry, behind the number that chooses it. */
export function drawEntries({ entries, current }: List, width: number, colors: Colors): string[] {
  const digits = String(entries.length).length;
  const nameWidth = widest(entries.filter(({ detail }) => detail).map(({ name }) => name));
  return entries.map(({ name, detail, unavailable }, place) => {
    const isCurrent = place === current;
    const words = detail ? `${padded(name, nameWidth)}  ${detail}` : name;
    const text = `${isCurrent ? '>' : ' '} ${words} `;
    const look = isCurrent ? colors.inverse : unavailable ? colors.dim : String;
    return clipped(`${colors.dim(String(place + 1).padStart(digits))} ${look(text)}`, width);
  });
}

/** As many of the lines as there is room for, around the current one. */
export function scrolledTo(lines: readonly string[], current: number, room: number): string[] {
  const first = Math.max(0, Math.min(current - (room >> 1), lines.length - room));
  return lines.slice(first, first + room);
}

/** The question and what is typed. A list that does not fit says where in it the highlight is. */
export function drawMessage(
  { message, typed, current, entries }: List,
  isCut: boolean,
  colors: Colors,
): string {
  const position = isCut ? colors.dim(` (${current + 1} of ${entries.length})`) : '';
  return `${colors.cyan('?')} ${colors.bold(message)}${position} ${typed}`.trimEnd();
}

/** A word on the current entry. It is as tall for every entry, so that nothing moves with the highlight. */
export function drawNote({ entries, current, refusal }: List, width: number, colors: Colors): string[] {
  const notes = entries.map(({ description = '', unavailable }) =>
    wrap(unavailable ? `Not available: ${unavailable}.` : description, width),
  );
  const note = refusal ? wrap(refusal, width).map(colors.red) : notes[current]!.map(colors.dim);
  const height = Math.max(note.length, ...notes.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => note[line] ?? '');
}

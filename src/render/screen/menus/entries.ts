// What every menu is made of.
import type { Colors } from '../../colors.ts';
import { padded, wrap } from '../../lines.ts';
import { widthOf } from '../../width.ts';
import { clipped, paragraphs, widest } from '../layout.ts';
import { questionLines } from '../prompt-line.ts';

export interface MenuEntry {
  readonly name: string;
  /** Another word that chooses it, such as the command that does the same. */
  readonly alias?: string;
  /** A second column, such as the value of a setting. */
  readonly detail?: string;
  readonly description?: string;
  /** Why it cannot be chosen now. */
  readonly unavailable?: string;
}

export interface Menu {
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
export function drawEntries({ entries, current }: Menu, width: number, colors: Colors): string[] {
  const digits = String(entries.length).length;
  return labelsOf(entries, width).map((label, place) => {
    const isCurrent = place === current;
    const look = isCurrent ? colors.inverse : entries[place]!.unavailable ? colors.dim : String;
    const text = look(`${isCurrent ? '>' : ' '} ${label} `);
    return clipped(`${colors.dim(String(place + 1).padStart(digits))} ${text}`, width);
  });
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

/** A detail's columns, for a sentence. */
export function detailInWords({ detail = '' }: MenuEntry): string {
  return detail.replace(/ {2,}/g, ', ');
}

/** As many of the lines as there is room for, around the current one. */
export function scrolledTo(lines: readonly string[], current: number, room: number): string[] {
  const first = Math.max(0, Math.min(current - (room >> 1), lines.length - room));
  return lines.slice(first, first + room);
}

/** The question and what is typed, on one line. */
export function drawMessage(menu: Menu, isCut: boolean, colors: Colors): string {
  return (
    questionLines(menu.message, Number.POSITIVE_INFINITY, colors)[0] + afterQuestion(menu, isCut, colors)
  );
}

/** What is typed. A menu that does not fit first says where in it the highlight is. */
export function afterQuestion({ typed, current, entries }: Menu, isCut: boolean, colors: Colors): string {
  const position = isCut ? colors.dim(` (${current + 1} of ${entries.length})`) : '';
  return `${position} ${typed}`.trimEnd();
}

/**
 * A word on the current entry, after its detail if that was cut off. It is as tall for every entry, so that
 * nothing moves with the highlight.
 */
export function drawNote({ entries, current, refusal }: Menu, width: number, colors: Colors): string[] {
  const notes = labelsOf(entries, width).map((label, place) => {
    const entry = entries[place]!;
    const isCut = entry.detail && widthOf(label) > roomForLabels(entries, width);
    const words = entry.unavailable ? `Not available: ${entry.unavailable}.` : (entry.description ?? '');
    return paragraphs(isCut ? [detailInWords(entry), words] : [words], width);
  });
  const note = refusal ? wrap(refusal, width).map(colors.red) : notes[current]!.map(colors.dim);
  const height = Math.max(note.length, ...notes.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => note[line] ?? '');
}

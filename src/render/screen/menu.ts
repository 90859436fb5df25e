import type { Colors } from '../colors.ts';
import { wrap } from '../lines.ts';
import {
  above,
  blankLines,
  centred,
  clipped,
  indented,
  margin,
  type Page,
  type Space,
  widest,
} from './layout.ts';

export interface MenuEntry {
  readonly name: string;
  /** Another word that chooses it, such as the command that does the same. */
  readonly alias?: string;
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

/** A longer list scrolls. */
const MOST_ENTRIES_SHOWN = 12;

/** A whole screen: a page, the list, and a word on its current entry. Only the highlight moves with the keys. */
export function drawMenu(menu: Menu, page: Page, space: Space, colors: Colors): string[] {
  const { message, entries, current, typed, refusal } = menu;
  const { width, height } = space;
  const descriptions = entries.map(({ description }) => (description ? wrap(description, width) : []));
  const noteHeight = Math.max(1, ...descriptions.map(({ length }) => length));
  const note = refusal ? wrap(refusal, width).map(colors.red) : descriptions[current]!.map(colors.dim);
  const heading = wrap(message, width - 2).map(
    (line, index) => `${index === 0 ? colors.cyan('?') : ' '} ${colors.bold(line)}`,
  );

  const count = Math.max(
    1,
    Math.min(entries.length, MOST_ENTRIES_SHOWN, height - heading.length - noteHeight),
  );
  const first = Math.min(Math.max(0, current - (count >> 1)), entries.length - count);
  const rows = entries.map((entry, place) => drawEntry(entry, place === current, width, colors));
  const row = [`${heading.join(' ')} `, ...rows].join(' ');
  const rowLines = [[row], [...heading, rows.join('')]].find((lines) => widest(lines) <= width);
  if (menu.inRow && rowLines) {
    const last = typed ? [typed] : note;
    return above(
      page,
      [...centred(rowLines, width), ...centred(last, width), ...blankLines(1 - last.length)],
      space,
      width,
    );
  }
  const left = margin(width, widest([...heading, ...rows]));
  const position = count < entries.length ? colors.dim(` (${current + 1} of ${entries.length})`) : '';
  heading.push(`${heading.pop()}${position} ${typed}`.trimEnd());

  const foot = [
    ...indented([...heading, ...rows.slice(first, first + count)], left),
    ...centred(note, width),
    ...blankLines(noteHeight - note.length),
  ];
  return above(page, foot, space, width);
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

import type { Colors } from '../colors.ts';
import { wrap } from '../lines.ts';
import { widthOf } from '../width.ts';
import { above, CURSOR, clipped, type Page, type Space } from './layout.ts';

export interface Typing {
  readonly text: string;
  readonly cursor: number;
}

/** What a long question must leave of its line for the answer. */
const LEAST_ANSWER_WIDTH = 12;
/** What a question leaves free to its right when it is centred. */
const USUAL_ANSWER_WIDTH = 20;

/** A question behind its mark, in as many lines as it needs. */
export function questionLines(message: string, width: number, colors: Colors): string[] {
  return wrap(message, width - 2).map(
    (line, index) => `${index === 0 ? colors.cyan('?') : ' '} ${colors.bold(line)}`,
  );
}

/** The question, and what is typed with the cursor in it. A long answer scrolls sideways. */
export function promptLine(
  message: string,
  { text, cursor }: Typing,
  width: number,
  colors: Colors,
): string[] {
  const lines = questionLines(`${message}:`, width - 1, colors);
  const lead = widthOf(lines.at(-1)!) + LEAST_ANSWER_WIDTH <= width ? `${lines.pop()} ` : '  ';
  const room = Math.max(1, width - widthOf(lead) - 1);
  const before = endOf(text.slice(Math.max(0, cursor - room), cursor), room);
  const after = clipped(text.slice(cursor, cursor + room), room - widthOf(before));
  return [...lines, lead + before + CURSOR + after];
}

/** As much of the end of a text as fits. */
function endOf(text: string, width: number): string {
  const characters = [...text];
  while (widthOf(characters.join('')) > width) characters.shift();
  return characters.join('');
}

/** A whole screen: a page, and a question below it. */
export function drawQuestion(
  message: string,
  typing: Typing,
  page: Page,
  space: Space,
  colors: Colors,
): string[] {
  const width = Math.min(space.width, widthOf(message) + 4 + USUAL_ANSWER_WIDTH);
  const toRightEdge = (space.width + width + 1) >> 1;
  return above(page, promptLine(message, typing, toRightEdge, colors), space, width);
}

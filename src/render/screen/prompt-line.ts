import type { Colors } from '../colors.ts';
import { wrap } from '../lines.ts';
import { above, CURSOR, type Page, type Space, widthOf } from './layout.ts';

export interface Typing {
  readonly text: string;
  readonly cursor: number;
}

/** What a long question must leave of its line for the answer. */
const LEAST_ANSWER_WIDTH = 12;
/** What a question leaves free to its right when it is centred. */
const USUAL_ANSWER_WIDTH = 20;

/** The question, and what is typed with the cursor in it. A long answer scrolls sideways. */
export function promptLine(
  message: string,
  { text, cursor }: Typing,
  width: number,
  colors: Colors,
): string[] {
  const lines = wrap(`${message}:`, width - 3).map(
    (line, index) => `${index === 0 ? colors.cyan('?') : ' '} ${colors.bold(line)}`,
  );
  const lead = widthOf(lines.at(-1)!) + LEAST_ANSWER_WIDTH <= width ? `${lines.pop()} ` : '  ';
  const room = Math.max(1, width - widthOf(lead) - 1);
  const first = Math.max(0, cursor - room);
  return [...lines, lead + text.slice(first, cursor) + CURSOR + text.slice(cursor, first + room)];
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

// The lines around a screen's picture: the title bar, the legend, the keys and the prompt.

import type { Rules } from '../../engine/rules.ts';
import { charactersOf } from '../../notation/text.ts';
import { type LegendScope, LOOKS, type Look, legendLooks } from '../cells.ts';
import { clipped, padded, widthOf, wrap } from '../lines.ts';
import type { Colors, Style } from '../style.ts';
import { CURSOR } from './layout.ts';
import { tinted } from './palette.ts';
import { screenMarkOf } from './tiles.ts';

/** One text at either end of a line. The right one is left out if both do not fit. */
export function spread(left: string, right: string, width: number): string {
  return fitTogether(left, right, width)
    ? padded(left, width - widthOf(right)) + right
    : padded(clipped(left, width), width);
}

export function fitTogether(left: string, right: string, width: number): boolean {
  return widthOf(left) + 2 + widthOf(right) <= width;
}

/** It ends in a character, since some terminals trim a line's last blanks whatever their colour. */
export function titleBar(left: string, right: string, width: number, colors: Colors): string {
  return tinted(`* ${spread(left, right, width - 4)} *`, 'bar', colors);
}

/** A key, or a word to type, and what it does. */
export type KeyHint = readonly [key: string, meaning: string];

/** A mark as it looks on the sea. */
export function swatch(look: Look, style: Style): string {
  return tinted(` ${screenMarkOf(look, style)} `, LOOKS[look].tint, style.colors);
}

export function legendEntries(rules: Rules, style: Style, scope?: LegendScope): string[] {
  return legendLooks(rules, scope).map(
    (look) => `${swatch(look, style)} ${style.colors.dim(LOOKS[look].meaning)}`,
  );
}

export function keyEntries(hints: readonly KeyHint[], colors: Colors): string[] {
  return hints.map(([key, meaning]) => `${colors.bold(key)} ${colors.dim(meaning)}`);
}

/** The words to type, in one line. Where that is short they go without their meanings, the last first. */
export function wordBar(words: readonly KeyHint[], width: number, colors: Colors): string {
  const lines = Array.from({ length: words.length + 1 }, (_, bare) => {
    const entries = words.map(([word, meaning], index) =>
      meaning && index < words.length - bare ? keyEntries([[word, meaning]], colors)[0] : colors.bold(word),
    );
    return [colors.dim('Type + Enter:'), ...entries].join('  ');
  });
  return lines.find((line) => widthOf(line) <= width) ?? clipped(lines.at(-1)!, width);
}

/** Entries side by side, in as many lines as they need. */
export function flowed(entries: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)}  ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

export interface Typing {
  readonly text: string;
  readonly cursor: number;
}

/** What a long question must leave of its line for the answer. */
const LEAST_ANSWER_WIDTH = 12;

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
  const characters = charactersOf(text);
  while (widthOf(characters.join('')) > width) characters.shift();
  return characters.join('');
}

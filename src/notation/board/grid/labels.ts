// The letters and numbers along the edges of a grid. They only frame it: top left is always A1.
import { fail } from '../../../engine/problem.ts';
import { quoted } from '../../text.ts';
import type { Passage } from '../draft.ts';

const ROW_LABEL = /^[\s|,;]*(\d\d?(?!\d)|[a-zа-я])(?:[:)]|\.(?= ))?/i;

/** Cyrillic labels do not follow the character codes, not least since look-alikes are Latin by now. */
function isCyrillic(labels: readonly string[]): boolean {
  return /[а-я]/i.test(labels.join('')) && new Set(labels).size === labels.length;
}

function follows(label: string, before: string, step: number): boolean {
  const place = (each: string): number => (each <= '99' ? Number(each) : each.toUpperCase().charCodeAt(0));
  // A one-digit 10 is written 0, and some leave out I, which looks like 1.
  return place(label) === place(before) + step || /^(?:90|hj)$/i.test(before + label);
}

/** The places of the labels that do not follow the one before, counting up or, as in chess, down. */
function breaks(labels: readonly string[]): number[] {
  if (isCyrillic(labels)) return [];
  const step = /^(?:0?[01]|a)$/i.test(labels[0]!) ? 1 : -1;
  return [...labels.keys()].filter(
    (index) => index > 0 && !follows(labels[index]!, labels[index - 1]!, step),
  );
}

/** Whether these are the labels of rows, allowing for a slip in a long run. */
export function isSequence(labels: readonly string[]): boolean {
  if (labels.length < 2 || labels.includes('')) return false;
  return breaks(labels).length <= (labels.length < 8 ? 0 : 3) && new Set(labels).size >= labels.length - 1;
}

export function rowLabel({ text }: Passage): string {
  return ROW_LABEL.exec(text)?.[1] ?? '';
}

/** The offsets of the labels, if the line is a header, perhaps after a word or two in its corner. */
export function columnLabels(text: string): number[] {
  const run = /(?<![a-z\d])(?:0?[01]|[aр])(?:[\s|,;:]*[\da-zа-я])+(?=[\s|,;:]*$)/i.exec(text);
  if (!run || /[^\s|,;]\W+[^\s|,;]\W+\S/.test(text.slice(0, run.index))) return [];
  const isSpaced = /[\s|,;:]/.test(run[0]);
  const words = [...run[0].matchAll(isSpaced ? /[^\s|,;:]+/g : /10$|./g)];
  if (/^[01]$/.test(words[0]![0]) && /^a$/i.test(words[1]?.[0] ?? '')) words.shift();
  const labels = words.map(([label]) => label);
  const isRun = labels.every((label) => /^(?:\d+|.)$/.test(label)) && breaks(labels).length === 0;
  return isRun ? words.map(({ index }) => run.index + index) : [];
}

/** The rows from after their labels, and up to them where they are repeated on the right. */
export function withoutRowLabels(rows: readonly Passage[]): Passage[] {
  const labels = rows.map(rowLabel);
  const [slip] = breaks(labels);
  if (slip !== undefined) {
    const message = `row ${quoted(labels[slip]!)} follows row ${quoted(labels[slip - 1]!)}`;
    fail('grid-size', `${message}: give each row once, in order`, rows[slip]!.at(0));
  }
  const lastWords = (): string[] => rows.map(({ text }) => /(\w+)[\s|,;]*$/.exec(text.slice(4))?.[1] ?? '');
  const onBothSides = rows[0]!.text.lastIndexOf(labels[0]!) > 3 && lastWords().join() === labels.join();
  return rows.map(({ text, at }, index) => {
    const { length } = ROW_LABEL.exec(text)![0];
    const end = onBothSides ? text.lastIndexOf(labels[index]!) : undefined;
    return { text: text.slice(length, end), at: (offset) => at(length + offset) };
  });
}

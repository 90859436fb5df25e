import type { Style } from '../../view/style.ts';

const TURNED: Record<string, string> = {
  column: 'row',
  row: 'column',
  Row: 'Column',
  'left edge': 'top edge',
  'top edge': 'left edge',
  'right edge': 'bottom edge',
  'bottom edge': 'right edge',
};
const WORDS = new RegExp(String.raw`\b(?:${Object.keys(TURNED).join('|')})\b`, 'g');

/** A sentence about the grid, made true for a picture with lettered rows. */
export function asDrawn(sentence: string, { letteredRows }: Pick<Style, 'letteredRows'>): string {
  return letteredRows ? sentence.replace(WORDS, (word) => TURNED[word]!) : sentence;
}

// What the marks and the keys mean.
import type { Rules } from '../../engine/rules.ts';
import type { Colors } from '../colors.ts';
import { MARKS } from '../waters.ts';
import { widthOf } from '../width.ts';
import { type Tint, tinted } from './palette.ts';
import type { ScreenStyle } from './style.ts';

const LOOKS = {
  ship: { tint: 'hull', meaning: 'ship' },
  miss: { tint: 'miss', meaning: 'miss' },
  hit: { tint: 'hit', meaning: 'hit' },
  ownHit: { tint: 'hit', meaning: 'own ship hit' },
  sunk: { tint: 'wreck', meaning: 'sunk' },
  ownSunk: { tint: 'wreck', meaning: 'sunk' },
  water: { tint: 'sea', meaning: 'known water' },
} as const satisfies Record<string, { tint: Tint; meaning: string }>;

export type Look = keyof typeof LOOKS;

/** A key, or a word to type, and what it does. */
export type KeyHint = readonly [key: string, meaning: string];

/** A mark as it looks on the sea. */
export function swatch(look: Look, { colors, marks }: ScreenStyle): string {
  return tinted(` ${MARKS[marks][look]} `, LOOKS[look].tint, colors);
}

/** The marks that matter most come first. */
export function legendEntries({ touch }: Rules, style: ScreenStyle): string[] {
  const looks: Look[] = ['miss', 'hit', 'sunk', 'ship', 'ownHit', ...(touch ? [] : (['water'] as const))];
  return looks.map((look) => `${swatch(look, style)} ${style.colors.dim(LOOKS[look].meaning)}`);
}

export function keyEntries(hints: readonly KeyHint[], colors: Colors): string[] {
  return hints.map(([key, meaning]) => `${colors.bold(key)} ${colors.dim(meaning)}`);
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

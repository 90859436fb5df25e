import { quoted } from '../../notation/text.ts';
import type { MenuEntry } from '../../ui/menu-view.ts';

export interface Choice<T> extends MenuEntry {
  readonly value: T;
}

/** The place of the entry with this value, or else the first. */
export function startingPlace<T>(choices: readonly Choice<T>[], initial: T | undefined): number {
  const place = choices.findIndex(({ value }) => value === initial);
  return initial === undefined || place < 0 ? 0 : place;
}

/** The place of the entry that a number or the start of a name stands for, or -1. */
export function placeNamed(choices: readonly MenuEntry[], typed: string): number {
  const text = typed.trim().toLowerCase();
  if (/^\d+$/.test(text)) return Number(text) <= choices.length ? Number(text) - 1 : -1;
  return choices.findIndex(({ name, alias }) => name.toLowerCase().startsWith(text) || alias === text);
}

/** Why the entry at this place cannot be chosen, if it cannot. */
export function refusalToChoose(
  choices: readonly MenuEntry[],
  place: number,
  typed: string,
): string | undefined {
  const choice = choices[place];
  if (!choice) return `There is no entry ${quoted(typed.trim())}. Type 1 to ${choices.length}, or a name.`;
  return choice.unavailable && `Not available: ${choice.unavailable}.`;
}

// The names of the players of a match: short enough for a record, and distinct.

import { truncated } from '../../notation/text.ts';
import { MAX_NAME_LENGTH } from '../../notation/values.ts';

/** Cuts a name to the length that a record allows, less `room` for a suffix. */
export function shortName(text: string, room = 0): string {
  return truncated(text.trim(), MAX_NAME_LENGTH - room).trim();
}

/**
 * Tells players of one name apart by their place in the list: "Owl" and "Owl (3)". A name stays with the
 * player that was given it on the command line, or else with the first to claim it.
 */
export function distinctNames(claims: readonly string[], isGiven: (index: number) => boolean): string[] {
  const names = [...claims];
  const taken = new Set<string>();
  const order = [...claims.keys()].sort((a, b) => Number(isGiven(b)) - Number(isGiven(a)));
  for (const index of order) {
    for (let number = index + 1; taken.has(visibleForm(names[index]!)); number += claims.length) {
      const suffix = ` (${number})`;
      names[index] = shortName(claims[index]!, suffix.length) + suffix;
    }
    taken.add(visibleForm(names[index]!));
  }
  return names;
}

/** Whether another player claimed the same name, as with "Owl" and "Owl (3)". */
export function hasNamesake(name: string, names: readonly string[]): boolean {
  const claimOf = (text: string): string => visibleForm(text.replace(/ \(\d+\)$/, ''));
  return names.some((other) => other !== name && claimOf(other) === claimOf(name));
}

/** Names that differ only in spacing or in invisible characters read as one. */
export function visibleForm(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

import { MAX_NAME_LENGTH } from '../notation/values.ts';

/** A name as a record can hold it, with room for a suffix. */
export function shortName(text: string, room = 0): string {
  return text
    .trim()
    .slice(0, MAX_NAME_LENGTH - room)
    .trim();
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
    for (let number = index + 1; taken.has(lookOf(names[index]!)); number += claims.length) {
      const suffix = ` (${number})`;
      names[index] = shortName(claims[index]!, suffix.length) + suffix;
    }
    taken.add(lookOf(names[index]!));
  }
  return names;
}

/** Whether `distinctNames` had to tell this one of its names from another. */
export function hasNamesake(name: string, names: readonly string[]): boolean {
  const claimOf = (text: string): string => lookOf(text.replace(/ \(\d+\)$/, ''));
  return names.some((other) => other !== name && claimOf(other) === claimOf(name));
}

/** Names that differ only in spacing or in invisible characters read as one. */
function lookOf(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

// What the reading of a list rests on, and what it took each part for, in words.

import { shipLength, shipName } from '../../../engine/ship.ts';
import { listed, listedBriefly } from '../../../engine/words.ts';
import type { ShipSpec } from '../../ship/spec.ts';
import { misspeltName, namedLength } from '../../ship/vocabulary.ts';
import { quoted } from '../../text.ts';
import { type Token, textOf } from '../../tokens.ts';
import type { Taken } from '../reading.ts';
import type { ShipLine } from './entries.ts';

/** A length that came from a name which is not quite a ship's. */
export function misspeltNames(lines: readonly ShipLine[]): string[] {
  const assumed = new Set<string>();
  for (const { spec } of lines) {
    const meant = spec?.heading && spec.cells.length === 1 && !spec.length && misspeltName(spec.name);
    if (meant)
      assumed.add(`${quoted(spec.name.trim())} is a misspelt ${meant}, of length ${namedLength(meant)}`);
  }
  return [...assumed];
}

/** Where other ships list every cell, two cells with a gap between them may have lost the rest. */
export function endsAmongCells(lines: readonly ShipLine[]): string[] {
  if (!lines.some(({ spec }) => spec && spec.cells.length > 2)) return [];
  const ends = lines.flatMap(({ spec }) =>
    spec?.cells.length === 2 && spec.ship && shipLength(spec.ship) > 2 ? spec.ship : [],
  );
  if (ends.length === 0) return [];
  return [
    `two cells are a ship's ends, though other ships list every cell: ${listedBriefly(ends.map(shipName))}`,
  ];
}

/** Two headings or keys that name no ship could be two players. */
export function twoGroups(lines: readonly ShipLine[]): string[] {
  if (!lines[0]!.entry.name) return [];
  const names = [...new Set(lines.map(({ entry }) => entry.name?.trim()))];
  if (names.length !== 2 || !names.every((name) => name && namedLength(name) === undefined)) return [];
  return [`the ships under ${listed(names.map((name) => quoted(name!)))} are one fleet`];
}

/** What each key was taken for. Without keys, the parts of the first line stand for all. */
export function partsOf(lines: readonly ShipLine[]): Taken[] {
  const byKey = new Map<string, string>();
  for (const { entry, spec } of lines) {
    for (const { key, text, offset, role } of spec ? (entry.fields ?? []) : []) {
      const inField = entry.tokens.filter(
        (token) => token.offset >= offset && token.offset < offset + text.length,
      );
      const meanings = new Set(inField.map((token) => meaningOf(token, spec!)));
      if (key && !byKey.has(key))
        byKey.set(key, listed([...meanings]) || (role === 'player' ? 'a player' : 'nothing'));
    }
  }
  if (byKey.size > 0) return Array.from(byKey, ([text, meaning]) => ({ text, meaning }));

  const { entry, spec } = lines.find(({ spec }) => spec) ?? {};
  const runs: { tokens: Token[]; meaning: string }[] = [];
  for (const token of entry?.tokens ?? []) {
    const meaning = meaningOf(token, spec!);
    if (runs.at(-1)?.meaning === meaning) runs.at(-1)!.tokens.push(token);
    else runs.push({ tokens: [token], meaning });
  }
  return runs.map(({ tokens, meaning }) => ({ text: textOf(tokens), meaning }));
}

function meaningOf(token: Token, { used, cells, pointer, length }: ShipSpec): string {
  if (used.includes(token)) {
    if (token.role === 'row' || token.role === 'column') return `a ${token.role}`;
    return cells.length === 1 ? 'a cell' : cells.length === 2 ? "a ship's ends" : "a ship's cells";
  }
  if (token === pointer) return 'a direction';
  return token.kind === 'number' &&
    token.role !== 'name' &&
    token.role !== 'look' &&
    Number(token.text) === length
    ? 'a length'
    : 'a name';
}

// Who is in a tournament, and who is new or has changed when it is resumed.

import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { fail, refusalOf } from '../../engine/problem.ts';
import { listedBriefly } from '../../engine/words.ts';
import { quoted } from '../../notation/text.ts';
import { isFolder, readChunks } from '../../system/files.ts';
import { type Entrant, parseEntrant, programFileOf } from './entrant.ts';

export interface Entry extends Entrant {
  /** As the command line had it, or `NAME=COMMAND` for a row of a file. */
  readonly player: string;
  /** Of the file that the command runs, if it names one. It is empty if that file is missing. */
  readonly fingerprint?: string;
}

export interface Roster {
  /** The earlier players keep their places, since a pair's seed and folder come from those. */
  readonly entries: readonly Entry[];
  /** The places of those whose results no longer count. */
  readonly changed: readonly number[];
}

export function entryFor(player: string): Entry {
  return { ...parseEntrant(player), player };
}

/** `saved` all have names. `again` names those to play again though nothing shows a change. */
export function rosterOf(saved: readonly Entry[], given: readonly Entry[], again: readonly string[]): Roster {
  const entries = [...saved];
  const changed = new Set(again.map((name) => placeOf(name, saved)));
  const places = placesOf(given, saved);
  for (const [index, each] of given.entries()) {
    const entry = { ...each, fingerprint: fingerprintOf(each) };
    const place = places[index];
    if (place === undefined) entries.push(entry);
    else {
      const before = saved[place]!;
      const isEdited =
        before.fingerprint !== undefined && entry.fingerprint && entry.fingerprint !== before.fingerprint;
      const hasChanged = !runsTheSame(before, entry) || Boolean(isEdited);
      if (hasChanged) changed.add(place);
      entries[place] = hasChanged || changed.has(place) ? { ...entry, name: before.name } : before;
    }
  }
  for (const place of changed)
    entries[place] = { ...entries[place]!, fingerprint: fingerprintOf(entries[place]!) };
  return { entries, changed: [...changed] };
}

/** A player is known by how it was written, or else by the name that it is given. */
function placesOf(given: readonly Entry[], saved: readonly Entry[]): (number | undefined)[] {
  const free = new Set(saved.keys());
  const take = (matches: (before: Entry) => boolean): number | undefined => {
    const place = [...free].find((each) => matches(saved[each]!));
    if (place !== undefined) free.delete(place);
    return place;
  };
  const places = given.map((entry) => take((before) => before.player === entry.player));
  return given.map(({ name }, index) => places[index] ?? take((before) => before.name === name));
}

function placeOf(name: string, saved: readonly Entry[]): number {
  const place = saved.findIndex((entry) => entry.name === name);
  if (place >= 0) return place;
  const names = listedBriefly(saved.map((entry) => quoted(entry.name!)));
  return fail('usage', `this tournament has no player ${quoted(name)}, only ${names}`);
}

function runsTheSame(a: Entrant, b: Entrant): boolean {
  const isElsewhere = !a.level && resolve(a.folder ?? '.') !== resolve(b.folder ?? '.');
  return a.command === b.command && !isElsewhere;
}

function fingerprintOf(entrant: Entrant): string | undefined {
  const file = programFileOf(entrant);
  if (file === undefined) return undefined;
  const hash = createHash('sha256');
  const refusal = refusalOf(() => {
    for (const chunk of readChunks(file)) hash.update(chunk);
  });
  return refusal ? '' : hash.digest('hex');
}

/** Resuming from another folder, or after one was moved, would otherwise turn a good bot's games into forfeits. */
export function assertStillThere(entry: Entry): void {
  const { name, level, folder = '.', fingerprint } = entry;
  if (level) return;
  const lost = !isFolder(folder) ? folder : fingerprint && !fingerprintOf(entry) && programFileOf(entry);
  const remedy = 'resume from the same folder, or name that player again';
  if (lost) fail('file', `${name} needs this, and it is not there: ${remedy}`, { file: lost });
}

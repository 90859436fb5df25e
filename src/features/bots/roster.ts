// Who is in a tournament, and who is new or has changed when it is resumed.

import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { fail, unlessRefused } from '../../engine/problem.ts';
import { listedBriefly } from '../../engine/words.ts';
import { quoted } from '../../notation/text.ts';
import { isFolder, readChunks } from '../../system/files.ts';
import { type Entrant, namesProgram, parseEntrant, programFileOf } from './entrant.ts';

export interface Entry extends Entrant {
  /** As the command line had it, or `NAME=COMMAND` for a row of a file. */
  readonly asTyped: string;
  /** Of the file that the command runs: `null` if that was missing. There is none if the command names no file. */
  readonly fingerprint?: string | null;
}

export interface NamedEntry extends Entry {
  readonly name: string;
}

export interface Roster {
  /** The earlier players keep their indices, since a pair's seed and folder come from those. */
  readonly entries: readonly Entry[];
  /** The indices of those whose results no longer count. */
  readonly changed: readonly number[];
}

export function entryFor(asTyped: string): Entry {
  return { ...parseEntrant(asTyped), asTyped };
}

/** `again` names those to play again though nothing shows a change. */
export function rosterOf(
  saved: readonly NamedEntry[],
  given: readonly Entry[],
  again: readonly string[],
): Roster {
  const entries: Entry[] = [...saved];
  const changed = new Set(again.map((name) => indexOfName(name, saved)));
  for (const index of changed) {
    const before = saved[index]!;
    entries[index] = { ...before, fingerprint: fingerprintOf(before) ?? before.fingerprint };
  }
  const indices = indicesOf(given, saved);
  for (const [order, entry] of given.entries()) {
    const index = indices[order] ?? entries.length;
    const before = saved[index];
    const same = before && runsTheSame(before, entry) && { ...entries[index]!, folder: entry.folder };
    if (same && !isEdited(same)) {
      entries[index] = same;
      continue;
    }
    if (before) changed.add(index);
    if (saved.length > 0) assertNoSlip(entry);
    entries[index] = { ...entry, name: before?.name ?? entry.name, fingerprint: fingerprintOf(entry) };
  }
  return { entries, changed: [...changed] };
}

/** A player is known by how it was written, or else by the name that it is given. */
function indicesOf(given: readonly Entry[], saved: readonly NamedEntry[]): (number | undefined)[] {
  const free = new Set(saved.keys());
  const take = (matches: (before: Entry) => boolean): number | undefined => {
    const index = [...free].find((each) => matches(saved[each]!));
    if (index !== undefined) free.delete(index);
    return index;
  };
  const exact = given.map(({ asTyped }) => take((before) => before.asTyped === asTyped));
  return given.map(({ name }, order) => exact[order] ?? take((before) => before.name === name));
}

function indexOfName(name: string, saved: readonly NamedEntry[]): number {
  const index = saved.findIndex((entry) => entry.name === name);
  if (index >= 0) return index;
  const names = listedBriefly(saved.map((entry) => quoted(entry.name)));
  return fail('usage', `this tournament has no player ${quoted(name)}, only ${names}`);
}

/** A player cannot leave again, so a misspelt one must not get in. A row of a file is a hand-in, and may be broken. */
function assertNoSlip(entry: Entry): void {
  if (entry.level || entry.folder !== undefined || namesProgram(entry)) return;
  fail('usage', `${quoted(entry.command)} is no level and no program, so it is not entered`);
}

/** If the saved folder has gone, it was moved, or the tournament was. */
function runsTheSame(saved: Entrant, given: Entrant): boolean {
  const [before, now] = [resolve(saved.folder ?? '.'), resolve(given.folder ?? '.')];
  return (
    saved.command === given.command && (before === now || saved.level !== undefined || !isFolder(before))
  );
}

/** Whether its file is there, and is not what it was when its games began. */
export function isEdited(entry: Entry): boolean {
  const now = entry.fingerprint !== undefined && fingerprintOf(entry);
  return Boolean(now) && now !== entry.fingerprint;
}

function fingerprintOf(entrant: Entrant): Entry['fingerprint'] {
  const file = programFileOf(entrant);
  if (file === undefined) return undefined;
  const hashed = unlessRefused(() => {
    const hash = createHash('sha256');
    for (const chunk of readChunks(file)) hash.update(chunk);
    return hash.digest('hex');
  });
  return hashed ?? null;
}

/** Resuming from another folder, or after one was moved, would otherwise turn a good bot's games into forfeits. */
export function assertStillThere(entry: NamedEntry): void {
  const { name, level, folder = '.', fingerprint } = entry;
  if (level) return;
  const lost = !isFolder(folder) ? folder : fingerprint && !fingerprintOf(entry) && programFileOf(entry);
  const remedy = 'put it back, resume from the folder where the tournament began, or say where it is now';
  if (lost) fail('file', `${name} needs this, and it is not there: ${remedy}`, { file: lost });
}

// Finds the board files under a folder.

import { type Dirent, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { statOf } from '../../io/files.ts';

/** Takes a path as it is reported, and the same path from the folder that is searched. */
export type Exclusion = (path: string, inFolder: string) => boolean;

const BOARD_FILE = /^(?!package.*\.json$).*\.(?:txt|board|csv|tsv|jsonl?)$/is;

export async function exclusionOf(globs: readonly string[]): Promise<Exclusion> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  // As in .gitignore, a pattern without a slash matches at any depth.
  const patterns = globs.map((glob) => glob.replace(/(?<=.)\/$/, '').replace(/^[^/]+$/, '**/$&'));
  const matches = picomatch(patterns, { dot: true, windows: sep === '\\' });
  return (path, inFolder) => matches(inFolder) || matches(path);
}

/**
 * The board files under a folder, sorted by name. Links to folders are not followed, so no loop is.
 * A folder that cannot be listed is given like a file, whose reading then fails with the reason.
 */
export function* walk(folder: string, isExcluded: Exclusion, inFolder = ''): Generator<string> {
  // CI services match a file by its path from the top of the repository, which has no `./`.
  const prefix = (folder.endsWith(sep) || folder.endsWith('/') ? folder : folder + sep).replace(
    /^\.[/\\]/,
    '',
  );
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    return yield folder;
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const path = prefix + name;
    if (isExcluded(path, inFolder + name)) continue;
    if (entry.isDirectory()) {
      if (!name.startsWith('.') && name !== 'node_modules')
        yield* walk(path, isExcluded, inFolder + name + sep);
    } else if (BOARD_FILE.test(name) && isRegular(entry, path)) yield path;
  }
}

/** Opening a pipe or a device could wait for ever. A broken link counts, so that it is reported. */
function isRegular(entry: Dirent, path: string): boolean {
  return entry.isSymbolicLink() ? (statOf(path)?.isFile() ?? true) : entry.isFile();
}

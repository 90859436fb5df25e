import { isAbsolute, relative } from 'node:path';
import { entriesOf } from '../../io/file-names.ts';
import { statOf } from '../../io/files.ts';
import { withSlashes } from './paths.ts';
import type { Matcher } from './patterns.ts';

const GLOB = /[*?]|\[.+\]|\{.*,.*\}/;

/** Windows' shells expand no glob. One that matches nothing stays, and is then reported as a missing file. */
export async function expandGlobs(named: readonly string[], isExcluded: Matcher): Promise<string[]> {
  const isGlob = (path: string): boolean => GLOB.test(path) && !statOf(path);
  if (!named.some(isGlob)) return [...named];
  const { globSync } = await import('tinyglobby');
  return named.flatMap((path) => {
    if (!isGlob(path)) return path;
    const matches = globSync(withSlashes(path), {
      absolute: isAbsolute(path),
      onlyFiles: false,
      expandDirectories: false,
      ignore: '**/node_modules/**',
      fs: { readdirSync: entriesOf as never },
    });
    const isKept = (match: string): boolean =>
      !isExcluded(withSlashes(relative('.', match)) + (match.endsWith('/') ? '/' : ''));
    return matches.length > 0 ? outermost(matches.filter(isKept).sort()) : path;
  });
}

/** `**` matches a folder and also what is in it, which the folder's search will find. */
function outermost(sorted: readonly string[]): string[] {
  let folder: string | undefined;
  return sorted.filter((path) => {
    if (folder !== undefined && path.startsWith(folder)) return false;
    if (path.endsWith('/')) folder = path;
    return true;
  });
}

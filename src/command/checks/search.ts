// From the files, folders and globs that a user names to the files themselves.

import type { Dirent } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import { entriesOf } from '../../system/file-names.ts';
import { isFolder, statOf } from '../../system/files.ts';
import { CONFIG_NAME } from '../options.ts';
import { withSlashes } from './paths.ts';
import { globReadings, type Matcher, matchersOf, type PatternList } from './patterns.ts';

export interface SearchOptions {
  /** What a folder is searched for, such as `txt`. */
  readonly extensions: readonly string[];
  readonly include: PatternList;
  readonly exclude: PatternList;
  /** The config file in force, which `--config` may have given any name. */
  readonly config?: string;
  /** Passes on the files of each folder that was named. */
  readonly aroundFolder?: (folder: string, files: Iterable<FoundFile>) => Iterable<FoundFile>;
}

export interface FoundFile {
  readonly path: string;
  /** Whether the user named it, so that it must be checked. One found in a folder may be skipped. */
  readonly isNamed: boolean;
}

/** The files are found one by one, so `skipped` is whole only after the last. */
export interface FileSearch {
  readonly files: Iterable<FoundFile>;
  /** What was passed over for its type, if a folder is searched at all. */
  readonly skipped?: string[];
}

const NPM_FILE = /^package.*\.json$/is;

export async function searchFiles(named: readonly string[], options: SearchOptions): Promise<FileSearch> {
  const including = await matchersOf(options.include);
  const excluding = await matchersOf(options.exclude, true);
  const paths = await expandGlobs(named, excluding('.'));
  const folders = new Set(paths.filter(isFolder));
  const hasExtension = new RegExp(`\\.(?:${options.extensions.join('|')})$`, 'i');
  const { config = CONFIG_NAME, aroundFolder = (_, files) => files } = options;
  const isConfig = (name: string, path: string): boolean =>
    name === CONFIG_NAME || (config.endsWith(name) && resolve(path) === resolve(config));
  const skipped: string[] = [];

  function* search(folder: string): Generator<FoundFile> {
    const isIncluded = including(folder);
    for (const { path, name, inFolder } of walk(folder, excluding(folder))) {
      if (isConfig(name, path)) continue;
      const isUsual = hasExtension.test(name) && !NPM_FILE.test(name);
      if (name === '' || isUsual || isIncluded(inFolder)) yield { path, isNamed: name === '' };
      else if (!name.startsWith('.') && !NPM_FILE.test(name)) skipped.push(path);
    }
  }
  function* files(): Generator<FoundFile> {
    for (const path of paths)
      yield* folders.has(path) ? aroundFolder(path, search(path)) : [{ path, isNamed: true }];
  }
  return { files: files(), skipped: folders.size > 0 ? skipped : undefined };
}

interface WalkedFile {
  readonly path: string;
  /** Empty for a folder that cannot be listed. Reading it as a file then fails with the reason. */
  readonly name: string;
  readonly inFolder: string;
}

/** The files under a folder, sorted by name. Links to folders are not followed, since they could loop. */
function* walk(folder: string, isExcluded: Matcher, within = ''): Generator<WalkedFile> {
  const prefix = (folder.endsWith(sep) || folder.endsWith('/') ? folder : folder + sep).replace(
    /^\.[/\\]/,
    '',
  );
  let entries: Dirent[];
  try {
    entries = entriesOf(folder);
  } catch {
    return yield { path: folder, name: '', inFolder: within };
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const [path, inFolder] = [prefix + name, within + name];
    if (entry.isDirectory()) {
      if (!name.startsWith('.') && name !== 'node_modules' && !isExcluded(`${inFolder}/`))
        yield* walk(path, isExcluded, `${inFolder}/`);
    } else if (isRegular(entry, path) && !isExcluded(inFolder)) yield { path, name, inFolder };
  }
}

/** Opening a pipe or a device could wait for ever. A broken link counts, so that it is reported. */
function isRegular(entry: Dirent, path: string): boolean {
  return entry.isSymbolicLink() ? (statOf(path)?.isFile() ?? true) : entry.isFile();
}

const GLOB = /[*?]|\[.+\]|\{.*,.*\}/;

/**
 * Windows' shells do not expand globs. One that matches nothing is kept, and later reported as a missing
 * file.
 */
async function expandGlobs(named: readonly string[], isExcluded: Matcher): Promise<string[]> {
  const isGlob = (path: string): boolean => GLOB.test(path) && !statOf(path);
  if (!named.some(isGlob)) return [...named];
  const { globSync } = await import('tinyglobby');
  const isKept = (match: string): boolean =>
    !isExcluded(withSlashes(relative('.', match)) + (match.endsWith('/') ? '/' : ''));
  return named.flatMap((path) => {
    if (!isGlob(path)) return path;
    const { folder, glob } = splitAtFolder(withSlashes(path));
    // `boards/**` matches the folder itself, which is then searched.
    if (folder && /^\*\*\/?$/.test(glob)) return [posix.normalize(folder)].filter(isKept);
    const matches = globSync(globReadings(glob), {
      cwd: folder,
      onlyFiles: false,
      expandDirectories: false,
      ignore: '**/node_modules/**',
      fs: { readdirSync: entriesOf as never },
    }).map((match) => posix.join(folder, match));
    return matches.length > 0 ? outermost(matches.filter(isKept).sort()) : path;
  });
}

/** Takes the folders that exist off the front of a glob, so that nothing in their names is taken for a pattern. */
function splitAtFolder(path: string): { folder: string; glob: string } {
  let folder = '';
  for (const part of path.split('/').slice(0, -1)) {
    if (!isFolder(`${folder}${part}/`)) break;
    folder += `${part}/`;
  }
  return { folder, glob: path.slice(folder.length) };
}

/** Drops the paths that lie inside another match: `**` matches both, and the folder's search finds them. */
function outermost(sorted: readonly string[]): string[] {
  let folder: string | undefined;
  return sorted.filter((path) => {
    if (folder !== undefined && path.startsWith(folder)) return false;
    if (path.endsWith('/')) folder = path;
    return true;
  });
}

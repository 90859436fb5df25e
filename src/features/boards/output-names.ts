// Names for files that come from many folders and go into one.
import { parse, resolve, sep } from 'node:path';
import { unicodeName } from '../../system/file-names.ts';

interface Source {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
}

export interface OutputName {
  /** Without an extension. */
  readonly name: string;
  /** Whether another source has the same base name. */
  readonly isShared: boolean;
}

/**
 * Each source's base name. Those that share one get the folders that tell them apart, as in `red-board` and
 * `blue-board`, and if that is not enough, a number.
 */
export function outputNames(sources: readonly Source[]): OutputName[] {
  const parts = sources.map(({ file, line }) => {
    const { dir, name } = parse(resolve(file));
    return { folders: dir.split(sep).map(unicodeName), base: unicodeName(line ? `${name}-${line}` : name) };
  });
  const namesakes = new Map<string, string[][]>();
  for (const { base, folders } of parts) {
    if (!namesakes.get(folded(base))?.push(folders)) namesakes.set(folded(base), [folders]);
  }
  const depths = new Map(Array.from(namesakes, ([key, paths]) => [key, commonDepth(paths)]));
  const taken = new Set<string>();
  return parts.map(({ base, folders }) => {
    const isShared = namesakes.get(folded(base))!.length > 1;
    const wanted = [...folders.slice(depths.get(folded(base))), base].join('-');
    const isFree = (name: string): boolean =>
      !taken.has(folded(name)) && (name === base || !namesakes.has(folded(name)));
    let name = wanted;
    for (let number = 2; !isFree(name); number++) name = `${wanted}-${number}`;
    taken.add(folded(name));
    return { name, isShared };
  });
}

/** Windows and macOS take names for the same that differ in case, or in how an accent is encoded. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** How many folders all of these paths begin with. */
function commonDepth([first, ...others]: readonly string[][]): number {
  const depth = first!.findIndex((folder, index) => others.some((other) => other[index] !== folder));
  return depth < 0 ? first!.length : depth;
}

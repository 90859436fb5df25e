import { isAbsolute, relative, resolve, sep } from 'node:path';
import { systemPath } from '../../system/file-names.ts';

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Whether a path that `relative` gave leaves the folder that it starts from. */
export function isOutside(path: string): boolean {
  return path.split(sep)[0] === '..' || isAbsolute(path);
}

/** How CI services name a file: from the top of the repository, without `./`. One outside it keeps its whole path. */
export function repositoryPath(file: string): string {
  if (file === 'stdin') return file;
  // A step of GitHub Actions may run in a folder below the top.
  const tops = [process.env.GITHUB_WORKSPACE || '.', '.'];
  const path = tops.map((top) => relative(top, file)).find((each) => !isOutside(each));
  return withSlashes(path ?? resolve(file));
}

const NEEDS_NO_ESCAPE = /[\w./~-]/;

/** `repositoryPath` as a URI, which is relative for a file within the repository. */
export function repositoryUri(file: string): string {
  const path = repositoryPath(file);
  const escaped = Array.from(Buffer.from(systemPath(path)), (byte) => {
    const character = String.fromCharCode(byte);
    return NEEDS_NO_ESCAPE.test(character)
      ? character
      : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  }).join('');
  return isAbsolute(path) ? `file:///${escaped.replace(/^\//, '')}` : escaped;
}

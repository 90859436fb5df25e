import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

export const CONFIG_NAME = '.battleshiprc.json';

/** The nearest config file from the current folder upward, as a path from the current folder. */
export function nearestConfig(): string | undefined {
  // A folder that was deleted under its shell has no path, and no config either.
  const start = currentFolder();
  for (let folder = start; folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return relative(start!, path);
  }
  return undefined;
}

function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}

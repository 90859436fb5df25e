// Where the saved games and the config file are.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { makeFolders } from '../system/disk.ts';

/** The games folder, which holds all that battleship keeps for its user. It may not exist yet. */
export function homeFolder(): string {
  const { BATTLESHIP_HOME, LOCALAPPDATA, XDG_STATE_HOME = '' } = process.env;
  if (BATTLESHIP_HOME) return BATTLESHIP_HOME;
  switch (process.platform) {
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'battleship');
    case 'win32':
      return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'battleship', 'Data');
    default:
      // The XDG specification has a relative path ignored.
      return join(
        isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local', 'state'),
        'battleship',
      );
  }
}

/** Only its owner may look inside, since a saved game shows both fleets. Throws the system's error. */
export function makeHomeFolder(): void {
  makeFolders(homeFolder(), 0o700);
}

export const CONFIG_NAME = '.battleshiprc.json';

/** The nearest config file from the current folder upward, as a path from the current folder. */
export function nearestConfig(): string | undefined {
  const start = currentFolder();
  for (let folder = start; folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return relative(start!, path);
  }
  return undefined;
}

/** A folder that was deleted under its shell has no path. */
function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}

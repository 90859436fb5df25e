import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { makeFolders } from '../system/disk.ts';

/** The games folder, which holds all that battleship keeps for its user. It may not exist yet. */
export function gamesFolder(): string {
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
export function makeGamesFolder(): void {
  makeFolders(gamesFolder(), 0o700);
}

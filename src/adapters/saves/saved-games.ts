// The folder where games at a prompt are saved, and the way back into one.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../../engine/occupant.ts';
import { type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { readBytes, readTextFile } from '../../io/files.ts';
import { decodeText } from '../../notation/text.ts';
import { recoverRecord } from '../../session/read-record.ts';
import { SaveFile } from './save-file.ts';

export interface SavedGame {
  readonly path: string;
  readonly modified: Date;
  readonly record: GameRecord;
}

export interface ResumedGame {
  readonly record: GameRecord;
  readonly file: SaveFile;
  readonly notes: readonly string[];
}

async function homeFolder(): Promise<string> {
  if (process.env.BATTLESHIP_HOME) return process.env.BATTLESHIP_HOME;
  const { default: envPaths } = await import('env-paths');
  const { data, log } = envPaths('battleship', { suffix: '' });
  // What env-paths calls `log` is the XDG state folder, which macOS and Windows do not have.
  return ['darwin', 'win32'].includes(process.platform) ? data : log;
}

export async function newAutosave(): Promise<SaveFile> {
  const time = new Date()
    .toISOString()
    .replace(/[-:.Z]/g, '')
    .replace('T', '-');
  return SaveFile.create(join(await homeFolder(), `game-${time}-${process.pid}.txt`));
}

export function isAutosave(path: string): boolean {
  return /game-\d{8}-\d{9}-\d+\.txt$/.test(path);
}

/** The unfinished games, latest first, and what is wrong with those that cannot be read. */
export async function unfinishedGames(): Promise<{ games: SavedGame[]; problems: Problem[] }> {
  const games: SavedGame[] = [];
  const problems: Problem[] = [];
  for (const { path, modified } of textFiles(await homeFolder())) {
    try {
      const { text } = readTextFile(path);
      // Finished games pile up, and need no replay to be known. Other files may be kept here too.
      if (/^winner player[12]\s*$/m.test(text)) continue;
      if (!/^\s*battleship\b/i.test(text) && !isAutosave(path)) continue;
      const { record } = recoverRecord(text, { file: path });
      if (!record.game.winner) games.push({ path, modified, record });
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      problems.push(error.problems[0]!);
    }
  }
  return { games, problems };
}

/** A file that cannot be resumed is left as it is. */
export async function resumeGame(path: string, rules: Partial<Rules>): Promise<ResumedGame> {
  const file = await SaveFile.open(path);
  try {
    const bytes = readBytes(path);
    const text = decodeText(bytes);
    const { record, whole, notes } = recoverRecord(text, { file: path, rules });
    file.continueAfter(bytes, whole, record);
    return { record, file, notes };
  } catch (error) {
    file.close();
    throw error;
  }
}

function textFiles(folder: string): { path: string; modified: Date }[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    // No folder, no games. If it cannot be made either, saving says so.
    return [];
  }
  return names
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() && stats.size > 0 ? { path, modified: stats.mtime } : [];
    })
    .sort((a, b) => b.modified.getTime() - a.modified.getTime());
}

// Beginning, resuming and deleting a saved game.
import { rmSync } from 'node:fs';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { failOnFile, readBytes } from '../../io/files.ts';
import { decodeText } from '../../notation/text.ts';
import { recoverRecord } from '../../session/read-record.ts';
import { newAutosavePath } from './games-folder.ts';
import { Lock } from './lock.ts';
import { MAX_RECORD_MIB } from './record-file.ts';
import { SaveFile } from './save-file.ts';

export interface ResumedGame {
  readonly record: GameRecord;
  readonly file: SaveFile;
  readonly notes: readonly string[];
}

export function newAutosave(): Promise<SaveFile> {
  return SaveFile.create(newAutosavePath());
}

/** A file that cannot be resumed is left as it is. */
export async function resumeGame(path: string, rules: Partial<Rules>): Promise<ResumedGame> {
  const file = await SaveFile.create(path);
  try {
    const bytes = readBytes(path, MAX_RECORD_MIB);
    const { record, whole, notes } = recoverRecord(decodeText(bytes), { file: path, rules });
    file.continueAfter(bytes, whole, record);
    return { record, file, notes };
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Whether some process on this machine is playing the game. */
export async function isBeingPlayed(path: string): Promise<boolean> {
  const lock = await Lock.take(path);
  lock?.release();
  return !lock;
}

/** Refuses a game that is being played. */
export async function deleteGame(path: string): Promise<void> {
  const file = await SaveFile.create(path);
  try {
    rmSync(path, { force: true });
  } catch (error) {
    failOnFile(path, 'delete', error);
  } finally {
    file.close();
  }
}

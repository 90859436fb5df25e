// Beginning, resuming and deleting a saved game.

import { rmSync } from 'node:fs';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { Listener } from '../game/events.ts';
import { recoverRecord } from '../game/records.ts';
import { MAX_RECORD_MIB } from '../notation/script/record.ts';
import { printable, type TextFile } from '../notation/text.ts';
import { decodeText } from '../system/decode.ts';
import { failOnFile, readBytes, readTextFile } from '../system/files.ts';
import { isAutosave, newAutosavePath } from './games-folder.ts';
import { Lock } from './lock.ts';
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

/** A game's recorder: puts each move on disk. A file that fails gets one warning, and play goes on. */
export function saving(files: readonly SaveFile[], warn: (warning: string) => void): Listener {
  return (event) => {
    if (event.kind !== 'start' && event.kind !== 'move') return;
    for (const file of files) {
      const failedBefore = file.failure;
      file.save(event.record);
      if (file.failure && !failedBefore) warn(`the game cannot be saved to ${file.path}: ${file.failure}`);
    }
  };
}

/** For someone who leaves a game. */
export function whereSaved(files: readonly SaveFile[], command = 'play'): string {
  for (const file of files) file.ensureSaved();
  const saved = files.find(({ failure }) => !failure);
  if (!saved) return 'The game could not be saved.';
  if (isAutosave(saved.path)) return `The game is saved: "battleship ${command} --resume" continues it.`;
  return `The game is saved in ${printable(saved.path)}: give that file to "battleship ${command} --resume".`;
}

export function readRecordFile(path: string): TextFile {
  return readTextFile(path, MAX_RECORD_MIB);
}

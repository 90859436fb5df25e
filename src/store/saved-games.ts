// Beginning, resuming and deleting a saved game.

import { rmSync } from 'node:fs';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { AnySave, Save } from '../game/events.ts';
import { recoverRecord } from '../game/records.ts';
import { commandFor } from '../game/seating.ts';
import { MAX_RECORD_MIB } from '../notation/script/record.ts';
import { printable } from '../notation/text.ts';
import { decodeText } from '../system/decode.ts';
import { failOnFile, readBytes } from '../system/files.ts';
import type { Saves } from '../ui/mode.ts';
import { isFoundUnnamed, newAutosavePath } from './games-folder.ts';
import { Lock } from './lock.ts';
import { SaveFile } from './save-file.ts';

export interface ResumedGame {
  readonly record: GameRecord;
  /** What the file says, comments included. */
  readonly text: string;
  readonly file: SaveFile;
  readonly notes: readonly string[];
}

/** A file that cannot be resumed is left as it is. */
export function resumeGame(path: string, rules: Partial<Rules>): Promise<ResumedGame> {
  return SaveFile.claimFor(path, (file) => {
    const bytes = readBytes(path, MAX_RECORD_MIB);
    const { record, whole, notes } = recoverRecord(decodeText(bytes), { file: path, rules });
    file.continueAfter(bytes, whole, record);
    return { record, text: whole, file, notes };
  });
}

/** The files that keep one game of any kind. A file that fails gets one warning, and play goes on. */
export abstract class SaveFiles<Event extends AnySave> implements Saves {
  protected latest?: Event;

  constructor(readonly files: SaveFile[]) {}

  abstract get isUnfinished(): boolean;
  /** The command that resumes it. */
  protected abstract get command(): string;
  protected abstract write(file: SaveFile, event: Event): void;
  protected abstract newPath(): string;

  get hasFailed(): boolean {
    return this.files.some(({ failure }) => failure);
  }

  save(event: Event): string[] {
    this.latest = event;
    return this.files.flatMap((file) => {
      const failedBefore = file.failure;
      this.write(file, event);
      return file.failure && !failedBefore ? `the game cannot be saved to ${file.path}: ${file.failure}` : [];
    });
  }

  /** Gives a game that has no file one in the games folder. */
  async saveSomewhere(): Promise<string[]> {
    if (this.files.length > 0) return [];
    this.files.push(await SaveFile.create(this.newPath()));
    return this.latest ? this.save(this.latest) : [];
  }

  /** For someone who leaves the game. */
  whereSaved(command: string = this.command): string {
    for (const file of this.files) file.ensureSaved();
    const saved = this.files.find(({ failure }) => !failure);
    if (!saved) return 'The game could not be saved.';
    if (isFoundUnnamed(saved.path))
      return `The game is saved: "battleship ${command} --resume" continues it.`;
    return `The game is saved in ${printable(saved.path)}: give that file to "battleship ${command} --resume".`;
  }

  close(): string | undefined {
    const advice = this.isUnfinished ? this.whereSaved() : undefined;
    for (const file of this.files) file.close();
    return advice;
  }
}

/** Those of a battle. */
export class GameSaves extends SaveFiles<Save> {
  /** A new file in the games folder. */
  static async auto(): Promise<GameSaves> {
    const saves = new GameSaves([]);
    await saves.saveSomewhere();
    return saves;
  }

  get isUnfinished(): boolean {
    return this.latest !== undefined && !this.latest.record.game.winner;
  }

  protected get command(): string {
    return commandFor(this.latest!.record);
  }

  protected write(file: SaveFile, { record, comment }: Save): void {
    file.save(record, comment);
  }

  protected newPath(): string {
    return newAutosavePath();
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

import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { GameRecord } from '../../engine/occupant.ts';
import { fail } from '../../engine/problem.ts';
import { failOnFile } from '../../io/files.ts';
import { errorCode, errorReason } from '../../io/system-error.ts';
import { writeMoves, writeRecord } from '../../notation/script/record.ts';
import { lock } from './lock.ts';

/** A record on disk that follows a game, and that no other process can continue meanwhile. */
export class SaveFile {
  #descriptor?: number;
  #release?: () => void;
  /** Why it cannot be written at all. */
  #refusal?: unknown;
  #failure?: string;
  /** How much is safely written, and what waits to be. */
  #size = 0;
  #backlog = '';
  #movesTaken?: number;
  #isNew = false;

  private constructor(readonly path: string) {}

  /** Claims a file for a new game. It is replaced only once the game has begun. */
  static async create(path: string): Promise<SaveFile> {
    const file = new SaveFile(path);
    try {
      mkdirSync(dirname(path), { recursive: true });
      file.#isNew = !existsSync(path);
      file.#descriptor = openSync(path, constants.O_WRONLY | constants.O_CREAT, 0o600);
    } catch (error) {
      file.#refusal = error;
    }
    return file.#lock();
  }

  /** Claims an existing file, before it is read. Nothing is written until `continueAfter`. */
  static async open(path: string): Promise<SaveFile> {
    const file = new SaveFile(path);
    try {
      file.#descriptor = openSync(path, 'r+');
    } catch (error) {
      if (!['EACCES', 'EROFS', 'EPERM'].includes(errorCode(error))) failOnFile(path, 'read', error);
      file.#refusal = error;
    }
    return file.#lock();
  }

  /** Why the latest save failed, if it did. */
  get failure(): string | undefined {
    return this.#failure;
  }

  /** Goes on after `text`, which holds `record`. `bytes` is what the file has now. */
  continueAfter(bytes: Buffer, text: string, record: GameRecord): void {
    const start = bytes.indexOf(text);
    // Only what an editor saved in another encoding has to be written again.
    this.#size = start < 0 ? 0 : start + Buffer.byteLength(text);
    this.#backlog = (start < 0 ? text : '') + (/[\r\n]$/.test(text) ? '' : '\n');
    this.#movesTaken = record.game.moves.length;
  }

  /** Brings the file up to date. What a full disk refuses is kept, and tried again the next time. */
  save(record: GameRecord): void {
    const taken = this.#movesTaken;
    this.#movesTaken = record.game.moves.length;
    if (taken === undefined) this.#backlog = writeRecord(record);
    else if (taken < this.#movesTaken) this.#backlog += writeMoves(record, taken);
    try {
      if (this.#descriptor === undefined) throw this.#refusal;
      this.#write(this.#descriptor, Buffer.from(this.#backlog));
      this.#backlog = '';
      this.#failure = undefined;
    } catch (error) {
      this.#failure = errorReason(error);
    }
  }

  close(): void {
    this.#release?.();
    if (this.#descriptor === undefined) return;
    const stats = fstatSync(this.#descriptor);
    closeSync(this.#descriptor);
    // A game that never began leaves nothing behind.
    if (this.#isNew && stats.isFile() && stats.size === 0) rmSync(this.path, { force: true });
  }

  #write(descriptor: number, bytes: Buffer): void {
    const isFile = fstatSync(descriptor).isFile();
    if (isFile) ftruncateSync(descriptor, this.#size);
    try {
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(descriptor, bytes, done, bytes.length - done, isFile ? this.#size + done : null);
      }
    } catch (error) {
      if (isFile) ftruncateSync(descriptor, this.#size);
      throw error;
    }
    if (isFile) fdatasyncSync(descriptor);
    this.#size += bytes.length;
  }

  async #lock(): Promise<SaveFile> {
    if (this.#descriptor === undefined || !fstatSync(this.#descriptor).isFile()) return this;
    this.#release = await lock(this.path, this.#descriptor);
    if (this.#release) return this;
    closeSync(this.#descriptor);
    return fail('file', 'this game is being played by another battleship: quit that one first', {
      file: this.path,
    });
  }
}

import { fail } from '../engine/problem.ts';
import type { GameRecord } from '../engine/record.ts';
import { MAX_RECORD_MIB, writeMoves, writeRecord } from '../notation/script/record.ts';
import { errorReason } from '../system/errors.ts';
import { MIB, statOf } from '../system/files.ts';
import { Lock } from './lock.ts';
import { MirroredFile } from './mirrored-file.ts';

const BYTE_ORDER_MARK = '\ufeff';

/** A record or another text on disk that follows a game, and that no other process can continue meanwhile. */
export class SaveFile {
  #movesTaken?: number;
  /** How much it has of a text that is no record. */
  #lengthTaken?: number;
  #comment?: string;
  #failure?: string;
  #isClosed = false;

  private constructor(
    readonly path: string,
    private readonly content: MirroredFile,
  ) {}

  /** Claims a path for this process. Whatever is there stays until a game is saved. */
  static async create(path: string): Promise<SaveFile> {
    if (statOf(path)?.isFile() === false) return new SaveFile(path, new MirroredFile(path));
    const lock = await Lock.take(path);
    if (!lock)
      fail('file', 'this game is being played by another battleship: quit that one first', { file: path });
    return new SaveFile(path, new MirroredFile(path, lock));
  }

  /** Claims a path, and then runs `open`. If that throws, the claim is given up. */
  static async claimFor<Opened>(
    path: string,
    open: (file: SaveFile) => Opened | Promise<Opened>,
  ): Promise<Opened> {
    const file = await SaveFile.create(path);
    try {
      return await open(file);
    } catch (error) {
      file.close();
      throw error;
    }
  }

  /** Why the latest save failed, if it did. */
  get failure(): string | undefined {
    return this.#failure;
  }

  /** For resuming: what comes later is appended to `text`, which holds any `record`. `bytes` is what the file has now. */
  continueAfter(bytes: Buffer, text: string, record?: GameRecord): void {
    const marked = bytes.indexOf(BYTE_ORDER_MARK) === 0 ? BYTE_ORDER_MARK + text : text;
    // They differ after a half-written line, or if an editor saved the file in another encoding.
    this.content.set(marked, bytes.equals(Buffer.from(marked)));
    if (!/[\r\n]$/.test(text)) this.content.add('\n');
    if (record) this.#movesTaken = record.game.moves.length;
    else this.#lengthTaken = text.length;
  }

  /**
   * Brings the file up to date, by appending the new moves, or anew if one was taken back. The `comment` is a
   * line that the file must hold: it is written when it changes, and again when the file is written anew.
   */
  save(record: GameRecord, comment?: string): void {
    const taken = this.#movesTaken;
    const { length } = record.game.moves;
    if (taken === undefined || taken > length) {
      this.content.set(writeRecord(record));
      this.#comment = undefined;
    } else if (taken < length) this.content.add(writeMoves(record, taken));
    if (comment && comment !== this.#comment) this.content.add(`${comment}\n`);
    this.#movesTaken = length;
    this.#comment = comment;
    this.ensureSaved();
  }

  /** Brings the file up to date with a text that only grows. */
  saveText(text: string): void {
    if (this.#lengthTaken === undefined) this.content.set(text);
    else this.content.add(text.slice(this.#lengthTaken));
    this.#lengthTaken = text.length;
    this.ensureSaved();
  }

  /** Adds lines, which go to disk with the next `save`, before its moves. */
  append(lines: string): void {
    this.content.add(lines);
  }

  /** Replaces the whole file in one step by `text`, which holds `record`. Later moves are appended to that. */
  rewrite(record: GameRecord, text = writeRecord(record)): void {
    this.content.set(text);
    this.#movesTaken = record.game.moves.length;
    this.ensureSaved();
  }

  /** Writes again what a full disk refused, or what was deleted since. */
  ensureSaved(): void {
    if (this.#isClosed || (this.#movesTaken ?? this.#lengthTaken) === undefined) return;
    if (this.content.bytes > MAX_RECORD_MIB * MIB) {
      this.#failure = `a record of over ${MAX_RECORD_MIB} MiB could not be read back`;
      return;
    }
    try {
      this.content.write();
      this.#failure = undefined;
    } catch (error) {
      this.#failure = errorReason(error);
    }
  }

  close(): void {
    if (this.#isClosed) return;
    this.ensureSaved();
    this.content.close();
    this.#isClosed = true;
  }
}

// The cache of what is worked out from saved games. It only saves time: whatever is missing, damaged or out of date
// in it is worked out again from the game, and a cache that cannot be written is no error.

import { readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { replaceFile } from '../system/disk.ts';
import { isFile, statOf } from '../system/files.ts';
import { gamesFolder } from './home.ts';

/** A file in the games folder, as it was when the folder was listed. */
export interface GameFile {
  readonly name: string;
  readonly path: string;
  readonly stats: Stats;
}

type Entry<Value> = readonly [name: string, stamp: string, value: Value];

/** Of the entries that a run did not ask for, it keeps only the latest, so that no section grows for ever. */
const UNUSED_KEPT = 50;

/** One section of the cache. A `Value` must be plain JSON, and depend on nothing but the game's file. */
export class GameCache<Value> {
  readonly #path: string;
  readonly #entries: Map<string, Entry<Value>>;
  readonly #used = new Set<string>();
  #hasChanged = false;

  /** Each section has a file of its own, so that `admiral`, which needs eight games, does not load thousands. */
  constructor(section: string) {
    this.#path = join(gamesFolder(), `${section}.cache`);
    this.#entries = new Map(readEntries<Value>(this.#path).map((entry) => [entry[0], entry]));
  }

  /** The value for this file. `derive` is called unless the cache has one from the file as it is now. */
  get(file: GameFile, derive: () => Value): Value {
    const known = this.#entryOf(file);
    return known ? known[2] : this.#keeper(file)(derive());
  }

  /** The same, for a value that takes a while. */
  async getSlowly(file: GameFile, derive: () => Promise<Value>): Promise<Value> {
    const known = this.#entryOf(file);
    return known ? known[2] : this.#keeper(file)(await derive());
  }

  /**
   * Writes what is new, and drops the games that are gone. The file is replaced in one step, so of two processes
   * the later one wins, and the other's work is merely done again.
   */
  save(): void {
    this.#prune();
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    if (statOf(this.#path)?.isFile() === false) return;
    const body = JSON.stringify([...this.#entries.values()]);
    try {
      replaceFile(this.#path, `${headerFor(body)}\n${body}`, { mode: 0o600 });
    } catch {
      // The disk may be full or read-only. The next run then takes as long as this one.
    }
  }

  #prune(): void {
    const unused = [...this.#entries.keys()].filter((name) => !this.#used.has(name));
    const kept = new Set(unused.slice(-UNUSED_KEPT).filter((name) => isFile(join(gamesFolder(), name))));
    for (const name of unused) if (!kept.has(name)) this.#entries.delete(name);
    this.#hasChanged ||= kept.size < unused.length;
  }

  #entryOf({ name, stats }: GameFile): Entry<Value> | undefined {
    this.#used.add(name);
    const entry = this.#entries.get(name);
    return entry?.[1] === stampOf(stats) ? entry : undefined;
  }

  /** Gives a function that keeps the file's value. It must be asked for before the file is read. */
  #keeper({ name, stats }: GameFile): (value: Value) => Value {
    const mayKeep = hasSettled(stats);
    return (value) => {
      if (mayKeep) this.#entries.set(name, [name, stampOf(stats), value]);
      this.#hasChanged ||= mayKeep;
      return value;
    };
  }
}

/** Changes with every write. A program can set a file's `mtime` back, but not its `ctime`. */
function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${Math.floor(mtimeMs)} ${Math.floor(ctimeMs)}`;
}

/** How far apart two writes may be and still get the same time. FAT and some others count whole seconds. */
const CLOCK_TICK_MS = { fine: 20, coarse: 2000 };

/** Whether the next write to a file is sure to change its stamp. One within the same tick of the clock might not. */
function hasSettled({ ctimeMs }: Stats): boolean {
  return Math.abs(Date.now() - ctimeMs) > CLOCK_TICK_MS[ctimeMs % 1000 === 0 ? 'coarse' : 'fine'];
}

/** The stamp of this program, since another build may work out other values, and a checksum of the entries. */
function headerFor(body: string | Buffer): string {
  const program = statOf(fileURLToPath(import.meta.url));
  return `battleship cache ${program && stampOf(program)} ${crc32(body)}`;
}

function readEntries<Value>(path: string): Entry<Value>[] {
  if (!isFile(path)) return [];
  try {
    const bytes = readFileSync(path);
    const headerEnd = bytes.indexOf('\n');
    const body = bytes.subarray(headerEnd + 1);
    return bytes.toString('utf8', 0, headerEnd) === headerFor(body) ? JSON.parse(body.toString()) : [];
  } catch {
    return [];
  }
}

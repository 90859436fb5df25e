import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Repeatable random choices. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  /** Each further number picks a stream of its own, such as one for every game of a match. */
  constructor(seed: number, ...stream: number[]) {
    // Hashing keeps all 53 bits of a seed, and leaves neighbouring seeds nothing in common.
    const parts = [seed >>> 0, Math.floor(seed / 2 ** 32), ...stream];
    const state = [1, 2, 3, 4].map((word) => parts.reduce((hash, part) => mix(hash ^ part), mix(word)));
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    return uniformInt(this.#generator, 0, limit - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** So many different items in random order, or all of them if there are fewer. */
  sample<T>(items: readonly T[], count: number): T[] {
    const pool = [...items];
    const taken: T[] = [];
    while (taken.length < count && pool.length > 0) {
      const index = this.below(pool.length);
      taken.push(pool[index]!);
      pool[index] = pool.at(-1)!;
      pool.pop();
    }
    return taken;
  }
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

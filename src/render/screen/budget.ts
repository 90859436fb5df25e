/** The lines of a sea that come before the keys, and those that come before anything else that can be left out. */
export const SEA_LINES = { least: 5, usual: 11 };

/** The lines of a window, handed to the parts of a screen in the order of their importance. */
export class Budget {
  constructor(public left: number) {}

  /** As many of the wanted lines as there still are. */
  take(wanted: number): number {
    const given = Math.max(0, Math.min(wanted, this.left));
    this.left -= given;
    return given;
  }

  /** All of the wanted lines, or none. */
  takeAll(wanted: number): boolean {
    return wanted <= this.left && this.take(wanted) >= 0;
  }

  /** The lines themselves, if there is room for all of them. */
  allOf(lines: readonly string[]): readonly string[] {
    return this.takeAll(lines.length) ? lines : [];
  }
}

export function lastOf<T>(items: readonly T[], count: number): T[] {
  return items.slice(Math.max(0, items.length - count));
}

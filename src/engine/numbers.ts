export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

export function countOf<T>(items: readonly T[], wanted: T): number {
  return sum(items, (each) => Number(each === wanted));
}

/** How often each item is in these lists. A grid's marks mostly come in runs, which are counted at once. */
export function countEach<T>(lists: readonly (readonly T[])[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const items of lists) {
    for (let start = 0, end = 1; start < items.length; start = end++) {
      while (end < items.length && items[end] === items[start]) end++;
      counts.set(items[start]!, (counts.get(items[start]!) ?? 0) + end - start);
    }
  }
  return counts;
}

/** If `most` is below `least`, the result is `least`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The largest of numbers that are not negative. */
export function peak(numbers: readonly number[]): number {
  return numbers.reduce((most, each) => Math.max(most, each), 0);
}

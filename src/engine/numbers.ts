export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

export function countOf<T>(items: readonly T[], wanted: T): number {
  return sum(items, (each) => Number(each === wanted));
}

/** The largest of numbers that are not negative. */
export function peak(numbers: readonly number[]): number {
  return numbers.reduce((most, each) => Math.max(most, each), 0);
}

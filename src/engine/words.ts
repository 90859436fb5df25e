export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

const MOST_LISTED = 6;

/** `a, b, c, d, e and 7 more`, for a list that may be long. */
export function listedBriefly(items: readonly string[], conjunction = 'and'): string {
  const shown = MOST_LISTED - 1;
  return listed(
    items.length > MOST_LISTED ? [...items.slice(0, shown), `${items.length - shown} more`] : items,
    conjunction,
  );
}

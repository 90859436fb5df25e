/** Bounds the memory, whatever the files hold. */
const MOST = { texts: 2000, length: 40 };

/**
 * Remembers what a pure function makes of short texts. Ten thousand boards have the same few keys, rules and ships,
 * and working those out anew would take most of the time. What is returned is shared, so it must not be changed.
 */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      if (known.size === MOST.texts) known.clear();
      if (text.length <= MOST.length) known.set(text, value);
    }
    return value;
  };
}

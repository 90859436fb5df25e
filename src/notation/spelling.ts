/** Whether a word is `meant`, or a slip of the fingers away from it: two slips, if `meant` is long. */
export function resembles(word: string, meant: string, slips = meant.length < 8 ? 1 : 2): boolean {
  return isWithin(word.toLowerCase(), meant, slips);
}

/** A slip adds, drops or changes a letter, or swaps two. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restIsWithin = (inA: number, inB: number): boolean =>
    isWithin(a.slice(same + inA), b.slice(same + inB), slips - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return restIsWithin(1, 0) || restIsWithin(0, 1) || restIsWithin(1, 1) || (isSwap && restIsWithin(2, 2));
}

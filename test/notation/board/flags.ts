import { readBoard } from '../../../src/notation/board/read.ts';
import { parseRule } from '../../../src/notation/rules.ts';

/** Reads a board as under flags such as `--fleet 5,2 --origin 0`. */
export function readWith(flags, text) {
  const { cells, origin, letters, only, ...rest } = Object.fromEntries(
    Array.from(flags.matchAll(/--(\w+) (\S+)/g), (match) => match.slice(1)),
  );
  const rules = Object.assign({}, ...Object.entries(rest).map(([name, value]) => parseRule(name, value)));
  return readBoard(text, { rules, cells, letters, only: only?.split(','), origin: origin && Number(origin) });
}

/** Empty rows of a 10x10 grid. */
export const water = (rows) => '..........\n'.repeat(rows);

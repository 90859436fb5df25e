// Which of a ship's tokens are its cells. There may be several choices, and the rest of the ship decides.
import type { Cell } from '../../engine/grid.ts';
import { locates } from '../titles.ts';
import type { Token } from '../tokens.ts';

export interface CellChoice {
  readonly cells: readonly Cell[];
  /** The tokens that they are written with, in order. */
  readonly used: readonly Token[];
  /** Tells the choices apart, so that a list can make the same one for all its ships. */
  readonly style: string;
}

/** Each value under a key for rows, with the one under a key for columns. One may stand for all. */
export function keyedCells(
  tokens: readonly Token[],
  cellFrom: (row: Token, column: Token) => Cell | false,
): CellChoice | undefined {
  if (!tokens.some(({ role }) => role === 'row')) return undefined;
  const used = tokens.filter(({ role, kind }) => (role === 'row' || role === 'column') && kind !== 'word');
  const rows = used.filter(({ role }) => role === 'row');
  const columns = used.filter(({ role }) => role === 'column');
  if (rows.length !== columns.length && Math.min(rows.length, columns.length) !== 1) return undefined;
  const cells = Array.from({ length: Math.max(rows.length, columns.length) }, (_, index) =>
    cellFrom(rows[index] ?? rows[0]!, columns[index] ?? columns[0]!),
  );
  return cells.length > 0 && cells.every((cell) => cell !== false)
    ? { cells, used, style: 'keyed' }
    : undefined;
}

export function mayBeInCell({ kind, role }: Token): boolean {
  return kind !== 'word' && (!role || role === 'unknown' || locates(role));
}

const MINUS = /(?:^ *|[,;:=([] *)-$/;

/** A number's digits, with the minus sign that stands before them. */
export function signed({ gap, text }: Token): string {
  return gap !== '-' && MINUS.test(gap) ? `-${text}` : text;
}

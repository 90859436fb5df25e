import type { Size } from '../../engine/grid.ts';
import { type CellNumbering, isDigitPair, numberedCell } from '../cell.ts';
import type { Token } from '../tokens.ts';
import { type CellChoice, keyedCells, mayBeInCell, signed } from './cells.ts';

/** All that it takes to read cells as numbers. */
interface NumberedGrid extends Required<CellNumbering> {
  readonly size: Size;
}

const BRACKET = /[()[\]{}]/;

/** Cells such as `3,4` and `34`. A length may come before them or after. */
export function numberedCells(tokens: readonly Token[], grid: NumberedGrid): CellChoice[] {
  const keyed = keyedCells(tokens, (row, column) => {
    const byRow = { ...grid, cells: 'row,column' } as const;
    const areNumbers = row.kind === 'number' && column.kind === 'number';
    return areNumbers && numberedCell([signed(row), signed(column)], byRow, grid.size)!;
  });
  if (keyed) return [keyed];

  const free = tokens.filter((token) => token.kind === 'number' && mayBeInCell(token));

  const spans: [string, Token[]][] = [['cells', free]];
  if (!tokens.some(({ role }) => role === 'length')) {
    if (free[0]?.role !== 'cell') spans.push(['length first', free.slice(1)]);
    if (free.at(-1)?.role !== 'cell') spans.push(['length last', free.slice(0, -1)]);
  }

  const isPair = (first: Token, second: Token | undefined): boolean =>
    second !== undefined && tokens[tokens.indexOf(first) + 1] === second && !BRACKET.test(second.gap);
  return spans.flatMap(([style, used]) => {
    const choices: CellChoice[] = [];
    const add = (name: string, groups: Token[][]): void => {
      const cells = groups.map((group) => numberedCell(group.map(signed), grid, grid.size)!);
      if (cells.length > 0) choices.push({ cells, used, style: `${style}, ${name}` });
    };
    const pairs = used.flatMap((token, index) => (index % 2 ? [] : [[token, used[index + 1]!]]));
    if (grid.cells !== 'index' && pairs.every(([first, second]) => isPair(first!, second)))
      add('pairs', pairs);
    if (grid.cells === 'index' || used.every((token) => isDigitPair(signed(token), grid.size)))
      add(
        'a number a cell',
        used.map((token) => [token]),
      );
    return choices;
  });
}

import { cellName } from '../../../src/engine/grid.ts';
import { refusalOf } from '../../../src/engine/problem.ts';
import { StatementReader } from '../../../src/notation/script/statement.ts';
import { splitLines } from '../../../src/notation/text.ts';

export const TEN = { columns: 10, rows: 10 };
export const ROW_FIRST = { cells: 'row,column', origin: 0 };

/** Every action in a file of moves. Any other statement is given as it is. */
export function actionsIn(text, numbering = {}, size = TEN) {
  const reader = new StatementReader(numbering);
  const actions = splitLines(text).flatMap((line) => {
    const statement = reader.read(line);
    return statement?.asMoves?.({ size, turn: 1 }) ?? statement ?? [];
  });
  return refusalOf(() => reader.end()) ? [...actions, { kind: 'bad' }] : actions;
}

/** In short, as in `1:B7:hit bad destroy`. */
export function read(text, numbering = {}, size = TEN) {
  return actionsIn(text, numbering, size)
    .map(({ kind, player, cell, expected, strikes }) =>
      [kind !== 'bad' && player, cell ? cellName(cell) : kind, expected ?? (strikes && 'struck')]
        .filter(Boolean)
        .join(':'),
    )
    .join(' ');
}

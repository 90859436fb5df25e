import { expect, test } from 'vitest';
import { Chart } from '../../../src/engine/chart.ts';
import { PRESETS } from '../../../src/engine/rules.ts';
import { attemptAt } from '../../../src/features/practice/exercise-model.ts';
import { describeReason } from '../../../src/features/practice/words.ts';
import { parseCell } from '../../../src/notation/cell.ts';

/** Rows of `.` for untried, `o` for a miss, `x` for a hit and `-` for a sunk ship of one cell. */
function viewOf(picture, fleet, touch) {
  const rows = picture.split(' ');
  const view = new Chart({
    ...PRESETS.classic,
    size: { columns: rows[0].length, rows: rows.length },
    fleet,
    touch,
  });
  for (const [row, marks] of rows.entries()) {
    for (const [column, mark] of [...marks].entries()) {
      const cell = { column, row };
      if (mark === '-') view.mark({ cell, result: 'sunk', ship: { from: cell, to: cell } });
      else if (mark !== '.') view.mark({ cell, result: mark === 'x' ? 'hit' : 'miss' });
    }
  }
  return view;
}

test.each([
  ['.o.. o... .... ....', [2], true, 'A1', 'No ship afloat fits through A1.'],
  ['-... .... .... ....', [2, 1], false, 'B2', 'B2 touches the wreck at A1, and ships may not touch.'],
  [
    'x... .... .... ....',
    [2, 1],
    false,
    'B2',
    'B2 is at a corner of the hit at A1, and ships may not touch.',
  ],
  [
    'x... .... .... ....',
    [2],
    true,
    'D4',
    'With a ship through D4, the rest of the fleet cannot fit the answers.',
  ],
  ['...o oooo ..o. ooo.', [3, 2], true, 'A3', 'Every layout that fits the answers has a ship on A1.'],
  [
    'xx.. .... .... ....',
    [3, 2],
    true,
    'A2',
    'C1 continues the line of hits at A1 and B1, and A2 continues none.',
  ],
  ['x... o... .... ....', [3, 2], true, 'D4', 'B1 is next to the hit at A1, and D4 is not.'],
  [
    '.x.. oooo .... ....',
    [3, 2],
    true,
    'A1',
    'A ship that you hit fits through C1 in 3 ways, and through A1 in 2.',
  ],
  [
    '..oo oooo .... ....',
    [4, 2],
    true,
    'A1',
    'A ship of length 4 is afloat. It fits through B3, but not through A1.',
  ],
  [
    '.... .... .... ....',
    [3],
    true,
    'A1',
    'The ships afloat fit through B2 in 4 ways, and through A1 in only 2.',
  ],
])(
  'on %s with ships %s (touching: %s), a shot at %s gets its reason',
  (picture, fleet, touch, cell, sentence) => {
    const { reason, best, pick } = attemptAt(viewOf(picture, fleet, touch), parseCell(cell));
    expect(describeReason(reason, best, pick)).toBe(sentence);
  },
);

test('any of several best cells is right', () => {
  expect(attemptAt(viewOf('.... .... .... ....', [3], true), parseCell('C3')).reason).toBeUndefined();
});

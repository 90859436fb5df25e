// Random shots are written in a random dialect and read back, first whole and then damaged.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnName } from '../../../src/engine/grid.ts';
import { actionsIn } from './read.ts';

const RUNS = { numRuns: Number(process.env.DIALECT_RUNS ?? 2000) };

const lettered = (write) => ({ halves: ({ column, row }) => [columnName(column), String(row + 1)], write });
const numbered = (write) =>
  fc
    .record({ cells: fc.constantFrom('row,column', 'column,row'), origin: fc.constantFrom(0, 1) })
    .map((numbering) => ({
      numbering,
      halves: (cell) => numbering.cells.split(',').map((axis) => String(cell[axis] + numbering.origin)),
      write,
    }));

const notations = fc.oneof(
  fc.constantFrom(
    lettered((letter, number) => letter + number),
    lettered((letter, number) => `${letter.toLowerCase()} ${number}`),
    lettered((letter, number) => `${letter}-${number}`),
    lettered((letter, number) => `${number},${letter}`),
    lettered((letter, number) => `(${letter}, ${number})`),
  ),
  numbered((a, b) => `${a},${b}`),
  numbered((a, b) => `(${a}, ${b})`),
  numbered((a, b) => `[${a};${b}]`),
);

const inPairs = (shots) => shots.flatMap((_, index) => (index % 2 ? [] : [shots.slice(index, index + 2)]));
const lines = (write) => (shots) => shots.map(write).join('\n');

function table(headers, rowsOf) {
  return fc
    .tuple(fc.constantFrom(...headers), fc.constantFrom(',', ';', '\t', ' | '))
    .map(([header, delimiter]) => (shots) => {
      const quoted = (field) => (String(field).includes(delimiter.trim() || '\t') ? `"${field}"` : field);
      return [header.split(' '), ...rowsOf(shots)].map((row) => row.map(quoted).join(delimiter)).join('\n');
    });
}

/** Each turns shots, which are `{ cell, halves, answer, player }` in words, into a file. */
const layouts = fc.oneof(
  fc.constantFrom(
    lines(({ cell }) => cell),
    lines(({ cell, answer }) => `${cell} ${answer}`),
    lines(({ cell, answer }, index) => `${index + 1}. ${cell} - ${answer}`),
    lines(({ cell, answer, player }) => `Player ${player} fires at ${cell}: ${answer}!`),
    lines(({ cell, player }, index) => `Turn ${index + 1}: P${player} ${cell} # a remark`),
    (shots) => `${shots.map(({ cell }) => cell).join('; ')};`,
  ),
  table(
    [
      'turn first first_result second second_result',
      'vuoro Aino tulos Eero tulos',
      'Zug Spieler1 Ergebnis Spieler2 Ergebnis',
    ],
    (shots) =>
      inPairs(shots).map((pair, index) => [index + 1, ...pair.flatMap(({ cell, answer }) => [cell, answer])]),
  ),
  table(['move player cell result', 'Ход Игрок Клетка Результат', 'siirto pelaaja ruutu tulos'], (shots) =>
    shots.map(({ cell, answer, player }, index) => [index + 1, ['Ann', 'Ben'][player - 1], cell, answer]),
  ),
  table(['turn x y result', 'vuoro eka toka tulos'], (shots) =>
    shots.map(({ halves, answer }, index) => [index + 1, ...halves, answer]),
  ),
);

const side = fc.integer({ min: 0, max: 9 });
const anyShots = fc.array(
  fc.record({ cell: fc.record({ column: side, row: side }), answer: fc.constantFrom('miss', 'hit', 'sunk') }),
  { minLength: 2, maxLength: 8 },
);

function written(shots, notation, layout, damage = (shot) => shot) {
  const inWords = shots.map(({ cell, answer }, index) => {
    const shot = damage({ halves: notation.halves(cell), answer, player: (index % 2) + 1 }, index);
    return { ...shot, cell: notation.write(...shot.halves) };
  });
  return layout(inWords);
}

test('shots read back from every dialect', () => {
  fc.assert(
    fc.property(anyShots, notations, layouts, (shots, notation, layout) => {
      const text = written(shots, notation, layout);
      const actions = actionsIn(text, notation.numbering);
      const hasAnswers = text.includes(shots[0].answer);
      expect(
        actions.map(({ cell, expected }) => [cell, expected]),
        text,
      ).toEqual(shots.map(({ cell, answer }) => [cell, hasAnswers ? answer : undefined]));
      for (const [index, { player }] of actions.entries())
        expect([undefined, (index % 2) + 1], text).toContain(player);
    }),
    RUNS,
  );
});

const DAMAGE = [
  (shot) => ({ ...shot, halves: [shot.halves[0], ''] }),
  (shot) => ({ ...shot, halves: ['', shot.halves[1]] }),
  (shot) => ({ ...shot, halves: ['D', ''] }),
  (shot) => ({ ...shot, halves: [shot.halves[0], `${shot.halves[1]}x`] }),
  (shot) => ({ ...shot, answer: shot.answer.slice(0, -1) }),
];

const LONE_D = /(?:^|[.:] |P\d )\(?d[, )]*(?:$| \w| - | #)/im;
const OPENING_NUMBER = /^[ (-]*\d+[ )]*;/;

/** Damage can leave a sound text: the command `d`, a move's number, or `10` for the pair 1,0. */
function isSoundToo(text, { numbering }) {
  return LONE_D.test(text) || OPENING_NUMBER.test(text) || (numbering !== undefined && /\b10\b/.test(text));
}

test('a damaged shot is an error, and never another shot or a command', () => {
  fc.assert(
    fc.property(
      anyShots,
      notations,
      layouts,
      fc.constantFrom(...DAMAGE),
      fc.nat(),
      (shots, notation, layout, damage, pick) => {
        const text = written(shots, notation, layout, (shot, index) =>
          index === pick % shots.length ? damage(shot) : shot,
        );
        fc.pre(text !== written(shots, notation, layout));
        fc.pre(!isSoundToo(text, notation));
        const kinds = actionsIn(text, notation.numbering).map(({ kind }) => kind);
        expect(new Set(['shot', ...kinds]), text).toEqual(new Set(['shot', 'bad']));
      },
    ),
    RUNS,
  );
});

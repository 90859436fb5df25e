import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quickEffort } from '../../src/computer/odds.ts';
import { allPositions, covers } from '../../src/computer/positions.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { cellIndex } from '../../src/engine/grid.ts';
import { judgeLayout } from '../../src/engine/layouts/judge.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { LEVELS, type Level } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import { fleetCells, PRESETS } from '../../src/engine/rules.ts';
import { distance } from '../../src/engine/ship.ts';
import { cellsIn, type View } from '../../src/engine/view.ts';
import { rulesOf } from '../support/games.ts';
import { mean, playSolo, soloShots } from './games.ts';
import { bruteForce, names, smallRules, viewOf, viewsOfGame } from './views.ts';

const { classic, russian, salvo } = PRESETS;

/** Every cell that a level fires at in this view, over many seeds. */
function choices(level: Level, view: View) {
  const shots = Array.from({ length: 40 }, (_, seed) => STRATEGIES[level].shoot(view, 1, new Random(seed)));
  return [...new Set(names(shots.flat()))].sort();
}

describe.each(LEVELS)('%s', (level) => {
  const strategy = STRATEGIES[level];

  test('places a legal fleet and fires different untried cells, however many, under any small rules', () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        expect(judgeLayout(rules, strategy.place(rules, new Random(seed)))).toEqual([]);
        // Shots that it would not have chosen itself, as after `destroy`.
        const views = viewsOfGame(rules, STRATEGIES.easy.shoot, seed);
        const view = views[seed % views.length];
        const untried = names(cellsIn(view, 'untried'));
        const count = 1 + (seed % untried.length);
        const volley = names(strategy.shoot(view, count, new Random(seed)));
        expect(volley).toHaveLength(count);
        expect(untried.filter((name) => volley.includes(name))).toHaveLength(count);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['a full grid', rulesOf(10, 10, Array(50).fill(2), { turn: 'salvo' })],
    ['a narrow grid', rulesOf(2, 26, [26, 5, 1])],
    ['the largest grid', rulesOf(26, 26, [...Array(25).fill(4), ...Array(25).fill(1)], { turn: 'salvo' })],
  ])('finishes a game on %s', (_, rules) => {
    // The game refuses an illegal fleet, a repeated cell and a short volley.
    expect(() => playSolo(rules, strategy, 1)).not.toThrow();
  });

  test('answers from the view and the generator alone', () => {
    const views = viewsOfGame(salvo, strategy.shoot, 1);
    const answer = (view: View) => strategy.shoot(view, 2, new Random(5));
    expect(structuredClone(views).reverse().map(answer).reverse()).toEqual(views.map(answer));
  });

  test('does not always open with the same cell', () => {
    expect(choices(level, viewOf(classic, {})).length).toBeGreaterThan(1);
  });
});

describe.each(['normal', 'hard', 'density'] as const)('%s', (level) => {
  const { shoot } = STRATEGIES[level];

  test('extends a line of hits', () => {
    expect(choices(level, viewOf(classic, { hit: ['D5', 'E5', 'F5'], miss: ['C5'] }))).toEqual(['G5']);
  });

  test('goes on with a second ship that lay beside the one it sank', () => {
    const view = viewOf(classic, { hit: ['A2', 'B2'], sunk: ['A1-C1'] });
    expect(choices(level, view)).toEqual(['C2']);
  });

  test('turns across a line of hits that is closed at both ends', () => {
    const view = viewOf(classic, { hit: ['A1', 'B1'], miss: ['C1'] });
    expect(['A2', 'B2']).toEqual(expect.arrayContaining(choices(level, view)));
  });

  test('does not fire into a gap too small for any ship afloat', () => {
    const view = viewOf(rulesOf(4, 2, [3]), { miss: ['C1', 'D2'] });
    expect(['A2', 'B2', 'C2']).toEqual(expect.arrayContaining(choices(level, view)));
  });

  test('never fires beside a sunk ship where ships may not touch', () => {
    for (const seed of [1, 2, 3]) {
      for (const view of viewsOfGame(russian, shoot, seed)) {
        const [cell] = shoot(view, 1, new Random(seed));
        expect(view.sunk.filter((ship) => distance(ship, { from: cell, to: cell }) <= 1)).toEqual([]);
      }
    }
  });
});

test.each(['normal', 'hard'] as const)('%s fires only where some whole layout has a ship', (level) => {
  const { shoot } = STRATEGIES[level];
  for (let seed = 0; seed < 20; seed++) {
    const rules = rulesOf(5, 5, [4, 3, 2], { touch: seed % 2 === 0 });
    for (const view of viewsOfGame(rules, shoot, seed).slice(2)) {
      const [target] = shoot(view, 1, new Random(seed));
      expect(bruteForce(view)[cellIndex(rules.size, target)]).toBeGreaterThan(0);
    }
  }
});

test('normal hunts on one colour of the checkerboard', () => {
  const volley = STRATEGIES.normal.shoot(viewOf(classic, {}), 50, new Random(1));
  expect(new Set(volley.map(({ column, row }) => (column + row) % 2)).size).toBe(1);
});

describe('the work of a move', () => {
  const withHits = (rules, hits) => {
    const view = viewOf(rules, {});
    return { ...view, cells: view.cells.map((_, cell) => (cell < hits ? 'hit' : 'untried')) } as View;
  };

  test.each(Object.entries(PRESETS))('is never cut under %s rules', (_, rules) => {
    expect(quickEffort(withHits(rules, fleetCells(rules.fleet)))).toEqual(quickEffort(withHits(rules, 0)));
  });

  test('is cut where hundreds of hits are open', () => {
    const fleet = Array.from({ length: 50 }, (_, index) => 25 - Math.floor(index / 2));
    expect(quickEffort(withHits(rulesOf(26, 26, fleet), 300)).width).toBeLessThan(100);
  });
});

test('a position covers its own cells, and no others', () => {
  const cells = [...Array(20).keys()];
  for (const position of allPositions(rulesOf(5, 4, [4, 2, 1]))) {
    expect(cells.filter((cell) => covers(position, cell))).toEqual(position.cells);
  }
});

test('where ships may not touch, hard nearly always fires beside a ship that it has hit', () => {
  const gaps = [];
  const shoot = (view, count, random) => {
    const [shot] = STRATEGIES.hard.shoot(view, count, random);
    const steps = cellsIn(view, 'hit').map(
      ({ column, row }) => Math.abs(column - shot.column) + Math.abs(row - shot.row),
    );
    if (steps.length > 0) gaps.push(Number(Math.min(...steps) > 1));
    return [shot];
  };
  soloShots(PRESETS.russian, { place: randomLayout, shoot }, 40, 1);
  expect(mean(gaps)).toBeLessThan(0.06);
});

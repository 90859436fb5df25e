import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { informedOdds } from '../../src/computer/admiral/admiral.ts';
import { emptyDossier, withGame } from '../../src/computer/admiral/dossier.ts';
import { leaningFrom } from '../../src/computer/admiral/habits.ts';
import {
  chanceUse,
  evenLeaning,
  leaningBy,
  PEOPLES_USE,
  peoplesLeaning,
} from '../../src/computer/admiral/leaning.ts';
import { remarkOn } from '../../src/computer/admiral/remark.ts';
import { expectedSpacing } from '../../src/computer/admiral/spacing.ts';
import { oddsOf } from '../../src/computer/odds.ts';
import { allPositions, isAlongEdge, weightByCell } from '../../src/computer/positions.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { cellAt } from '../../src/engine/grid.ts';
import { sum } from '../../src/engine/numbers.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { rulesOf } from '../support/games.ts';
import { mean } from './games.ts';
import { changing, HABITS } from './habits.ts';
import { duelSeries, soloSeries } from './series.ts';
import { smallRules, viewOf, viewsOfGame } from './views.ts';

const { classic } = PRESETS;
const { admiral, easy } = STRATEGIES;
const ANY_SPACING = [1, 1, 1, 1, 1];

/** What it knows after so many games against each of these players in turn. */
function dossierAfter(...spells: [habit: keyof typeof HABITS, games: number][]) {
  const random = new Random(1);
  let dossier = emptyDossier(classic);
  for (const [habit, games] of spells) {
    const player = HABITS[habit](random);
    for (let game = 0; game < games; game++) {
      dossier = withGame(dossier, {
        rules: classic,
        fleet: player.place(classic, random),
        fired: [],
        incoming: [],
      });
    }
  }
  return dossier;
}

/** The share of the next fleet's ships that it expects in such places. */
function expectedShare({ forecasts }, suits) {
  const odds = informedOdds(viewOf(classic, {}), forecasts, ANY_SPACING);
  return sum(odds, ({ position, weight }) => (suits(position.ship) ? weight : 0)) / classic.fleet.length;
}

const onEdge = (ship) => isAlongEdge(classic.size, ship);

describe('what it believes', () => {
  test('of a stranger follows the table of where people put ships', () => {
    const [leaning, use] = [peoplesLeaning(classic), chanceUse(classic)];
    const odds = allPositions(classic).map((position) => ({
      position,
      weight: 100 * use[position.id] * leaning[position.id],
    }));
    expect(weightByCell(classic, odds)).toEqual(
      PEOPLES_USE.flat().map((percent) => expect.closeTo(percent, -0.3)),
    );
  });

  test('takes up a habit within three games, and drops it within two', () => {
    // By chance, a fifth of all positions are along an edge.
    expect(expectedShare(dossierAfter(['rim', 3]), onEdge)).toBeGreaterThan(0.7);
    expect(expectedShare(dossierAfter(['rim', 20], ['uniform', 2]), onEdge)).toBeLessThan(0.35);
  });

  test('does not chase noise', () => {
    const odds = informedOdds(viewOf(classic, {}), dossierAfter(['uniform', 30]).forecasts, ANY_SPACING);
    const likings = odds.map(({ position, weight }) => weight / chanceUse(classic)[position.id]);
    expect(mean(likings.map((liking) => Math.abs(liking - 1)))).toBeLessThan(0.15);
  });

  test('finds habits that it has no name for, also two at once', () => {
    const suits = ({ from, to }) => from.column === to.column && to.column < 7 && from.row > 2;
    expect(expectedShare(dossierAfter(['upright in a corner', 12]), suits)).toBeGreaterThan(0.8);
  });

  test('of spacing tells keeping apart from chance', () => {
    const touching = (habit) => expectedSpacing(dossierAfter([habit, 12]).spacing)[0];
    expect(touching('apart')).toBeLessThan(0.15);
    expect(touching('uniform')).toBeCloseTo(1, 0);
    expect(touching('together')).toBeGreaterThan(2);
  });

  test('of a lone trait is its counts if they are many, and nothing if they are as expected', () => {
    const rules = rulesOf(2, 2, [1]);
    const byRow = { kindOf: Uint16Array.of(0, 0, 1, 1), kinds: 2 };
    expect([...leaningFrom(rules, [byRow], [[750, 250]])]).toEqual(
      [1.5, 1.5, 0.5, 0.5].map((each) => expect.closeTo(each, 1.5)),
    );
    expect([...leaningFrom(rules, [byRow], [[6, 4]])]).toEqual([1, 1, 1, 1]);
  });
});

describe('its odds', () => {
  test("are hard's if it expects nothing", () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        const views = viewsOfGame(rules, easy.shoot, seed);
        const view = views[seed % views.length];
        const odds = informedOdds(view, [{ leaning: evenLeaning(rules), weight: 1 }], ANY_SPACING);
        expect(weightByCell(rules, odds)).toEqual(
          weightByCell(rules, oddsOf(view)).map((each) => expect.closeTo(each, 6)),
        );
      }),
    );
  });

  test("follow Bayes' rule on a ship sunk in this game", () => {
    const rules = rulesOf(2, 2, [1, 1]);
    const topRow = leaningBy(rules, ({ ship }) => (ship.from.row === 0 ? 3 : 1));
    const forecasts = [topRow, evenLeaning(rules)].map((leaning) => ({ leaning, weight: 0.5 }));
    // With A1, B1 weighs 1.5 × 1.5 + 1, and each cell below 1.5 × 0.5 + 1.
    expect(
      weightByCell(rules, informedOdds(viewOf(rules, { sunk: ['A1'] }), forecasts, ANY_SPACING)),
    ).toEqual([0, 3.25, 1.75, 1.75].map((weight) => expect.closeTo(weight / 6.75)));
  });
});

describe('its remark', () => {
  test.each([
    [
      [
        ['uniform', 1],
        ['rim', 7],
      ],
      'You kept to the edges in 7 of 8 games.',
    ],
    [[['reused', 2]], 'You used this very fleet in 2 of 2 games.'],
    [[['across', 12]], 'You laid your ships across in 8 of the last 8 games.'],
    [[['apart', 10]], 'You let no two ships touch in 8 of the last 8 games.'],
    [[['one ship stays', 4]], /You had a ship at \w+-\w+ in 4 of 4 games/],
  ] as const)('after %j is %s', (spells, words) => {
    expect(remarkOn(dossierAfter(...spells))).toMatch(words);
  });

  test('is nothing after one game, or about fleets placed at random', () => {
    expect(remarkOn(dossierAfter(['rim', 1]))).toBeUndefined();
    expect([2, 3, 5, 10, 20].flatMap((games) => remarkOn(dossierAfter(['uniform', games])) ?? [])).toEqual(
      [],
    );
  });
});

describe('its play', () => {
  const shots = (player, first, last) => mean(soloSeries(classic, admiral, player, last, 1).slice(first - 1));

  test.each([
    ['reused', 19],
    ['turned', 22],
    ['rim', 28],
    ['half', 34],
  ] as const)('against the habit %s needs under %d shots from the fourth game', (habit, most) => {
    expect(shots(HABITS[habit](new Random(1)), 4, 10)).toBeLessThan(most);
  });

  test('learns a new habit after an old one', () => {
    expect(shots(changing(HABITS.rim(), 10, HABITS.middle()), 16, 22)).toBeLessThan(32);
  });

  test('hides where a shooter with a routine looks last', () => {
    const incoming = Array.from({ length: 50 }, (_, cell) => cellAt(classic.size, cell));
    let wiser = admiral;
    for (let game = 0; game < 20; game++) {
      wiser = wiser.learn({
        rules: classic,
        fleet: easy.place(classic, new Random(game)),
        fired: [],
        incoming,
      });
    }
    const rows = Array.from(
      { length: 30 },
      (_, seed) => wiser.place(classic, new Random(seed)).at(-1).from.row,
    );
    expect(Math.min(...rows)).toBeGreaterThanOrEqual(3);
  });

  test('learning leaves the player that learnt as it was, and holds for one grid and fleet', () => {
    const fleet = easy.place(classic, new Random(1));
    const opening = (player, rules) => player.shoot(viewOf(rules, {}), 5, new Random(1));
    const before = opening(admiral, classic);
    const wiser = admiral.learn({ rules: classic, fleet, fired: [], incoming: [] });
    expect(opening(admiral, classic)).toEqual(before);
    expect(opening(wiser, classic)).not.toEqual(before);
    expect(opening(wiser, PRESETS.standard)).toEqual(opening(admiral, PRESETS.standard));
  });

  test('refuses to learn from a fleet that is not legal', () => {
    expect(() => admiral.learn({ rules: classic, fleet: [], fired: [], incoming: [] })).toThrow(
      'the fleet must be',
    );
  });

  test('stays legal game after game under any small rules', () => {
    // The game refuses an illegal fleet, a repeated cell and a short volley.
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        expect(duelSeries(rules, admiral, admiral, 4, seed)).toHaveLength(4);
      }),
      { numRuns: 25 },
    );
  });
});

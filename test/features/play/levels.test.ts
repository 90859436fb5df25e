import { expect, test } from 'vitest';
import { STRATEGIES } from '../../../src/computer/strategies.ts';
import { Chart } from '../../../src/engine/chart.ts';
import { Fleet } from '../../../src/engine/fleet.ts';
import { randomLayout } from '../../../src/engine/layouts/random-layout.ts';
import { OFFERED_LEVELS } from '../../../src/engine/players.ts';
import { Random } from '../../../src/engine/random.ts';
import { PRESET_NAMES, PRESETS } from '../../../src/engine/rules.ts';
import { usualShots } from '../../../src/features/play/words.ts';

const GAMES = 60;

function shotsToSink(level, rules, random) {
  const [view, fleet] = [new Chart(rules), new Fleet(rules, randomLayout(rules, random))];
  let shots = 0;
  for (; view.afloat.length > 0; shots++)
    view.mark(fleet.answer(view, STRATEGIES[level].shoot(view, 1, random))[0]);
  return shots;
}

const FIGURES = OFFERED_LEVELS.flatMap((level) => PRESET_NAMES.map((preset) => [level, preset])).filter(
  ([level, preset]) => usualShots(level, PRESETS[preset]),
);

test.each(FIGURES)("the menu's figure for %s under %s is what it needs", (level, preset) => {
  const random = new Random(1);
  const shots = Array.from({ length: GAMES }, () => shotsToSink(level, PRESETS[preset], random));
  const meanOf = (values) => values.reduce((a, b) => a + b) / GAMES;
  const mean = meanOf(shots);
  const error = Math.sqrt(meanOf(shots.map((each) => (each - mean) ** 2)) / GAMES);
  expect(Math.abs(mean - usualShots(level, PRESETS[preset]))).toBeLessThan(0.5 + 3 * error);
});

test('other rules get no figure, and house rules keep it', () => {
  expect(usualShots('hard', { ...PRESETS.classic, fleet: [3, 2] })).toBeUndefined();
  expect(usualShots('hard', PRESETS.salvo)).toBeUndefined();
  expect(usualShots('hard', { ...PRESETS.classic, coach: false })).toBe(44);
});

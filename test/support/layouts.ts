import { positionProblems } from '../../src/engine/layouts/judge.ts';
import { placements } from '../../src/engine/ship.ts';

/** Every legal layout once, by brute force: ships of one length count as alike. */
export function* layoutsOf(rules) {
  const options = rules.fleet.map((length) => placements(rules.size, length));
  function* extend(placed, previous) {
    const next = placed.length;
    if (next === options.length) return yield placed;
    const first = rules.fleet[next] === rules.fleet[next - 1] ? previous + 1 : 0;
    for (let index = first; index < options[next].length; index++) {
      const ship = options[next][index];
      if (positionProblems(rules, placed, ship).length === 0) yield* extend([...placed, ship], index);
    }
  }
  yield* extend([], -1);
}

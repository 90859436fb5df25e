// What `admiral` says that it has noticed. It counts games, and says nothing that chance could explain.
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { distance, shipName } from '../../engine/ship.ts';
import { allPositions, type Position } from '../positions.ts';
import type { Dossier } from './dossier.ts';
import { chanceUse, STYLES } from './leaning.ts';
import { expectedSpacing } from './spacing.ts';

type Fleet = readonly Position[];

interface FleetPattern {
  /** Completes "You ... in 7 of 8 games". */
  readonly words: string;
  /** The chance that a random fleet shows it. */
  readonly chance: number;
  isShownBy(fleet: Fleet): boolean;
}

/**
 * The highest probability with which random fleets may show a pattern that is remarked on. It is low because
 * many patterns are tested after every game.
 */
const SIGNIFICANCE_LEVEL = 1e-4;
/** The appeal of a position beside another ship, below which a player is known to avoid it. */
const SHUNNED = 0.1;

/** A sentence about the opponent's latest fleets, if most of them have something in common. */
export function remarkOn({ rules, games, latestFleets, spacing }: Dossier): string | undefined {
  const [last] = latestFleets;
  if (!last) return undefined;
  const shunsTouching = expectedSpacing(spacing)[0]! < SHUNNED;
  const patterns = [...patternsToTest(rules, last), ...(shunsTouching ? [KEPT_APART] : [])];
  const { length } = latestFleets;
  for (const { words, chance, isShownBy } of patterns) {
    const shown = latestFleets.filter(isShownBy).length;
    if (shown < 2 || shown <= length / 2 || atLeast(shown, length, chance) > SIGNIFICANCE_LEVEL) continue;
    return `The admiral says: "You ${words} in ${shown} of ${games > length ? 'the last ' : ''}${length} games."`;
  }
  return undefined;
}

/** Its chance is 0 because it is tested only once the belief about spacing has ruled out coincidence. */
const KEPT_APART: FleetPattern = {
  words: 'let no two ships touch',
  chance: 0,
  isShownBy: (fleet) => fleet.every((a) => fleet.every((b) => distance(a.ship, b.ship) !== 1)),
};

/** The patterns to look for, given the last fleet, with the most striking first. */
function patternsToTest(rules: Rules, last: Fleet): FleetPattern[] {
  const use = chanceUse(rules);
  const has = (fleet: Fleet, { id }: Position): boolean => fleet.some((each) => each.id === id);
  const sameFleet: FleetPattern = {
    words: 'used this very fleet',
    chance: last.reduce((chance, { id }) => chance * use[id]!, 1),
    isShownBy: (fleet) => last.every((position) => has(fleet, position)),
  };
  const sameShips = last.map((position) => ({
    words: `had a ship at ${shipName(position.ship)}`,
    chance: use[position.id]!,
    isShownBy: (fleet: Fleet) => has(fleet, position),
  }));
  const styled = (ships: number, adverb: string): FleetPattern[] =>
    STYLES.map(({ words, suits }) => {
      const suited = (positions: Fleet): Fleet => positions.filter(({ ship }) => suits(rules.size, ship));
      const share = sum(suited(allPositions(rules)), ({ id }) => use[id]!) / last.length;
      return {
        words: adverb + words,
        chance: atLeast(ships, last.length, share),
        isShownBy: (fleet) => suited(fleet).length >= ships,
      };
    });
  return [
    sameFleet,
    ...styled(last.length, ''),
    ...sameShips,
    ...styled(Math.ceil(0.75 * last.length), 'mostly '),
  ];
}

/** The chance of so many successes or more in so many tries. */
function atLeast(successes: number, tries: number, chance: number): number {
  let [total, ways] = [0, 1];
  for (let count = tries; count >= successes; count--) {
    total += ways * chance ** count * (1 - chance) ** (tries - count);
    ways *= count / (tries - count + 1);
  }
  return total;
}

// Whole accounts of how a player places a fleet. Each forecasts the next one.
import type { Cell } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipBetween } from '../../engine/ship.ts';
import { type Position, positionsOf } from '../positions.ts';
import { type Counts, leaningFrom } from './habits.ts';
import { chanceUse, evenLeaning, type Forecast, fitOf, type Leaning, normalised } from './leaning.ts';
import type { Trait } from './traits.ts';

export interface Explanation {
  /** Their weights add up to 1. */
  readonly forecasts: readonly Forecast[];
  /** The explanation once it has seen a fleet. The traits are those of the game to come. */
  after(fleet: readonly Position[], traits: readonly Trait[]): Explanation;
}

/** The share of a reused fleet's ships that are moved all the same. */
const MOVED = 0.03;
const FLEETS_REMEMBERED = 16;
/** What is left of a game's say in which styles a player likes, one game later. */
const STYLE_MEMORY = 0.9;

/** The player always places in this way. */
export function always(leaning: Leaning): Explanation {
  const explanation: Explanation = { forecasts: [{ leaning, weight: 1 }], after: () => explanation };
  return explanation;
}

/** The player picks one of these ways for each game, and has favourites. */
export function oneOf(usual: readonly Forecast[], credit: readonly number[] = []): Explanation {
  const forecasts = normalised(
    usual.map(({ leaning, weight }, way) => ({ leaning, weight: weight + (credit[way] ?? 0) })),
  );
  return {
    forecasts,
    after(fleet): Explanation {
      const shown = normalised(
        forecasts.map(({ leaning, weight }) => ({ weight: weight * fitOf(leaning, fleet) })),
      );
      return oneOf(
        usual,
        shown.map(({ weight }, way) => weight + STYLE_MEMORY * (credit[way] ?? 0)),
      );
    },
  };
}

/** The player has habits, which show in the fleets from now on. */
export function habitual(rules: Rules, traits: readonly Trait[], counts?: readonly Counts[]): Explanation {
  const leaning = counts ? leaningFrom(rules, traits, counts) : evenLeaning(rules);
  return {
    forecasts: [{ leaning, weight: 1 }],
    after(fleet, nextTraits): Explanation {
      const added = traits.map(({ kindOf }, trait) => {
        const seen = counts?.[trait]?.slice() ?? [];
        for (const { id } of fleet) seen[kindOf[id]!] = (seen[kindOf[id]!] ?? 0) + 1;
        return seen;
      });
      return habitual(rules, nextTraits, added);
    },
  };
}

/** The player uses one of its recent fleets again. Until there is one, it places as `atFirst` says. */
export function reusing(rules: Rules, atFirst: Leaning, recent: readonly Leaning[] = []): Explanation {
  const choices = recent.length > 0 ? recent : [atFirst];
  return {
    forecasts: choices.map((leaning) => ({ leaning, weight: 1 / choices.length })),
    after(fleet): Explanation {
      const known = recent.find((leaning) => fleet.every(({ id }) => leaning[id]! > 1));
      return reusing(rules, atFirst, [known ?? copyOf(rules, fleet), ...recent].slice(0, FLEETS_REMEMBERED));
    },
  };
}

/** The player turns or mirrors its last fleet. */
export function mirroring(rules: Rules, images: readonly Leaning[]): Explanation {
  return {
    forecasts: images.map((leaning) => ({ leaning, weight: 1 / images.length })),
    after: (fleet) =>
      mirroring(
        rules,
        symmetriesOf(rules).map((move) => {
          const moved = fleet.map(({ ship }) => shipBetween(move(ship.from), move(ship.to)));
          return copyOf(rules, positionsOf(rules, moved));
        }),
      ),
  };
}

function copyOf(rules: Rules, fleet: readonly Position[]): Leaning {
  const use = chanceUse(rules);
  const leaning = new Float64Array(use.length).fill(MOVED);
  for (const { id } of fleet) leaning[id]! += (1 - MOVED) / use[id]!;
  return leaning;
}

function symmetriesOf({ size: { columns, rows } }: Rules): ((cell: Cell) => Cell)[] {
  return Array.from({ length: columns === rows ? 8 : 4 }, (_, choice) => (cell) => {
    const column = choice & 1 ? columns - 1 - cell.column : cell.column;
    const row = choice & 2 ? rows - 1 - cell.row : cell.row;
    return choice & 4 ? { column: row, row: column } : { column, row };
  });
}

import type { Cell } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { shootByOdds } from '../hard.ts';
import { drawFleet } from '../hiding.ts';
import { sameGridAndFleet } from '../past-game.ts';
import type { Strategy } from '../strategies.ts';
import { appealOfCover } from './cover.ts';
import { type Dossier, emptyDossier, withGame } from './dossier.ts';
import { informedOdds } from './informed-odds.ts';
import { remarkOn } from './remark.ts';
import { expectedSpacing } from './spacing.ts';

/** Plays as `hard` does, on odds that take in what it knows of its opponent. */
export function admiral(known?: Dossier): Strategy {
  const dossierFor = (rules: Rules): Dossier =>
    known && sameGridAndFleet(known.rules, rules) ? known : emptyDossier(rules);
  return {
    place: (rules, random) => drawFleet(rules, random, appealOfCover(rules, dossierFor(rules).cover)),
    shoot(view, count, random): Cell[] {
      const { forecasts, spacing } = dossierFor(view.rules);
      return shootByOdds(view, informedOdds(view, forecasts, expectedSpacing(spacing)), count, random);
    },
    learn: (game) => admiral(withGame(dossierFor(game.rules), game)),
    remark: () => known && remarkOn(known),
  };
}

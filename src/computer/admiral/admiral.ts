// The level that learns. Its dossier on an opponent forecasts where the next fleet will lie, and records
// where that opponent fires early.

import type { Cell } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { shootByOdds } from '../hard.ts';
import { drawFleet } from '../hiding.ts';
import { buildLayouts, type PartialLayout, possiblePositions, quickEffort } from '../odds.ts';
import { allPositions, type Position, positionsOf, unlocated, type Weighted } from '../positions.ts';
import { type Strategy, sameGridAndFleet } from '../strategy.ts';
import { type Dossier, emptyDossier, withGame } from './dossier.ts';
import { appealAgainst } from './exposure.ts';
import { type Forecast, fitOf } from './leaning.ts';
import { remarkOn } from './remark.ts';
import { expectedSpacing, gapBetween, nearestGap, type Spacing } from './spacing.ts';

/** Plays as `hard` does, on odds that take in what it knows of its opponent. */
export function admiral(known?: Dossier): Strategy {
  const dossierFor = (rules: Rules): Dossier =>
    known && sameGridAndFleet(known.rules, rules) ? known : emptyDossier(rules);
  return {
    place: (rules, random) => drawFleet(rules, random, appealAgainst(rules, dossierFor(rules).hidingPlan)),
    shoot(view, count, random): Cell[] {
      const { forecasts, spacing } = dossierFor(view.rules);
      return shootByOdds(view, informedOdds(view, forecasts, expectedSpacing(spacing)), count, random);
    },
    learn: (game) => admiral(withGame(dossierFor(game.rules), game)),
    remark: () => known && remarkOn(known),
  };
}

/**
 * Like `oddsOf`, but each layout is weighted by how likely the forecasts and the spacing make it. So the game
 * in progress is evidence too: a forecast loses weight as its misses, hits and wrecks contradict it.
 */
export function informedOdds(view: View, forecasts: readonly Forecast[], spacing: Spacing): Weighted[] {
  const built = buildLayouts(view, quickEffort(view));
  const wrecks = positionsOf(view.rules, view.sunk);
  const gaps = new Int8Array(allPositions(view.rules).length);
  for (const { id, ship } of built.open) gaps[id] = nearestGap(ship, view.sunk);
  const layouts = built.layouts.map((layout) => spaced(layout, gaps, spacing));
  const lengths = [...new Set(unlocated(view))];
  const chance = new Float64Array(gaps.length);
  let total = 0;
  for (const forecast of forecasts) {
    const { leaning } = forecast;
    // By length: the mean appeal of the clear positions, and the weight of the ships yet to be put on them.
    const meanAppeal = new Float64Array(lengths[0]! + 1);
    const unplaced = meanAppeal.slice();
    for (const length of lengths) {
      let appeal = 0;
      for (const { id } of built.clear[length]!) appeal += leaning[id]! * spacing[gaps[id]!]!;
      meanAppeal[length] = appeal / (built.clear[length]!.length || 1);
    }
    const forecastWeight = forecast.weight * fitOf(leaning, wrecks);
    for (const layout of layouts) {
      let weight = forecastWeight * layout.weight * fitOf(leaning, layout.placed);
      for (const length of layout.lengths) weight *= meanAppeal[length]!;
      total += weight;
      for (const { id } of layout.placed) chance[id]! += weight;
      for (const length of layout.lengths) unplaced[length]! += weight;
    }
    for (const length of lengths) {
      const share = unplaced[length]! / (meanAppeal[length]! * built.clear[length]!.length);
      for (const { id } of built.clear[length]!) chance[id]! += share * leaning[id]! * spacing[gaps[id]!]!;
    }
  }
  for (const { id } of built.open) chance[id]! /= total;
  return possiblePositions(built, chance);
}

interface SpacedLayout extends Pick<PartialLayout, 'weight' | 'lengths'> {
  readonly placed: readonly Position[];
}

/** Weighs a layout by how near its ships are to each other and, as `gaps` has it, to the wrecks. */
function spaced(layout: PartialLayout, gaps: Int8Array, spacing: Spacing): SpacedLayout {
  const placed: Position[] = [];
  let { weight } = layout;
  for (let part = layout; part.position; part = part.earlier!) {
    let gap = gaps[part.position.id]!;
    for (const { ship } of placed) gap = Math.min(gap, gapBetween(ship, part.position.ship));
    weight *= spacing[gap]!;
    placed.push(part.position);
  }
  return { placed, weight, lengths: layout.lengths };
}

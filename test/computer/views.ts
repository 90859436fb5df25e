import type { Strategy } from '../../src/computer/strategy.ts';
import { Chart } from '../../src/engine/chart.ts';
import { Game } from '../../src/engine/game.ts';
import { type Cell, cellIndex, cellName } from '../../src/engine/grid.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { Random } from '../../src/engine/random.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { distance, placements, type Ship, shipCells } from '../../src/engine/ship.ts';
import { stateOf, type View } from '../../src/engine/view.ts';
import { rulesUpTo } from '../support/games.ts';

export function cell(name: string): Cell {
  return { column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 };
}

export function names(cells: readonly Cell[]): string[] {
  return cells.map(cellName);
}

/** A view from names such as `B7`; a sunk ship is `B7-B9`. */
export function viewOf(rules: Rules, known: { hit?: string[]; miss?: string[]; sunk?: string[] }): View {
  const chart = new Chart(rules);
  for (const result of ['hit', 'miss'] as const) {
    for (const name of known[result] ?? []) chart.mark({ cell: cell(name), result });
  }
  for (const name of known.sunk ?? []) {
    const [from, to = from] = name.split('-').map(cell);
    chart.mark({ cell: from, result: 'sunk', ship: { from, to } });
  }
  return chart;
}

/** The view before each turn of a game against a random fleet. */
export function viewsOfGame(rules: Rules, shoot: Strategy['shoot'], seed: number): View[] {
  const random = new Random(seed);
  const fleet = randomLayout(rules, random);
  const game = new Game(rules, { 1: fleet, 2: fleet }, true);
  const views: View[] = [];
  while (!game.winner) {
    views.push(structuredClone(game.view(1)));
    game.fire(shoot(game.view(1), game.shotsDue, random));
  }
  return views.map((view) => ({ ...view, rules }));
}

/** Each cell's chance, by listing every layout. It shares no code with src/computer. */
export function bruteForce(view: View): number[] {
  const { rules, cells, afloat } = view;
  const hitsOf = (ship: Ship) => shipCells(ship).filter((part) => stateOf(view, part) === 'hit').length;
  const apart = (a: Ship, b: Ship) => distance(a, b) > (rules.touch ? 0 : 1);
  const choices = afloat.map((length) =>
    placements(rules.size, length)
      .filter((ship) => shipCells(ship).every((part) => stateOf(view, part) !== 'miss'))
      .filter((ship) => hitsOf(ship) < length && view.sunk.every((sunk) => apart(ship, sunk)))
      .map((ship) => ({
        ship,
        hits: hitsOf(ship),
        cells: shipCells(ship).map((part) => cellIndex(rules.size, part)),
      })),
  );
  const counts = cells.map(() => 0);
  const count = (placed: Ship[], hitsLeft: number, start: number): number => {
    const depth = placed.length;
    if (depth === afloat.length) return Number(hitsLeft === 0);
    let layouts = 0;
    choices[depth].forEach((choice, index) => {
      if (index < start || !placed.every((other) => apart(choice.ship, other))) return;
      const next = afloat[depth + 1] === afloat[depth] ? index + 1 : 0;
      const found = count([...placed, choice.ship], hitsLeft - choice.hits, next);
      for (const part of choice.cells) counts[part] += found;
      layouts += found;
    });
    return layouts;
  };
  const layouts = count([], cells.filter((state) => state === 'hit').length, 0);
  return counts.map((each, index) => (cells[index] === 'sunk' ? 1 : each / layouts));
}

/** Small enough for brute force, and many of them crowded. */
export const smallRules = rulesUpTo(6, 5);

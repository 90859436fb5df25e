// Where people put their ships.
import { cellAt } from '../../engine/grid.ts';
import { sum } from '../../engine/numbers.ts';
import { fleetCells, type Rules } from '../../engine/rules.ts';
import { allPositions, heatOf } from '../positions.ts';
import { chanceUse, evenLeaning, type Leaning, leaningBy } from './leaning.ts';

/**
 * The percentage of games in which a cell held a ship, over 54,652 games that people played against a strong
 * computer with the classic fleet. From C. Liam Brown's battleship-data, under the MIT licence:
 * https://github.com/cliambrown/battleship-data (modes 2 and 3, without autoplay).
 */
export const PEOPLES_USE: readonly (readonly number[])[] = [
  [18.7, 18.0, 19.6, 19.4, 19.6, 19.0, 18.8, 19.2, 17.9, 17.5],
  [18.4, 16.6, 16.9, 17.1, 16.9, 17.0, 17.0, 16.9, 16.8, 19.2],
  [20.3, 17.0, 15.5, 15.1, 14.7, 14.6, 15.3, 15.8, 17.1, 20.8],
  [19.9, 17.5, 15.4, 14.8, 14.7, 15.1, 15.4, 15.5, 17.4, 20.1],
  [20.0, 17.7, 15.3, 15.1, 15.4, 15.7, 15.0, 15.3, 16.5, 19.6],
  [19.3, 17.7, 15.3, 15.1, 15.2, 15.6, 14.9, 15.2, 16.2, 19.1],
  [19.1, 17.5, 15.6, 15.2, 15.0, 15.0, 14.8, 15.2, 16.3, 18.6],
  [19.1, 16.6, 15.6, 15.2, 15.1, 15.0, 14.8, 15.4, 16.0, 18.9],
  [17.3, 16.4, 16.8, 17.0, 16.4, 16.5, 16.2, 16.3, 15.7, 18.3],
  [17.2, 18.5, 20.2, 19.3, 19.1, 18.2, 18.2, 18.7, 18.6, 19.0],
];

const FITTING_ROUNDS = 10;

/** Gives each cell an appeal, and corrects it until the cells are used as people use them. */
export function peoplesLeaning(rules: Rules): Leaning {
  const wanted = useOnGrid(rules);
  const use = chanceUse(rules);
  let leaning = evenLeaning(rules);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const last = leaning;
    const odds = allPositions(rules).map((position) => ({
      position,
      weight: use[position.id]! * last[position.id]!,
    }));
    // A ship has several cells, so correcting each of them in full would overshoot.
    const correction = heatOf(rules, odds).map(
      (heat, cell) => (wanted[cell]! / heat) ** (1.5 / rules.fleet[0]!),
    );
    leaning = leaningBy(rules, ({ id, cells }) =>
      cells.reduce((appeal, cell) => appeal * correction[cell]!, last[id]!),
    );
  }
  return leaning;
}

/** The table, stretched to this grid and scaled to this fleet. */
function useOnGrid({ size, fleet }: Rules): number[] {
  const stretch = (line: number, lines: number): number =>
    Math.round((line * (PEOPLES_USE.length - 1)) / (lines - 1));
  const use = Array.from({ length: size.columns * size.rows }, (_, cell) => {
    const { column, row } = cellAt(size, cell);
    return PEOPLES_USE[stretch(row, size.rows)]![stretch(column, size.columns)]!;
  });
  const scale = fleetCells(fleet) / sum(use, (each) => each);
  return use.map((each) => each * scale);
}

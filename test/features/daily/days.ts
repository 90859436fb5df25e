import { cellName } from '../../../src/engine/grid.ts';
import { shipCells } from '../../../src/engine/ship.ts';
import { fleetOfDay } from '../../../src/features/daily/fleet.ts';

/** The 17 shots that sink a day's fleet. */
export const winningShots = (day) => fleetOfDay(day).flatMap(shipCells).map(cellName);

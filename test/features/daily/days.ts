import { onTestFinished, vi } from 'vitest';
import { cellName } from '../../../src/engine/grid.ts';
import { shipCells } from '../../../src/engine/ship.ts';
import { fleetOfDay } from '../../../src/features/daily/fleet.ts';

/** Sets the clock to a local time of that day, until the test ends. */
export function setToday(day, time = '12:00') {
  vi.setSystemTime(new Date(`${day}T${time}`));
  onTestFinished(() => vi.useRealTimers());
}

/** The 17 shots that sink a day's fleet. */
export const winningShots = (day) => fleetOfDay(day).flatMap(shipCells).map(cellName);

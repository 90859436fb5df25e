// The fleet of a day. It must be the same in every release, so it has a generator of its own, which must never change.

import { createHash } from 'node:crypto';
import { PRESETS, type Rules } from '../../engine/rules.ts';
import { distance, type Ship, shipFrom, sortedFleet } from '../../engine/ship.ts';

export const DAILY_RULES: Rules = { ...PRESETS.classic, randomize: false, destroy: false, coach: false };

/** Draws a whole number from 0 up to, but not including, the limit. */
type Dice = (limit: number) => number;

/** Draws whole fleets until no two ships overlap, so that every legal fleet is as likely as any other. */
export function fleetOfDay(day: string): Ship[] {
  const dice = diceFor(day);
  for (;;) {
    const ships = DAILY_RULES.fleet.map((length) => drawShip(length, dice));
    const overlaps = ships.some((ship) =>
      ships.some((other) => other !== ship && distance(ship, other) === 0),
    );
    if (!overlaps) return sortedFleet(ships);
  }
}

function drawShip(length: number, dice: Dice): Ship {
  const side = DAILY_RULES.size.columns;
  const isAcross = dice(2) === 0;
  const line = dice(side);
  const start = dice(side - length + 1);
  return isAcross
    ? shipFrom({ column: start, row: line }, 'right', length)
    : shipFrom({ column: line, row: start }, 'down', length);
}

/** Each number comes from the SHA-256 hash of the day and a count, as in `battleship daily 2026-12-25 0`. */
function diceFor(day: string): Dice {
  let count = 0;
  return (limit) =>
    createHash('sha256').update(`battleship daily ${day} ${count++}`).digest().readUInt32BE() % limit;
}

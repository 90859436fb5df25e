// What an invalid board is told: few problems, and the flags under which it would be valid.

import type { Problem } from '../../engine/problem.ts';
import { fleetCells, PRESET_NAMES, PRESETS, type Rules } from '../../engine/rules.ts';
import { shipLength } from '../../engine/ship.ts';
import { BOARD_RULES, presetOf } from '../rules.ts';
import { type Context, isFinal, isLegal, type Reading } from './reading.ts';

/** Of presets that differ only in their turns, the first. */
const BOARD_PRESETS = PRESET_NAMES.filter((name) => presetOf(PRESETS[name], BOARD_RULES) === name);

type Change = readonly [flag: string, change: Partial<Context>];

/** Other flags under which an invalid board is valid. A file that states its rules means them. */
export function flagsThatFit(
  read: (context: Context) => Reading,
  reading: Reading,
  context: Context,
  stated: Partial<Rules>,
): string | undefined {
  if (isFinal(reading)) return undefined;
  const { ships, faults, marks } = reading;
  const cells = fleetCells(ships.map(shipLength));
  const count = ships.length + faults.filter(({ code }) => code === 'syntax').length;
  const isNear = ({ fleet }: Rules): boolean => fleet.length === count || fleetCells(fleet) === cells;
  const presets = BOARD_PRESETS.filter((name) => !stated.fleet && !stated.size && isNear(PRESETS[name]))
    .filter((name) => name !== presetOf(context.rules, BOARD_RULES))
    .map((name): Change => [` --rules ${name}`, { rules: PRESETS[name] }]);

  // The flags for cells say nothing about a grid.
  const isList = !marks;
  const letters = context.letters === 'rows' ? 'columns' : 'rows';
  const notations: Change[] =
    isList && faults.some(({ code }) => code !== 'fleet') ? [[` --letters ${letters}`, { letters }]] : [];
  if (isList && context.origin !== undefined) {
    const origin = context.origin === 0 ? 1 : 0;
    notations.push([` --origin ${origin}`, { origin }]);
  }
  if (isList && context.cells?.includes(',')) {
    const cells = context.cells === 'row,column' ? 'column,row' : 'row,column';
    notations.push([` --cells ${cells}`, { cells }]);
  }
  const none: Change = ['', {}];
  for (const [notationFlag, notation] of [none, ...notations]) {
    for (const [presetFlag, preset] of [none, ...presets]) {
      const flags = presetFlag + notationFlag;
      if (flags && isLegal(read({ ...context, ...notation, ...preset }))) return flags.trim();
    }
  }
  return undefined;
}

const MOST_OF_A_KIND = 3;
/** With more kinds of problem than this, the file is probably no board at all, and one of each is enough. */
const MANY_KINDS = 4;

/** Problems in the order of the file. Many of one kind mostly share a cause, so the rest of them are counted. */
export function fewest(problems: readonly Problem[], file: string | undefined): Problem[] {
  const shown: Problem[] = [];
  const most = new Set(problems.map(({ code }) => code)).size > MANY_KINDS ? 1 : MOST_OF_A_KIND;
  for (const each of problems) {
    const { severity, code, message, line = 1, column = 1, excerpt } = each;
    const alike = problems.filter((other) => other.code === code);
    const [place, more] = [alike.indexOf(each) + 1, alike.length - most];
    const rest = place === most && more > 0 ? ` (and ${more} more like it)` : '';
    if (place <= most) shown.push({ severity, code, message: message + rest, file, line, column, excerpt });
  }
  return shown.sort((a, b) => a.line! - b.line! || a.column! - b.column!);
}

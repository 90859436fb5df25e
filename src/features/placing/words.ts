// What is said while a fleet is placed.

import { Chart } from '../../engine/chart.ts';
import type { ProblemCode } from '../../engine/problem.ts';
import { type Ship, shipName } from '../../engine/ship.ts';
import type { HelpEntries } from '../../game/events.ts';
import type { Placement } from '../../game/placement.ts';
import { printable } from '../../notation/text.ts';
import type { TerminalStyle } from '../../ui/mode.ts';
import { CANNOT_CLEAR } from '../../ui/page.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import { nameShips } from '../../view/screen/named-ships.ts';

const KEYS: HelpEntries = [
  ['Arrows', 'move the ghost, and write its place into the prompt'],
  ['Space', 'turn the ghost'],
  ['Enter', 'place the ghost, or do what the prompt says'],
  ['Tab', 'lift the ship under the ghost, or else the last one'],
  ['Click', 'move the ghost, or lift a ship; a second click places'],
  ['Esc', 'clear the prompt, or else go back'],
];

export const COMMANDS: HelpEntries = [
  ['B2 vertical', 'the next ship, down from B2; also horizontal, v, h, up, left'],
  ['B2-B5', 'any ship, by its two ends'],
  ['undo', 'take back the last ship'],
  ['lift B2', 'take back the ship on B2'],
  ['random', 'place the rest at random'],
  ['q', 'leave'],
];

export function help({ canPoint }: TerminalStyle): HelpEntries {
  return canPoint ? [...KEYS, ...COMMANDS] : COMMANDS;
}

export const KEY_BAR: readonly KeyHint[] = [
  ['Arrows', 'move'],
  ['Space', 'turn'],
  ['Enter', 'place'],
  ['Tab', 'lift'],
  ['Esc', 'back'],
  ['Type', 'random, help'],
];

/** Pointing at a ship writes `lift` into the prompt, and Enter then does that. */
export function keyBarWhenComplete(enterLifts: boolean): KeyHint[] {
  return [
    ['Enter', enterLifts ? 'lift' : 'finish'],
    ['Arrows', 'point'],
    ['Tab', 'lift'],
    ['Esc', 'back'],
    ['Type', 'undo, help'],
  ];
}

/** Reasons that name no cell, for a screen that cannot be cleared. */
export const DISCREET_REASONS: Partial<Record<ProblemCode, string>> = {
  overlap: 'Refused: it overlaps another of your ships.',
  touching: 'Refused: it touches another of your ships.',
  'off-board': 'Refused: it runs over an edge.',
  'not-straight': 'Refused: it is not straight.',
  fleet: 'Refused: no ship of that length is left to place.',
  syntax: 'Refused: write a cell and a direction, two ends, undo or random.',
};

export const TYPE_A_SHIP = 'Type a ship, such as A1 vertical, or random.';
export const FLEET_IS_UNSEEN = `${CANNOT_CLEAR} Type "fleet" for that.`;
export const FLEET_IS_HIDDEN = 'The fleet is placed, and hidden.';

/** Asks for a ship of this length by its name. */
export function questionFor(
  { rules, ships }: Placement,
  length: number | undefined,
  isRolled: boolean,
): string {
  if (isRolled) return 'Enter to keep it, or type r to roll again';
  const next = nameShips({ view: new Chart(rules), ships }).find(
    (each) => !each.ship && each.length === length,
  );
  return next ? `Ship of length ${length} (${next.name})` : 'Enter to finish, or undo';
}

export function progress({ rules, ships }: Placement): string {
  return `${ships.length} of ${rules.fleet.length} placed`;
}

export function stillToPlace({ missing }: Placement): string {
  return missing.length > 0 ? `To place: ${missing.join(' ')}` : 'The fleet is complete.';
}

export function placed(ships: readonly Ship[]): string {
  return `Placed: ${ships.map(shipName).join(' ')}`;
}

export function savedAs(path: string): string {
  return printable(`Saved as ${path}.`);
}

export function overwrite(path: string): string {
  return printable(`Overwrite ${path}?`);
}

export const ASK_FILE_TO_LOAD = 'Board file (Enter to go back)';
export const ASK_FILE_TO_SAVE = 'Save as (Enter to go back)';
export const THIS_FLEET = 'This fleet';
export const PLACE_THE_SHIPS = 'Place the ships';

/** The entries of the fleet's menu. */
export const STEPS = {
  keep: 'Keep it',
  again: 'Roll again',
  another: 'Roll a random one',
  random: 'At random',
  save: 'Save it as a board file',
  hand: 'By hand',
  file: 'From a file',
  move: 'Move some ships',
  last: 'Use the last fleet again',
  show: 'Show it',
  back: 'Back',
};

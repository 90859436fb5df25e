// A fleet by its ships' names, with their damage as far as the viewer knows it.
import { type Ship, sameShip, shipCells, shipLength } from '../../engine/ship.ts';
import { stateOf } from '../../engine/view.ts';
import { lookOf, type Sea } from '../cells.ts';
import { clipped, padded, widthOf } from '../lines.ts';
import type { Style } from '../style.ts';
import { type Space, widest } from './layout.ts';
import { tinted } from './palette.ts';
import { PIECES } from './themes.ts';
import { screenMarkOf } from './tiles.ts';

/** By length. Where a board file may name a ship instead of giving its length, these agree with it. */
const NAMES: Record<number, readonly string[]> = {
  1: ['Launch', 'Skiff', 'Tug', 'Dinghy'],
  2: ['Destroyer', 'Patrol Boat', 'Corvette'],
  3: ['Cruiser', 'Submarine', 'Frigate'],
  4: ['Battleship', 'Monitor'],
  5: ['Carrier', 'Flagship'],
  6: ['Dreadnought'],
};
const LONGER = ['Leviathan'];

export interface NamedShip {
  readonly name: string;
  readonly length: number;
  /** Where it lies, if the viewer knows that. */
  readonly ship?: Ship;
  readonly isSunk: boolean;
}

/**
 * Every ship of the rules, longest first. An enemy's ships of one length are named in the order in which
 * they sink, so that a name tells nothing of where the others are.
 */
export function nameShips({ view, ships = [], own }: Pick<Sea, 'view' | 'ships' | 'own'>): NamedShip[] {
  const isSunk = (ship: Ship): boolean => view.sunk.some((other) => sameShip(ship, other));
  const known = own && ships.length > 0 ? ships : [...view.sunk, ...ships.filter((ship) => !isSunk(ship))];
  const { fleet } = view.rules;
  return fleet.map((length, place) => {
    const rank = place - fleet.indexOf(length);
    const ship = known.filter((each) => shipLength(each) === length)[rank];
    const names = NAMES[length] ?? LONGER;
    const round = Math.floor(rank / names.length);
    const name = names[rank % names.length] + (round > 0 ? ` ${round + 1}` : '');
    return { name, length, ship, isSunk: ship !== undefined && isSunk(ship) };
  });
}

/** The name of a ship whose place is known. */
export function nameOfShip(ship: Ship, fleet: readonly NamedShip[]): string {
  return fleet.find((each) => each.ship && sameShip(each.ship, ship))?.name ?? 'ship';
}

const GAP = 2;
const USUAL_LINES = 3;

/** In columns, with more lines where the width asks for that. Where the names cannot fit, one line has what it can. */
export function drawFleetPanel(sea: Sea, space: Space, style: Style): string[] {
  if (space.height < 1) return [];
  const entries = nameShips({ ...sea, ships: sea.listed ?? sea.ships }).map((each) => ({
    name: each.isSunk ? style.colors.strikethrough(style.colors.dim(each.name)) : each.name,
    bar: drawDamage(each, sea, style),
  }));
  for (let height = Math.min(USUAL_LINES, space.height); height <= space.height; height++) {
    const lines = inColumns(entries, Math.min(height, entries.length));
    if (widest(lines) <= space.width) return lines;
    if (height >= entries.length) break;
  }
  const { afloat, rules } = sea.view;
  const shorter = [entries.map(({ bar }) => bar).join(' '), `Afloat: ${afloat.join(' ') || 'none'}`];
  const fitting = shorter.find((line) => widthOf(line) <= space.width);
  return [fitting ?? clipped(`Afloat: ${afloat.length} of ${rules.fleet.length}`, space.width)];
}

function inColumns(entries: readonly { name: string; bar: string }[], height: number): string[] {
  const lines: string[] = Array(height).fill('');
  for (let first = 0; first < entries.length; first += height) {
    const column = entries.slice(first, first + height);
    const left = first === 0 ? 0 : widest(lines) + GAP;
    const nameWidth = widest(column.map(({ name }) => name));
    column.forEach(({ name, bar }, row) => {
      lines[row] = `${padded(lines[row]!, left)}${padded(name, nameWidth)} ${bar}`;
    });
  }
  return lines;
}

/** A character for each of the ship's cells. */
function drawDamage({ ship, length, isSunk }: NamedShip, { view, own }: Sea, style: Style): string {
  const { colors } = style;
  const { sound, hidden } = PIECES[style.theme].panel;
  if (isSunk) return colors.red(screenMarkOf(lookOf('sunk', own), style).repeat(length));
  if (!ship) return hidden.repeat(length);
  const hit = tinted(screenMarkOf(lookOf('hit', own), style), 'hit', colors);
  return shipCells(ship)
    .map((cell) => (stateOf(view, cell) === 'hit' ? hit : colors.green(sound)))
    .join('');
}

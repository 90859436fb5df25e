// A fleet by its ships' names, with their damage as far as the viewer knows it.

import { answersOf } from '../../engine/rules.ts';
import { stateOf } from '../../engine/view.ts';
import { lookOf, type Sea } from '../cells.ts';
import { cellsLeft } from '../chart-words.ts';
import { clipped, padded, widthOf } from '../lines.ts';
import type { Style } from '../style.ts';
import { type Space, widest } from './layout.ts';
import { type NamedShip, nameShips } from './named-ships.ts';
import { tinted } from './palette.ts';
import { PIECES } from './themes.ts';
import { screenMarkOf } from './tiles.ts';

const GAP = 2;
const USUAL_LINES = 3;

/** In columns, with more lines where the width asks for that. Where the names cannot fit, one line has what it can. */
export function drawFleetPanel(sea: Sea, space: Space, style: Style): string[] {
  if (space.height < 1) return [];
  const entries = nameShips({ ...sea, ships: sea.listed ?? sea.ships }).map((each) => ({
    name: each.isSunk ? style.colors.strikethrough(style.colors.dim(each.name)) : each.name,
    bar: drawDamage(each, sea, style),
  }));
  const bars = entries.map(({ bar }) => bar);
  if (answersOf(sea.view.rules) === 'hits' && !sea.own) {
    entries.push({ name: 'Cells left', bar: `${cellsLeft(sea.view)}` });
    bars.push(`${cellsLeft(sea.view)} left`);
  }
  for (let height = Math.min(USUAL_LINES, space.height); height <= space.height; height++) {
    const lines = inColumns(entries, Math.min(height, entries.length));
    if (widest(lines) <= space.width) return lines;
    if (height >= entries.length) break;
  }
  const { afloat, rules } = sea.view;
  const [long, short] =
    answersOf(rules) === 'hits'
      ? [`Ship cells not yet hit: ${cellsLeft(sea.view)}`, `Not hit: ${cellsLeft(sea.view)}`]
      : [`Afloat: ${afloat.join(' ') || 'none'}`, `Afloat: ${afloat.length} of ${rules.fleet.length}`];
  const fitting = [bars.join(' '), long].find((line) => widthOf(line) <= space.width);
  return [fitting ?? clipped(short, space.width)];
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
function drawDamage({ ship, cells, length, isSunk }: NamedShip, { view, own }: Sea, style: Style): string {
  const { colors } = style;
  const { sound, hidden } = PIECES[style.theme].panel;
  if (isSunk) return colors.red(screenMarkOf(lookOf('sunk', own), style).repeat(length));
  const hit = tinted(screenMarkOf(lookOf('hit', own), style), 'hit', colors);
  if (!ship) return hit.repeat(cells.length) + hidden.repeat(length - cells.length);
  return cells.map((cell) => (stateOf(view, cell) === 'hit' ? hit : colors.green(sound))).join('');
}

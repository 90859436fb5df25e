// A fleet by name, with its damage as far as the viewer knows it.
import { shipCells } from '../../../engine/ship.ts';
import { stateOf } from '../../../engine/view.ts';
import { padded } from '../../lines.ts';
import { MARKS } from '../../waters.ts';
import { widthOf } from '../../width.ts';
import { clipped, type Space, widest } from '../layout.ts';
import { tinted } from '../palette.ts';
import type { Sea } from '../sea/tiles.ts';
import type { ScreenStyle } from '../style.ts';
import { type NamedShip, nameShips } from './ship-names.ts';

const GAP = 2;
const USUAL_LINES = 3;

/** In columns, with more lines where the width asks for that. Where the names cannot fit, one line has what it can. */
export function drawFleetPanel(sea: Sea, space: Space, style: ScreenStyle): string[] {
  if (space.height < 1) return [];
  const entries = nameShips(sea).map((each) => ({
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
function drawDamage({ ship, length, isSunk }: NamedShip, { view, own }: Sea, style: ScreenStyle): string {
  const { colors } = style;
  const marks = MARKS[style.marks];
  if (isSunk) return colors.red((own ? marks.ownSunk : marks.sunk).repeat(length));
  if (!ship) return '='.repeat(length);
  const hit = tinted(own ? marks.ownHit : marks.hit, 'hit', colors);
  return shipCells(ship)
    .map((cell) => (stateOf(view, cell) === 'hit' ? hit : colors.green(marks.ship)))
    .join('');
}

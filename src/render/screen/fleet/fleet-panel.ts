// A fleet by name, with its damage as far as the viewer knows it.
import { shipCells } from '../../../engine/ship.ts';
import { stateOf } from '../../../engine/view.ts';
import { padded } from '../../lines.ts';
import { MARKS } from '../../waters.ts';
import { clipped, type Space, widest } from '../layout.ts';
import { tinted } from '../palette.ts';
import type { Sea } from '../sea/tiles.ts';
import type { ScreenStyle } from '../style.ts';
import { type NamedShip, nameShips } from './ship-names.ts';

const GAP = 2;

/** In as few lines as the width allows. Where the names cannot fit, one line has the lengths afloat. */
export function drawFleetPanel(sea: Sea, space: Space, style: ScreenStyle): string[] {
  if (space.height < 1) return [];
  const entries = nameShips(sea).map((each) => ({
    name: each.isSunk ? style.colors.strikethrough(style.colors.dim(each.name)) : each.name,
    bar: drawDamage(each, sea, style),
  }));
  for (let height = 1; height <= Math.min(space.height, entries.length); height++) {
    const lines = inColumns(entries, height);
    if (widest(lines) <= space.width) return lines;
  }
  const { afloat, rules } = sea.view;
  const lengths = `Afloat: ${afloat.join(' ') || 'none'}`;
  const count = `Afloat: ${afloat.length} of ${rules.fleet.length}`;
  return [clipped(lengths.length <= space.width ? lengths : count, space.width)];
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
  if (isSunk) return tinted((own ? marks.ownSunk : marks.sunk).repeat(length), 'wreck', colors);
  if (!ship) return tinted('='.repeat(length), 'darkHull', colors);
  return shipCells(ship)
    .map((cell) =>
      stateOf(view, cell) === 'hit'
        ? tinted(own ? marks.ownHit : marks.hit, 'hit', colors)
        : tinted('=', 'hull', colors),
    )
    .join('');
}

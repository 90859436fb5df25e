import { isHuman, type Occupants, opponent, type Player } from '../engine/players.ts';
import type { Rules } from '../engine/rules.ts';
import { presetOf } from '../notation/rules.ts';
import { printable } from '../notation/text.ts';

export function nameOf(occupants: Occupants, player: Player): string {
  const { name } = occupants[player];
  const other = occupants[opponent(player)];
  if (name) return printable(name === other.name ? `${name} ${player}` : name);
  const isPerson = isHuman(occupants[player]) || occupants[player].kind === 'remote';
  return !isPerson && isHuman(other) ? 'Computer' : `Player ${player}`;
}

/** The name with whatever it leaves out: "Computer (player 2, hard)". */
export function fullNameOf(occupants: Occupants, player: Player): string {
  const name = nameOf(occupants, player);
  const { kind } = occupants[player];
  const details = [
    ...(name === `Player ${player}` ? [] : [`player ${player}`]),
    ...(kind === 'human' ? [] : [kind]),
  ];
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

/** The heading of the other side's grid. A computer without a name goes by its level. */
export function enemyWaters(occupants: Occupants, owner: Player): string {
  const { name, kind } = occupants[owner];
  return `Enemy waters (${name ? nameOf(occupants, owner) : kind === 'remote' ? 'your friend' : kind})`;
}

export function rulesName(rules: Rules): string {
  return presetOf(rules) ?? 'custom';
}

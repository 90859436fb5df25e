import { sizeName } from '../engine/grid.ts';
import { isHuman, type Occupants, opponent, type Player } from '../engine/players.ts';
import { OPTIONS, type Rules, type Turn } from '../engine/rules.ts';
import { presetOf } from '../notation/settings.ts';
import { printable } from '../notation/text.ts';

export const TURN_WORDS: Record<Turn, string> = {
  single: 'one shot a turn',
  again: 'a hit earns another shot',
  salvo: 'a shot for each ship afloat',
};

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

export function describeRules(rules: Rules): string {
  const { size, fleet, touch, turn, first } = rules;
  return [
    sizeName(size),
    `ships ${fleet.join(',')}`,
    touch ? 'may touch' : 'no touching',
    TURN_WORDS[turn],
    ...(first === 2 ? ['player 2 first'] : []),
    ...OPTIONS.filter((option) => rules[option] === false).map((option) => `no ${option}`),
  ].join(', ');
}

import {
  dailyOf,
  isHuman,
  type Occupant,
  type Occupants,
  opponent,
  PLAYERS,
  type Player,
} from '../engine/players.ts';
import { type GameRecord, isDoubleForfeit, isUnverified, personOf, viewerOf } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { plural } from '../engine/words.ts';
import { presetOf } from '../notation/rules.ts';
import { writeDaily } from '../notation/script/record.ts';
import { printable } from '../notation/text.ts';
import { clipped, widthOf } from './lines.ts';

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
  const { name, kind, daily } = occupants[owner];
  if (daily) return 'Enemy waters';
  return `Enemy waters (${name ? nameOf(occupants, owner) : kind === 'remote' ? 'your friend' : kind})`;
}

export function rulesName(rules: Rules): string {
  return presetOf(rules) ?? 'custom';
}

/** Whether this player is the one person at the screen, who is called "you". */
export function isViewer({ occupants }: GameRecord, player: Player): boolean {
  return viewerOf(occupants, 'shared') === player;
}

export function nameOrYou(record: GameRecord, player: Player): string {
  return isViewer(record, player) ? 'You' : nameOf(record.occupants, player);
}

const UNNAMED: Partial<Record<Occupant['kind'], string>> = {
  human: 'player 2',
  remote: 'a friend',
  bot: 'a bot',
};

const LONGEST_NAME = 14;

export function opponentName({ kind, name }: Occupant): string {
  const text = printable(name ?? UNNAMED[kind] ?? kind);
  return widthOf(text) > LONGEST_NAME ? `${clipped(text, LONGEST_NAME - 2)}..` : text;
}

export function describePlayers(record: GameRecord): string {
  const person = personOf(record);
  const daily = dailyOf(record.occupants);
  if (daily) return writeDaily(daily);
  if (record.game.solo) return 'solo';
  if (person) return `vs ${opponentName(record.occupants[opponent(person)])}`;
  return PLAYERS.map((player) => opponentName(record.occupants[player])).join(' vs ');
}

export function describeProgress(record: GameRecord): string {
  const { game, occupants } = record;
  const { winner, concession, cheater, moves, solo } = game;
  if (isDoubleForfeit(record)) return 'both forfeited';
  if (isUnverified(record)) return 'unverified';
  if (!winner) return moves.length > 0 ? plural(moves.length, 'move') : 'no moves';
  const viewer = viewerOf(occupants, 'shared');
  if (cheater) return viewer === cheater ? 'lost, cheated' : `won, P${cheater} cheated`;
  if (viewer === opponent(winner))
    return concession ? (concession.kind === 'resign' ? 'resigned' : 'forfeited') : 'lost';
  if (viewer !== winner) return `P${winner} won`;
  if (concession) return 'won';
  return `${solo ? 'done' : 'won'} in ${game.score(winner).shots}`;
}

export function fleetTitle(occupants: Occupants, owner: Player): string {
  return `${nameOf(occupants, owner)}'s fleet`;
}

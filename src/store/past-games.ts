// What a computer that learns may know of a person: their finished games in the games folder.

import { type PastGame, pastGame, sameGridAndFleet } from '../computer/strategy.ts';
import { sizeName } from '../engine/grid.ts';
import { isHuman, type Occupant, opponent, PLAYERS } from '../engine/players.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { latestFinishedGames } from './games-folder.ts';

/** Each must be replayed before the game can start, and a few are enough to show a habit. */
const GAMES_STUDIED = 8;
const FILES_SEARCHED = 200;

/** This person's latest games on the same grid with the same fleet, oldest first, as their opponent saw them. */
export function pastGamesOf(person: Occupant, rules: Rules): PastGame[] {
  const games: PastGame[] = [];
  for (const { record } of latestFinishedGames(FILES_SEARCHED, (text) => mayMatter(text, person, rules))) {
    const game = sameGridAndFleet(record.game.rules, rules) && gameAgainst(person, record);
    if (game && games.unshift(game) === GAMES_STUDIED) break;
  }
  return games;
}

function gameAgainst(person: Occupant, { game, occupants, fleets }: GameRecord): PastGame | undefined {
  // Of two people without names, the first is taken to be the one whose folder this is.
  const player = PLAYERS.find(
    (each) => isHuman(occupants[each]) && nameOf(occupants[each]) === nameOf(person),
  );
  const fleet = player && fleets[player];
  // A fleet that nobody could fire at was not placed to be hidden.
  return fleet && !game.solo ? pastGame(game.rules, game.moves, opponent(player), fleet.ships) : undefined;
}

function nameOf({ name = '' }: Occupant): string {
  return name.toLowerCase();
}

/** Spares the replay of a record whose lines show that it has other rules or other players. */
function mayMatter(text: string, { name }: Occupant, { size, fleet }: Rules): boolean {
  const stated = (pattern: RegExp, wanted: string): boolean => (pattern.exec(text)?.[1] ?? wanted) === wanted;
  const isPlainName = name !== undefined && /^\w+$/.test(name);
  return (
    stated(/^size (\d+x\d+)$/m, sizeName(size)) &&
    stated(/^fleet (\d+(?:,\d+)*)$/m, fleet.join()) &&
    (!isPlainName || text.toLowerCase().includes(name.toLowerCase()))
  );
}

// What a computer that learns may know of a person: their finished games in the games folder.

import { type PastGame, pastGame, sameGridAndFleet } from '../computer/strategy.ts';
import { isHuman, type Occupant, opponent, PLAYERS } from '../engine/players.ts';
import { unlessRefused } from '../engine/problem.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { statesOtherGridOrFleet } from '../notation/script/record.ts';
import { readRecordFile } from '../system/files.ts';
import { GameCache, type GameFile } from './cache.ts';
import { finishedRecordIn, latestFiles } from './games-folder.ts';

/** A few are enough to show a habit, and learning from each holds up the start of the game. */
const GAMES_STUDIED = 8;
const FILES_SEARCHED = 200;

/** A finished game, as the opponent of the person with this name saw it. */
interface Study {
  readonly name: string;
  readonly game: PastGame;
}

/** This person's latest games on the same grid with the same fleet, oldest first, as their opponent saw them. */
export function pastGamesOf(person: Occupant, rules: Rules): PastGame[] {
  const cache = new GameCache<Study[]>('studies');
  const studiesIn = (file: GameFile): Study[] =>
    mayMatter(readRecordFile(file.path).text, person, rules)
      ? cache.get(file, () => studiesOf(finishedRecordIn(file)))
      : [];
  const games: PastGame[] = [];
  for (const file of latestFiles(FILES_SEARCHED)) {
    // Of two people without names, the first is taken to be the one whose folder this is.
    const game = unlessRefused(() => studiesIn(file))?.find(({ name }) => name === nameOf(person))?.game;
    if (game && sameGridAndFleet(game.rules, rules) && games.unshift(game) === GAMES_STUDIED) break;
  }
  cache.save();
  return games;
}

function studiesOf(record: GameRecord | undefined): Study[] {
  // A fleet that nobody could fire at was not placed to be hidden.
  if (!record || record.game.solo) return [];
  const { game, occupants, fleets } = record;
  return PLAYERS.filter((player) => isHuman(occupants[player]) && fleets[player]).map((player) => ({
    name: nameOf(occupants[player]),
    game: pastGame(game.rules, game.moves, opponent(player), fleets[player]!.ships),
  }));
}

function nameOf({ name = '' }: Occupant): string {
  return name.toLowerCase();
}

/** Spares the replay of a record whose lines show that it has other rules or other players. */
function mayMatter(text: string, { name }: Occupant, rules: Rules): boolean {
  const isPlainName = name !== undefined && /^\w+$/.test(name);
  return (
    !statesOtherGridOrFleet(text, rules) && (!isPlainName || text.toLowerCase().includes(name.toLowerCase()))
  );
}

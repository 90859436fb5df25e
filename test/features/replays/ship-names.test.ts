import { expect, test } from 'vitest';
import { shipName } from '../../../src/engine/ship.ts';
import { Playback } from '../../../src/features/replays/playback.ts';
import { readRecord } from '../../../src/game/records.ts';
import { nameShips } from '../../../src/view/screen/named-ships.ts';
import { seaOf } from '../../../src/view/screen/sides.ts';

const game = (player2, moves) =>
  readRecord(
    `battleship 1\nsize 5x5\nfleet 3,3\nturn again\nplayer1 human\nplayer2 ${player2}\nplayer1 ships A1-C1 A3-C3\nplayer2 ships A1-C1 A3-C3\n${moves.join('\n')}\n`,
  );

/** The names that the ship in this place has, from the first move to the last. */
function namesOf(record, owner, place) {
  const playback = new Playback(record);
  const names = Array.from({ length: playback.length + 1 }, (_, position) => {
    playback.goTo(position);
    return nameShips(seaOf(playback.record, owner)).find(({ ship }) => shipName(ship) === place).name;
  });
  return [...new Set(names)];
}

test("an enemy's ship has from the start the name under which it sank", () => {
  const record = game('easy', [
    'player1 A1 hit',
    'player1 A3 hit',
    'player1 B3 hit',
    'player1 C3 sunk',
    'player1 resign',
  ]);
  expect([namesOf(record, 2, 'A3-C3'), namesOf(record, 2, 'A1-C1')]).toEqual([['Cruiser'], ['Submarine']]);
});

test('a ship keeps its name when another moves, and then sinks first', () => {
  const record = game('human', [
    'player1 A1 hit',
    'player1 E5 miss',
    'player2 randomize A1-C1 A5-C5',
    'player2 E5 miss',
    ...['A5 hit', 'B5 hit', 'C5 sunk', 'resign'].map((move) => `player1 ${move}`),
  ]);
  expect(namesOf(record, 2, 'A1-C1')).toEqual(['Submarine']);
});

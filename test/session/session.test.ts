import { expect, test } from 'vitest';
import { cellName } from '../../src/engine/grid.ts';
import { Random } from '../../src/engine/random.ts';
import { readRecord } from '../../src/game/records.ts';
import { localSeating } from '../../src/game/seating.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { parseStatement } from '../../src/notation/script/statement.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { Session } from '../../src/ui/mode.ts';
import { rulesOf } from '../support/games.ts';

async function begin(rules = {}, kind = 'human') {
  const plan = {
    rules: rulesOf(4, 4, [3, 2], rules),
    occupants: { 1: { kind: 'human' }, 2: { kind } },
    fleets: { 1: parseShips('A1-C1 A3-B3'), 2: parseShips('D1-D3 A4-B4') },
    notes: [],
  };
  const events = [];
  const recorded = [];
  const session = await Session.begin(plan, {
    random: new Random(1),
    seating: localSeating(),
    listener: (event) => events.push(event),
    recorder: ({ record }) => recorded.push(record),
  });
  const type = async (text) => {
    for (const each of session.instructionsIn(parseStatement({ text, number: 1 })))
      await session.execute(each);
  };
  return { session, events, type, saved: () => writeRecord(recorded[0]) };
}

test('the computer replies only when the caller lets it, and nobody moves in its place', async () => {
  const { session, type } = await begin({}, 'easy');
  await type('D4');
  expect([session.awaitsSeat, session.record.game.moves.length]).toEqual([true, 1]);
  await expect(type('A1')).rejects.toMatchObject({ code: 'out-of-turn' });
  await expect(type('player2 resign')).rejects.toMatchObject({ code: 'out-of-turn' });
  await session.advance();
  expect([session.awaitsSeat, session.record.game.moves.length]).toEqual([false, 2]);
});

test('a volley is fired when it is complete, and a cell can be taken back until then', async () => {
  const { session, type } = await begin({ turn: 'salvo' });
  await type('D4');
  session.takeBack();
  await type('A4');
  expect([session.chosen.map(cellName), session.record.game.moves]).toEqual([['A4'], []]);
  await type('B4');
  expect(session.record.game.moves[0].shots.map(({ result }) => result)).toEqual(['hit', 'sunk']);
});

test('`fleet` gives away only the fleet of whoever asks', async () => {
  const { events, type } = await begin();
  await type('D4 fleet status');
  const reachable = events.map(({ kind, record }) => [kind, Object.keys(record.fleets)]);
  expect(reachable).toEqual([
    ['start', []],
    ['move', []],
    ['fleet', ['2']],
    ['status', []],
  ]);
});

test('a player may resign at any time, and the record says so', async () => {
  const { events, type, saved } = await begin({ turn: 'salvo' });
  await type('D4 player2 resign');
  expect(events.at(-1).kind).toBe('end');
  expect(saved()).toMatch(/\nplayer2 resign\nwinner player1\n$/);
  expect(readRecord(saved()).game.concession).toEqual({ kind: 'resign', player: 2 });
  await expect(type('resign')).rejects.toMatchObject({ code: 'game-over' });
});

test('house rules are obeyed, and kept in the record', async () => {
  const house = { first: 2, randomize: false, destroy: false, coach: false };
  const { session, type, saved } = await begin(house);
  for (const word of ['r', 'd', 'hint', 'heat']) {
    await expect(type(word)).rejects.toMatchObject({ code: 'forbidden' });
  }
  expect(session.record.game.turn).toBe(2);
  expect(saved()).toContain('\nfirst player2\nrandomize no\ndestroy no\ncoach no\n');
  expect(readRecord(saved()).game.rules).toMatchObject(house);
});

test("a shot is the coach's only if it follows the hint, or the heat map, of the same turn", async () => {
  const { events, type, saved } = await begin();
  await type('hint');
  await type(`${cellName(events.at(-1).cell)} hint A4 heat A1 D4`);
  expect(readRecord(saved()).game.moves.map(({ hinted }) => hinted)).toEqual([
    true,
    undefined,
    true,
    undefined,
  ]);
});

test('a failed expectation names the ship that really sank, and the shot stands', async () => {
  const { session, type } = await begin({ turn: 'again' });
  await expect(type('A4 hit B4 sunk B4-C4')).rejects.toThrow(
    'expected "sunk B4-C4" at B4, but it was sunk A4-B4',
  );
  expect(session.record.game.score(1).sunk).toBe(1);
});

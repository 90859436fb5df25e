import { expect, test } from 'vitest';
import { cellName } from '../../src/engine/grid.ts';
import { Random } from '../../src/engine/random.ts';
import { newRecord } from '../../src/engine/record.ts';
import { readRecord } from '../../src/game/records.ts';
import { Script } from '../../src/game/script.ts';
import { localSeating } from '../../src/game/seating.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { rulesOf } from '../support/games.ts';

const lineOf = (text) => ({ kind: 'line', line: { text, number: 1 } });

async function begin(rules = {}, kind = 'human') {
  const record = newRecord({
    rules: rulesOf(4, 4, [3, 2], rules),
    occupants: { 1: { kind: 'human' }, 2: { kind } },
    fleets: { 1: parseShips('A1-C1 A3-B3'), 2: parseShips('D1-D3 A4-B4') },
  });
  const script = new Script(record, { draws: new Random(1), seating: localSeating() });
  const events = [];
  let saved = '';

  /** Gives a message, and then the results of its jobs. A refusal is thrown. */
  async function send(message) {
    const jobs = [];
    for (const event of script.update(message)) {
      if (event.kind === 'refused') throw event.error;
      if (event.kind === 'accepted') continue;
      if (event.kind === 'job') jobs.push(event);
      else if (event.kind === 'save') saved = writeRecord(event.record);
      else events.push(event);
    }
    for (const job of jobs) await send(await job.run());
  }

  await send({ kind: 'start' });
  return {
    script,
    battle: script.battle,
    events,
    send,
    type: (text) => send(lineOf(text)),
    saved: () => saved,
  };
}

test('the computer replies only when its job is run, and nobody moves in its place', async () => {
  const { script, battle, send, type } = await begin({}, 'easy');
  const reply = [...script.update(lineOf('D4'))].find(({ kind }) => kind === 'job');
  expect([battle.awaitsEnemy, battle.game.moves.length]).toEqual([true, 1]);
  await expect(
    send({ kind: 'out-of-turn', instruction: { kind: 'shot', cell: parseCell('A1') } }),
  ).rejects.toMatchObject({ code: 'out-of-turn' });
  await send(await reply.run());
  expect([battle.awaitsEnemy, battle.game.moves.length]).toEqual([false, 2]);
  await expect(type('player2 A1')).rejects.toMatchObject({ code: 'out-of-turn' });
  await expect(type('player2 resign')).rejects.toMatchObject({ code: 'out-of-turn' });
});

test('a line that comes while the computer aims waits for its reply', async () => {
  const { script, battle, send, type } = await begin({}, 'easy');
  const reply = [...script.update(lineOf('D4'))].find(({ kind }) => kind === 'job');
  await type('A1');
  expect(battle.game.moves).toHaveLength(1);
  await send(await reply.run());
  expect(battle.game.moves.map(({ player }) => player)).toEqual([1, 2, 1, 2]);
});

test('a volley is fired when it is complete, and a cell can be taken back until then', async () => {
  const { battle, send, type } = await begin({ turn: 'salvo' });
  await type('D4');
  await send({ kind: 'instructions', instructions: [{ kind: 'undo' }] });
  await type('A4');
  expect([battle.chosen.map(cellName), battle.game.moves]).toEqual([['A4'], []]);
  await type('B4');
  expect(battle.game.moves[0].shots.map(({ result }) => result)).toEqual(['hit', 'sunk']);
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
  const { battle, type, saved } = await begin(house);
  for (const word of ['r', 'd', 'hint', 'heat']) {
    await expect(type(word)).rejects.toMatchObject({ code: 'forbidden' });
  }
  expect(battle.game.turn).toBe(2);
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

test('a hint that is not followed is noted too, and outlasts a replay', async () => {
  const { type, saved } = await begin();
  await type('hint A4 D4');
  expect(saved()).toMatch(/^player1 A4 \w+ # advised$/m);
  expect(readRecord(saved()).game.moves.map(({ advised }) => advised)).toEqual([true, undefined]);
});

test('a failed expectation names the ship that really sank, and the shot stands', async () => {
  const { battle, type } = await begin({ turn: 'again' });
  await expect(type('A4 hit B4 sunk B4-C4')).rejects.toThrow(
    'expected "sunk B4-C4" at B4, but it was sunk A4-B4',
  );
  expect(battle.game.score(1).sunk).toBe(1);
});

// The rules that came after the first release of protocol 1.

import { expect, test } from 'vitest';
import { run } from '../../support/run.ts';
import { SALT, seated } from './client.ts';
import { FLEETS, guest, host, SMALL, withBoards } from './sides.ts';

test.each(['names', 'lengths', 'hits'])(
  'a game in volleys under %s is verified, and both saves replay',
  async (answers) => {
    const cwd = withBoards();
    const rules = [...SMALL, '--answers', answers, '--shots', '2'];
    const one = await host(cwd, ['one.txt', ...rules, '--save', 'one.game'], ['A1 A2', 'A3 C1', 'C2 D4']);
    const two = guest(cwd, one.invite, ['two.txt', '--save', 'two.game'], ['A3 B3', 'D1 D2']);
    for (const { status, events } of await Promise.all([one.ended, two.ended])) {
      expect([status, events.at(-1)]).toMatchObject([
        0,
        { winner: 1, shots: [5, 4], sunk: [2, 1], verified: true },
      ]);
      expect(events.filter(({ ship }) => ship)).toEqual([]);
    }
    expect((await run(['replay', 'one.game', 'two.game'], { cwd })).status).toBe(0);
  },
);

test.each([
  [
    'names',
    ['answer A1 hit length 2 name Destroyer', 'resign', `reveal ${SALT} ${FLEETS[2]}`],
    'it was "hit Cruiser"',
  ],
  ['names', ['answer A1 hit'], 'it does not name the ship'],
  ['lengths', ['answer A1 sunk length 2'], 'the hits there make no ship of length 2'],
])('under %s, %j is cheating', async (answers, replies, message) => {
  const one = await host(withBoards(), ['one.txt', ...SMALL, '--answers', answers], ['A1', 'A2']);
  const client = await seated(one.invite, FLEETS[2]);
  await client.hears('fire A1');
  client.say(...replies);
  const { status, stderr, events } = await one.ended;
  expect([status, events.at(-1).cheated]).toEqual([1, 2]);
  expect(stderr).toContain(message);
});

test('a guest who does not know a rule reads advice first, and the host learns why that guest left', async () => {
  const one = await host(withBoards(), ['one.txt', ...SMALL, '--answers', 'names'], ['A1']);
  const client = await seated(one.invite, FLEETS[2]);
  await client.hears('update battleship for answers names');
  await client.hears(/^rules size .* coach yes answers names$/);
  client.say(`error ${JSON.stringify('"update battleship for answers names" is no line of the protocol')}`);
  const { status, stderr } = await one.ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining('too old for "answers names"')]);
});

import { expect, test } from 'vitest';
import { newRecord } from '../../src/engine/record.ts';
import { Battle } from '../../src/game/battle.ts';
import { ComputerSeat } from '../../src/game/computer-seat.ts';
import { readRecord } from '../../src/game/records.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { rulesOf } from '../support/games.ts';

const fleets = { 1: parseShips('A1-B1'), 2: parseShips('A2-B2') };
const fire = (cell) => ({ kind: 'fire', cells: [parseCell(cell)] });

test.each([
  ['human', 'hard', false, ['1']],
  ['hard', 'human', true, ['2']],
  ['human', 'remote', true, ['1']],
  ['human', 'human', false, []],
  ['human', 'human', true, ['1', '2']],
  ['hard', 'easy', true, []],
])(
  '%s against %s, as a replay: %s; the listener can reach the fleets %j',
  async (one, two, isReplay, seen) => {
    const reachable = [];
    const listener = ({ record }) => reachable.push(Object.keys(record.fleets));
    const occupants = { 1: { kind: one }, 2: { kind: two } };
    const battle = new Battle(
      newRecord({ rules: rulesOf(3, 3, [2]), occupants, fleets }),
      {},
      { listener, isReplay },
    );
    await battle.begin(() => 0);
    for (const cell of ['A2', 'C3', 'B2']) await battle.play(fire(cell));
    const all = ['1', '2'];
    expect(reachable).toEqual([seen, seen, seen, all, all]);
  },
);

test('the recorder hears a move before the listener, and the seats after both', async () => {
  const heard = [];
  const seat = { newGame() {}, shoot: () => [parseCell('C3')], hear: () => heard.push('seat') };
  const occupants = { 1: { kind: 'bot' }, 2: { kind: 'human' } };
  const audience = { recorder: () => heard.push('recorder'), listener: () => heard.push('listener') };
  const battle = new Battle(
    newRecord({ rules: rulesOf(3, 3, [2]), occupants, fleets }),
    { 1: seat },
    audience,
  );
  await battle.begin(() => 0);
  await battle.advance();
  expect(heard).toEqual(['recorder', 'listener', 'recorder', 'listener', 'seat']);
  expect([battle.awaitsSeat, battle.record.game.turn]).toEqual([false, 2]);
});

test.each([
  ['illegal-fleet', { place: () => parseShips('A1-C1') }],
  ['illegal-shot', { shoot: () => [parseCell('Z9')] }],
])('a seat that breaks the rules forfeits with %s', async (reason, fault) => {
  const seat = { newGame() {}, place: () => fleets[2], ...fault };
  const occupants = { 1: { kind: 'easy' }, 2: { kind: 'bot' } };
  const record = newRecord({ rules: rulesOf(3, 3, [2]), occupants, fleets: {} });
  const battle = new Battle(record, { 1: new ComputerSeat('easy'), 2: seat }, {});
  await expect(battle.begin(() => 0).then(() => battle.advance())).rejects.toMatchObject({ reason });
  expect(battle.asked).toBe(2);
  await battle.play({ kind: 'forfeit', player: 2 });
  expect(readRecord(writeRecord(record)).game.winner).toBe(1);
});

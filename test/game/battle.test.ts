import { expect, test } from 'vitest';
import { Battle } from '../../src/game/battle.ts';
import { ComputerSeat } from '../../src/game/computer-seat.ts';
import { readRecord } from '../../src/game/records.ts';
import { deliver, run } from '../../src/loop.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { rulesOf } from '../support/games.ts';

const rules = rulesOf(3, 3, [2]);
const fleets = { 1: parseShips('A1-B1'), 2: parseShips('A2-B2') };
const fire = (cell) => ({ kind: 'order', order: { kind: 'fire', cells: [parseCell(cell)] } });

/** Lets the seats move until a person is asked. */
const runSeats = (battle, hear = () => {}) => run(battle, { hear, next: async () => ({ kind: 'end' }) });

test.each([
  ['human', 'hard', false, ['1']],
  ['hard', 'human', true, ['2']],
  ['human', 'remote', true, ['1']],
  ['human', 'human', false, []],
  ['human', 'human', true, ['1', '2']],
  ['hard', 'easy', true, []],
])(
  '%s against %s, as a replay: %s; the events that are shown hold the fleets %j',
  (one, two, isReplay, seen) => {
    const occupants = { 1: { kind: one }, 2: { kind: two } };
    const battle = new Battle({ rules, occupants, fleets }, { isReplay });
    const reachable = [{ kind: 'start' }, ...['A2', 'C3', 'B2'].map(fire)]
      .flatMap((message) => [...battle.update(message)])
      .filter(({ kind }) => kind !== 'save')
      .map(({ record }) => Object.keys(record.fleets));
    const all = ['1', '2'];
    expect(reachable).toEqual([seen, seen, seen, all, all]);
  },
);

test('a move is saved before it is shown, and the seats hear it after both', async () => {
  const heard = [];
  const seat = { newGame() {}, shoot: () => [parseCell('C3')], hear: () => heard.push('seat') };
  const occupants = { 1: { kind: 'bot' }, 2: { kind: 'human' } };
  const battle = new Battle({ rules, occupants, fleets }, { seating: () => ({ 1: seat }) });
  await runSeats(battle, ({ kind }) => void heard.push(kind));
  expect(heard).toEqual(['save', 'start', 'save', 'move', 'seat']);
  expect([battle.awaitsEnemy, battle.game.turn]).toEqual([false, 2]);
});

test.each([
  ['illegal-fleet', { place: () => parseShips('A1-C1') }],
  ['illegal-shot', { shoot: () => [parseCell('Z9')] }],
])('a seat that breaks the rules forfeits with %s', async (reason, fault) => {
  const seat = { newGame() {}, place: () => fleets[2], ...fault };
  const occupants = { 1: { kind: 'easy' }, 2: { kind: 'bot' } };
  const seating = () => ({ 1: new ComputerSeat('easy'), 2: seat });
  const battle = new Battle({ rules, occupants, fleets: {} }, { seating });
  await expect(runSeats(battle)).rejects.toMatchObject({ reason });
  expect(battle.asked).toBe(2);
  deliver(battle, { kind: 'order', order: { kind: 'forfeit', player: 2 } });
  expect(readRecord(writeRecord(battle.secretRecord)).game.winner).toBe(1);
});

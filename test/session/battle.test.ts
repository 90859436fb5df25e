import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PRESET_NAMES, PRESETS } from '../../src/engine/rules.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { Battle } from '../../src/session/battle.ts';
import { newRecord } from '../../src/session/plan.ts';
import { readRecord } from '../../src/session/read-record.ts';
import { ComputerSeat } from '../../src/session/seats/computer-seat.ts';
import { rulesOf } from '../support/games.ts';

/** A player whose fleet is drawn and kept by another process. */
function distantSeat(reveal) {
  const child = fork(new URL('distant-fleet.mjs', import.meta.url));
  onTestFinished(() => void child.kill());
  const ask = async (question) => child.send(question) && (await once(child, 'message'))[0];
  const shooter = new ComputerSeat('density');
  return {
    occupant: { kind: 'remote' },
    async newGame(rules, seed) {
      shooter.newGame(rules, seed);
      await ask({ rules, seed });
    },
    place: () => ({ answer: (_, cells) => ask({ cells }), reveal: () => reveal(() => ask({})) }),
    shoot: (view, count) => shooter.shoot(view, count),
  };
}

async function playDistant(rules, reveal) {
  const record = newRecord({
    rules,
    occupants: { 1: { kind: 'normal' }, 2: { kind: 'remote' } },
    fleets: {},
  });
  const events = [];
  const recorder = (event) => events.push({ ...event, holdsEnemy: event.record.fleets[2] !== undefined });
  const battle = new Battle(record, { 1: new ComputerSeat('normal'), 2: distantSeat(reveal) }, { recorder });
  await battle.begin((player) => player);
  const error = await battle.advance().catch((thrown) => thrown);
  return { record, events, error };
}

describe("with player 2's fleet in another process", () => {
  test.each(PRESET_NAMES)(
    'a whole %s game is played without it, and its record reads back',
    async (preset) => {
      const { record, events } = await playDistant(PRESETS[preset], () => undefined);
      expect(events.filter(({ holdsEnemy }) => holdsEnemy)).toEqual([]);
      expect(events.at(-1)).toMatchObject({ kind: 'end', verified: false });
      expect(record.game.score(record.game.winner).sunk).toBe(PRESETS[preset].fleet.length);
      expect(writeRecord(record)).toContain('player2 ships unknown\n');
      expect(readRecord(writeRecord(record)).game.moves).toEqual(record.game.moves);
    },
  );

  test('the fleet is revealed only at the end, and then the record is an ordinary one', async () => {
    const { record, events } = await playDistant(PRESETS.salvo, (honestly) => honestly());
    expect(events.filter(({ holdsEnemy }) => holdsEnemy)).toMatchObject([{ kind: 'end', verified: true }]);
    expect(readRecord(writeRecord(record)).fleets[2].ships).toEqual(record.fleets[2].ships);
  });

  test('another fleet at the end is cheating', async () => {
    const other = parseShips('A1-E1 A2-D2 A3-C3 A4-C4 A5-B5');
    const { record, events, error } = await playDistant(PRESETS.classic, () => other);
    expect([error.code, events.at(-1).verified, record.fleets[2]]).toEqual(['cheating', false, undefined]);
  });
});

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
  await expect(battle.begin(() => 0).then(() => battle.advance())).rejects.toMatchObject({
    reason,
    player: 2,
  });
  await battle.play({ kind: 'forfeit', player: 2 });
  expect(readRecord(writeRecord(record)).game.winner).toBe(1);
});

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { Random } from '../../src/engine/random.ts';
import { newRecord } from '../../src/engine/record.ts';
import { PRESET_NAMES, PRESETS } from '../../src/engine/rules.ts';
import { play } from '../../src/engine/table.ts';
import { readRecord } from '../../src/game/records.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { writeRecord } from '../../src/notation/script/record.ts';

function withoutSecondFleet(rules, random) {
  const occupants = { 1: { kind: 'human' }, 2: { kind: 'remote' } };
  return newRecord({ rules, occupants, fleets: { 1: STRATEGIES.easy.place(rules, random) } });
}

test.each(PRESET_NAMES)(
  "a whole %s game is played with player 2's fleet in another process",
  async (preset) => {
    const [rules, random] = [PRESETS[preset], new Random(1)];
    const defender = fork(new URL('distant-fleet.mjs', import.meta.url), [JSON.stringify(rules)]);
    onTestFinished(() => void defender.kill());
    const ask = async (cells) => defender.send(cells) && (await once(defender, 'message'))[0];
    const record = withoutSecondFleet(rules, random);
    const { game } = record;
    const shooters = { 1: STRATEGIES.density, 2: STRATEGIES.easy };
    while (!game.winner) {
      const cells = shooters[game.turn].shoot(game.view(game.turn), game.shotsDue, random);
      play(record, { kind: 'fire', cells, answers: game.turn === 1 ? await ask(cells) : undefined });
    }
    expect([game.winner, game.score(1).sunk, record.fleets[2]]).toEqual([1, rules.fleet.length, undefined]);
    expect(writeRecord(record)).toContain('player2 ships unknown\n');
    expect(readRecord(writeRecord(record)).game.moves).toEqual(game.moves);
  },
);

test('a shot at a fleet that is not here needs its answer, and changes nothing without one', () => {
  const record = withoutSecondFleet(PRESETS.classic, new Random(1));
  expect(() => play(record, { kind: 'fire', cells: [parseCell('A1')] })).toThrow('needs its answer');
  expect([record.game.moves, record.game.turn]).toEqual([[], 1]);
});

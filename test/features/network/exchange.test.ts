// Two sides without a connection, so that a test decides when each message arrives.
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { TURNS } from '../../../src/engine/rules.ts';
import { cellsIn } from '../../../src/engine/view.ts';
import { newPeer } from '../../../src/features/network/connection/connector.ts';
import { Link, limitAbsence } from '../../../src/features/network/connection/link.ts';
import { NetworkGame } from '../../../src/features/network/model.ts';
import { parseShips } from '../../../src/notation/ship.ts';
import { rulesOf } from '../../support/games.ts';
import { FLEETS } from './sides.ts';

function deliver(from, to) {
  const line = from.outbox[to.exchange.linesOf(from.exchange.self).length];
  if (line) to.receive(line);
}

function begun(turn = 'single') {
  const sides = [1, 2].map((player) => newPeer(player, { round: 1, guest: 'token' }));
  for (const side of sides) side.keep(() => {});
  sides[0].send({ kind: 'rules', rules: { ...rulesOf(4, 4, [3, 2]), turn } });
  deliver(sides[0], sides[1]);
  for (const side of sides) side.place(parseShips(FLEETS[side.exchange.self]));
  deliver(sides[0], sides[1]);
  deliver(sides[1], sides[0]);
  return sides;
}

test('however messages cross, and whenever one side resigns, both end with the same verified game', () => {
  const property = (seed, turn, quitter) => {
    const random = new Random(seed);
    const sides = begun(turn);
    while (!sides.every(({ isVerified }) => isVerified)) {
      const index = random.below(2);
      const side = sides[index];
      const { self, isOver, unanswered } = side.exchange;
      const { game } = side.record;
      const isOwnTurn = game.turn === self && !isOver && !unanswered;
      const mayResign = self === quitter && !isOver && unanswered?.player !== self;
      expect(side.record.fleets[side.exchange.other] !== undefined).toBe(side.isVerified);
      if (mayResign && random.below(20) === 0) side.send({ kind: 'resign' });
      else if (!isOwnTurn || random.below(2) === 0) deliver(sides[1 - index], side);
      else side.send({ kind: 'fire', cells: cellsIn(game.view(self), 'untried').slice(-game.shotsDue) });
    }
    expect(sides[0].record.game.moves).toEqual(sides[1].record.game.moves);
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom(...TURNS), fc.constantFrom(0, 1, 2), property), {
    numRuns: 50,
  });
});

test('of two resignations that cross, each side keeps its own', () => {
  const sides = begun();
  for (const side of sides) side.send({ kind: 'resign' });
  for (const from of [0, 0, 1, 1]) deliver(sides[from], sides[1 - from]);
  expect(sides.map(({ record, isVerified }) => [record.game.winner, isVerified])).toEqual([
    [2, true],
    [1, true],
  ]);
});

test('what cannot be saved is neither sent nor shown', () => {
  const [one, two] = begun();
  const game = new NetworkGame(two, new Random(1));
  let isFull = false;
  two.keep(() => {
    if (isFull) throw new Error('disk full');
  });
  isFull = true;
  one.send({ kind: 'fire', cells: [{ column: 0, row: 0 }] });
  deliver(one, two);
  const shown = [...game.catchUp()].map(({ kind }) => kind);
  expect([two.outbox.length, shown]).toEqual([1, ['start']]);
  expect(() => two.monitor.assertRunning()).toThrow('disk full');
});

test('a script gives up after 30 seconds, and a fleet that never came leaves the result unverified', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [one] = begun();
  const game = new NetworkGame(one, new Random(1));
  one.send({ kind: 'resign' });
  limitAbsence(new Link(one));
  vi.advanceTimersByTime(29_999);
  one.monitor.assertRunning();
  vi.advanceTimersByTime(1);
  expect(() => one.monitor.assertRunning()).toThrow('gone for 30 seconds');
  const events = [...game.catchUp(), ...game.leave()];
  expect(events.at(-1)).toMatchObject({ kind: 'end', verified: false });
});

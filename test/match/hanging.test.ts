import { expect, test } from 'vitest';
import { disqualifyHanging } from '../../src/match/tournament.ts';

test.each([
  [['timeout', 'timeout', 'timeout'], 'timeout'],
  [['timeout', undefined, 'timeout'], undefined],
  [['exited', 'exited', 'exited'], undefined],
])('after forfeits for %j, the reason to be absent is %s', (reasons, absence) => {
  const trial = reasons.map((reason) => ({ outcomes: [{}, { forfeit: reason && { reason } }] }));
  const contestants = disqualifyHanging([{ name: 'a' }, { name: 'b' }], trial);
  expect(contestants.map((each) => each.absence?.reason)).toEqual([undefined, absence]);
});

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startRunningTimer } from '../../../src/features/bots/running-timer.ts';
import { bot } from '../../support/bots.ts';
import { battleship } from '../../support/cli.ts';

describe('the timer for an answer', () => {
  /** `stop` moves the clock on while no timer runs. */
  function started(milliseconds) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'Date'] });
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => Date.now());
    onTestFinished(() => {
      clock.mockRestore();
      vi.useRealTimers();
    });
    const expire = vi.fn();
    const cancel = startRunningTimer(milliseconds, expire);
    const hasExpiredAfter = (more) => {
      vi.advanceTimersByTime(more);
      return expire.mock.calls.length > 0;
    };
    return { cancel, hasExpiredAfter, stop: (length) => vi.setSystemTime(Date.now() + length) };
  }

  test.each([10, 75, 2000])('expires after %i ms', (limit) => {
    const { hasExpiredAfter } = started(limit);
    expect([hasExpiredAfter(limit - 1), hasExpiredAfter(2)]).toEqual([false, true]);
  });

  test.each([10, 2000])('of %i ms does not count a stop, and still expires', (limit) => {
    const { hasExpiredAfter, stop } = started(limit);
    hasExpiredAfter(limit - 1);
    stop(3000);
    expect([hasExpiredAfter(2), hasExpiredAfter(limit)]).toEqual([false, true]);
  });

  test('can be cancelled', () => {
    const { hasExpiredAfter, cancel } = started(200);
    hasExpiredAfter(120);
    cancel();
    expect(hasExpiredAfter(1000)).toBe(false);
  });
});

test.skipIf(process.platform === 'win32').each(['match', 'tournament'])(
  'a %s that is stopped for longer than the timeout forfeits no bot',
  (command) => {
    const flags = ['--rules', 'classic', '--games', '1', '--timeout', '2000', '--json'];
    const { players, standings } = JSON.parse(battleship([command, bot('pausing'), 'easy', ...flags]).stdout);
    expect((players ?? standings).map(({ forfeits }) => forfeits)).toEqual([0, 0]);
  },
);

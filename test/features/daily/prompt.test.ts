import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { setToday } from '../../support/clock.ts';
import { ESCAPE } from '../../support/keys.ts';
import { run } from '../../support/run.ts';
import { openTerminal } from '../../support/terminal.ts';
import { winningShots } from './days.ts';

const DAY = '2026-12-25';
const WIN = `${winningShots(DAY).join(' ')}\r`;

async function homeAfter(input) {
  setToday(DAY);
  const env = { BATTLESHIP_HOME: scratch() };
  await run(['daily'], { input, env });
  return env;
}

test('the screen has one sea, and the lines to share outlast it', async () => {
  setToday(DAY);
  const terminal = openTerminal(['daily']);
  await terminal.enter('E5\rE6\r', 'You fire at E6: miss.');
  expect(terminal.screen()).toContain(`daily ${DAY}`);
  expect(terminal.screen()).not.toMatch(/Your fleet|hint|move ships/);
  await terminal.enter(WIN, 'What next?');
  expect(terminal.screen()).toMatch(/sinks the fleet in 19 shots.*under par.*Streak: 1 day/s);
  terminal.type('quit\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.screen()).toMatch(/^Battleship daily 2026-12-25\nMe .*\nPar .*\nStreak: 1 day$/);
});

test('from the menu, a finished day shows its result, and another attempt does not count', async () => {
  const terminal = openTerminal([], { env: await homeAfter(`E5 ${WIN}`) });
  await terminal.enter('daily\r', 'sinks the fleet in 18 shots');
  await terminal.enter('play\r', 'This attempt does not count');
  await terminal.enter(WIN, '(replay, not counted)');
});

test('the viewer has no other side to follow', async () => {
  const terminal = openTerminal(['daily'], { env: await homeAfter(WIN) });
  await terminal.shows('What next?');
  await terminal.enter('review\r', 'You: accuracy');
  await terminal.enter('side\r17\r', 'Move 17 of 17');
});

test('History names the day, and Resume game goes on with a piped attempt', async () => {
  const terminal = openTerminal([], { env: await homeAfter('E5') });
  await terminal.enter('history\r', `daily ${DAY}`);
  await terminal.enter(ESCAPE, 'Resume game');
  await terminal.enter('resume\r', 'You fire at E5: miss.');
  await terminal.enter('hint\r', 'without coach');
});

test.each([
  ['TERM=dumb', [], { TERM: 'dumb' }],
  ['--format line', ['--format', 'line'], {}],
])('with %s the result is told once', async (_, flags, env) => {
  setToday(DAY);
  const terminal = openTerminal(['daily', ...flags], { env });
  await terminal.enter(WIN, 'Play again');
  expect(terminal.everything().match(/sinks the fleet|Par is|Battleship daily/g)).toHaveLength(3);
});

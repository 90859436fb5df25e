import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, jsonLines, scratch } from '../../support/cli.ts';
import { setToday } from '../../support/clock.ts';
import { run } from '../../support/run.ts';
import { winningShots } from './days.ts';

const DAY = '2026-12-25';
const SHOTS = winningShots(DAY);

/** Someone with a games folder and a working folder, on `DAY`. */
function newPlayer(files = {}) {
  setToday(DAY);
  const [home, cwd] = [scratch(), scratch(files)];
  const command = (args, lines = []) =>
    run(args, { input: lines.join('\n'), env: { BATTLESHIP_HOME: home }, cwd });
  const daily = (lines, ...flags) => command(['daily', '--format', 'line', ...flags], lines);
  const winOn = (day, ...flags) => {
    setToday(day);
    return daily(winningShots(day), ...flags);
  };
  return { home, cwd, command, daily, winOn, file: join(home, `daily-${DAY}.txt`) };
}

test('JSON has the date, par and lines to share, which name no cell', async () => {
  const events = jsonLines((await newPlayer().command(['daily', '--json'], ['E5', ...SHOTS])).stdout);
  expect(events[0]).toMatchObject({ event: 'start', daily: DAY, rules: { coach: false } });
  expect(events.at(-1)).toMatchObject({ event: 'end', winner: 1, shots: [18, 0], par: expect.any(Number) });
  expect(events.at(-1).share).toMatchInlineSnapshot(`
    "Battleship daily 2026-12-25
    Me  #### 18 shots, 29 under par
    Par ######### 47
    Streak: 1 day"
  `);
});

test('the day is the local one', () => {
  const [east, west] = ['Etc/GMT-14', 'Etc/GMT+12'].map(
    (TZ) => jsonLines(battleship(['daily', '--json'], { input: 'A1', env: { TZ } }).stdout)[0].daily,
  );
  expect(east > west).toBe(true);
});

test('an unfinished game tells neither par nor a ship', async () => {
  const { command } = newPlayer();
  expect(jsonLines((await command(['daily', '--json'], ['E5'])).stdout).at(-1)).not.toHaveProperty('par');
  expect((await command(['daily'], ['status'])).stdout).not.toMatch(/H1|\bS\b|Par/);
});

test.each(['hint', 'heat', 'r', 'd', 'fleet'])('%s is forbidden, also after resuming', async (word) => {
  const { daily } = newPlayer();
  await daily(['E5']);
  expect(await daily([word], '--resume')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('[forbidden]'),
  });
});

test.each([
  [['--date', '2026-12-26'], 'has not come yet'],
  [['--date', '2026-02-30'], 'calendar'],
  [['--date', '25.12.2026'], 'YYYY-MM-DD'],
  [['--rules', 'russian'], 'has the classic rules'],
  [['--turn', 'salvo'], 'has the classic rules'],
  [['--resume'], 'no unfinished game'],
  [['--resume', '--date', DAY], 'has not been begun'],
])('%j is refused, and begins no attempt', async (flags, message) => {
  const { daily, home } = newPlayer();
  expect(await daily(['A1'], ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(home)).toEqual([]);
});

test('neither the config file nor a seed moves the fleet', async () => {
  const { daily } = newPlayer({ '.battleshiprc.json': '{"rules":"russian"}' });
  expect((await daily(SHOTS, '--seed', '7', '--size', '10')).stdout).toContain('sinks the fleet in 17 shots');
});

describe('attempts', () => {
  test('the first goes on from run to run', async () => {
    const { daily } = newPlayer();
    await daily(['E5']);
    expect((await daily(['E6', 'quit'])).stderr).toContain('"battleship daily" continues it');
    expect((await daily(SHOTS, '--resume')).stdout).toContain('sinks the fleet in 19 shots');
  });

  test('a later one is marked, and changes nothing', async () => {
    const { daily, file } = newPlayer();
    const first = await daily(['E5', ...SHOTS]);
    const saved = readFileSync(file, 'utf8');
    await daily([SHOTS[0], 'quit']);
    const { stdout } = await daily(SHOTS.slice(1), '--resume');
    expect(stdout).toContain(`Battleship daily ${DAY} (replay, not counted)\nMe  ### 17 shots`);
    expect(readFileSync(file, 'utf8')).toBe(saved);
    expect((await daily([], '--resume', '--date', DAY)).stdout).toBe(first.stdout);
  });

  test('resigning uses the day up, and deleting frees it', async () => {
    const { daily, file } = newPlayer();
    expect((await daily([SHOTS[0], 'resign'])).stdout).toContain('Gave up after 1 shot, 0 of 5 ships sunk');
    expect((await daily(SHOTS)).stdout).toContain('only the first one does.\nStreak: 0 days.');
    rmSync(file);
    expect((await daily(SHOTS)).stdout).toContain('Streak: 1 day.');
  });

  test('a copy is the first attempt only while it keeps up with it', async () => {
    const { daily, cwd, file } = newPlayer();
    await daily(['E5'], '--save', 'copy.txt');
    await daily(['E6'], '--resume', 'copy.txt');
    expect(readFileSync(file, 'utf8')).toContain('E6 miss');
    await daily(['E7']);
    expect((await daily(['resign'], '--resume', 'copy.txt')).stderr).toContain('this copy lacks shots');
    await daily(SHOTS);
    expect((await daily(SHOTS, '--resume', 'copy.txt')).stdout).toContain('(replay, not counted)');
    expect(readFileSync(join(cwd, 'copy.txt'), 'utf8')).toContain(`player2 daily ${DAY} again\n`);
  });

  test.each([
    ['coach no\n', '', 'does not have the rules and the fleet'],
    ['B2-B3', 'J9-J10', 'does not have the rules and the fleet'],
    [`daily ${DAY}`, 'daily 2026-12-24', `is not the daily game of ${DAY}`],
    [`daily ${DAY}`, `daily ${DAY} soon`, 'late or again'],
  ])('a file with %j changed to %j is refused, and left as it is', async (before, after, message) => {
    const { daily, file } = newPlayer();
    await daily(['E5']);
    const edited = readFileSync(file, 'utf8').replace(before, after);
    writeFileSync(file, edited);
    expect((await daily(['E6'])).stderr).toContain(message);
    expect(readFileSync(file, 'utf8')).toBe(edited);
  });
});

describe('the streak', () => {
  test('grows by the day, and a day played late does not mend it', async () => {
    const { daily, winOn } = newPlayer();
    await winOn('2026-12-21');
    expect((await winOn('2026-12-22')).stdout).toContain('Streak: 2 days.');
    expect((await winOn('2026-12-24')).stdout).toContain('Streak: 1 day.');
    expect((await daily(winningShots('2026-12-23'), '--date', '2026-12-23')).stdout).toContain(
      '(played late)',
    );
    expect((await winOn(DAY)).stdout).toContain('Streak: 2 days.');
  });

  test('is not mended by finishing a day afterwards, or by renaming a file', async () => {
    const { daily, winOn, home, file } = newPlayer();
    await daily(['E5']);
    await winOn('2026-12-26');
    expect((await daily(SHOTS, '--resume')).stdout).toContain('adds nothing to the streak.\nStreak: 1 day.');
    copyFileSync(join(home, 'daily-2026-12-26.txt'), file);
    expect((await winOn('2026-12-27')).stdout).toContain('Streak: 2 days.');
  });
});

describe('other commands', () => {
  test('replay and review a finished game', async () => {
    const { daily, command, file } = newPlayer();
    await daily(SHOTS);
    expect((await command(['replay', file])).status).toBe(0);
    expect((await command(['review', file])).stdout).toContain(`Daily game of ${DAY}`);
    expect((await command(['play', '--script', file])).stdout).toContain('sinks the fleet in 17 shots');
  });

  test('neither resume nor review an unfinished one', async () => {
    const { daily, command, file } = newPlayer();
    await daily(['E5']);
    expect((await command(['play', '--resume', file])).stderr).toContain('a game of "battleship daily"');
    expect((await command(['review', file])).stderr).toContain('only when it is over');
  });

  test('a script cannot call its game a daily one', async () => {
    expect((await newPlayer().command(['play'], [`player2 daily ${DAY}`])).stderr).toContain(
      'only a saved game',
    );
  });
});

test('the statistics tell the first attempts and their streak', async () => {
  const { command, daily, winOn } = newPlayer();
  await winOn('2026-12-24');
  await winOn(DAY);
  await daily(['resign'], '--date', '2026-12-20');
  await daily(['E5'], '--date', '2026-12-21');
  expect((await command(['stats'])).stdout).toBe(
    'No game has been won or lost yet.\nDaily games: 2 of 3 fleets sunk, with a streak of 2 days.\n',
  );
  expect(JSON.parse((await command(['stats', '--json'])).stdout)).toEqual({
    games: 0,
    opponents: [],
    daily: { played: 3, sunk: 2, streak: 2 },
  });
});

test.each(['play', 'assist', 'puzzle'])('%s --resume names the command that has a game', async (other) => {
  const { command, daily } = newPlayer();
  await daily(['E5']);
  expect((await command([other, '--resume'], ['E6'])).stderr).toContain(
    'to resume with this command: try "battleship daily --resume"',
  );
});

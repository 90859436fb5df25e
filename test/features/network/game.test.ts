import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellAt, cellName } from '../../../src/engine/grid.ts';
import { Random } from '../../../src/engine/random.ts';
import { PRESET_NAMES } from '../../../src/engine/rules.ts';
import { jsonLines, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { PATIENCE } from '../../support/running.ts';
import { codeOf, relayTo } from './relay.ts';
import { FLEETS, guest, host, SMALL, shotsIn, textOf, withBoards } from './sides.ts';

const EVERY_CELL = Array.from({ length: 100 }, (_, index) =>
  cellName(cellAt({ columns: 10, rows: 10 }, index)),
);
const withoutInvite = (events) => events.filter(({ event }) => event !== 'invite');

test.each(PRESET_NAMES)('a %s game through a relay that cuts, delays and splits', async (preset) => {
  const cwd = scratch();
  const script = (text) => ['random', `say ${text}`, ...EVERY_CELL];
  const one = await host(cwd, ['--rules', preset, '--seed', '1', '--save', 'one.game'], script('ready?'));
  const relay = await relayTo(one.invite, { random: new Random(7), cutOneIn: 40 });
  const two = guest(cwd, relay.invite, ['--seed', '2', '--save', 'two.game'], script('ready!'));
  const [first, second] = await Promise.all([one.ended, two.ended]);

  expect([first.status, second.status]).toEqual([0, 0]);
  expect(relay.cuts).toBeGreaterThan(0);
  expect(second.events).toEqual(withoutInvite(first.events));
  expect(second.events.filter(({ event }) => event === 'say').map(({ text }) => text)).toEqual([
    'ready?',
    'ready!',
  ]);
  expect(second.events.at(-1)).toMatchObject({ event: 'end', verified: true });
  expect(Buffer.concat(relay.traffic).toString('latin1')).not.toMatch(/commit|answer|ready/);
  for (const name of ['one.game', 'two.game']) {
    expect(textOf(cwd, name)).not.toMatch(/#|unknown/);
    const replay = await run(['play', '--script', name, '--json'], { cwd });
    expect(shotsIn(jsonLines(replay.stdout))).toEqual(shotsIn(first.events));
  }
});

test('a finished game is an ordinary record, for every command and from the side of its person', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL, '--name', 'Ann'], ['A1', 'A2', 'A3', 'C1', 'C2']);
  await guest(cwd, one.invite, ['two.txt', '--name', 'Bob'], ['D1 D2 D3 D4 hint A1']).ended;
  await one.ended;
  const path = join(cwd, 'join-home', readdirSync(join(cwd, 'join-home'))[0]);
  for (const command of ['replay', 'review']) expect((await run([command, path])).status).toBe(0);
  const stats = await run(['stats', '--json'], { env: { BATTLESHIP_HOME: join(cwd, 'join-home') } });
  expect(JSON.parse(stats.stdout).opponents).toMatchObject([{ played: 1, won: 0 }]);
  const again = await guest(cwd, one.invite, ['--resume', path], []).ended;
  expect([again.status, again.events.at(-1)]).toMatchObject([0, { winner: 1, verified: true }]);
});

test("a side whose lines run out leaves a private save without the other's fleet, and both resume", async () => {
  const cwd = withBoards();
  writeFileSync(join(cwd, 'one.game'), 'old', { mode: 0o644 });
  const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game', '--force'], ['A1']);
  const two = guest(cwd, one.invite, [], ['A1-A3', 'C1-C2', 'D4']);
  const left = await one.ended;
  expect([left.status, left.events.at(-1)]).toEqual([
    0,
    { event: 'end', winner: null, shots: [1, 1], hits: [1, 0], sunk: [0, 0] },
  ]);
  expect(left.stderr).toContain('battleship host --resume');
  expect(textOf(cwd, 'one.game')).not.toMatch(/A1-A3|C1-C2/);
  if (process.platform !== 'win32') expect(statSync(join(cwd, 'one.game')).mode & 0o777).toBe(0o600);
  expect(await run(['play', '--resume', 'one.game'], { cwd })).toMatchObject({ status: 2 });
  two.child.kill('SIGKILL');
  await two.ended;

  const oneAgain = await host(cwd, ['--resume', 'one.game'], ['resign']);
  expect(codeOf(oneAgain.invite)).toBe(codeOf(one.invite));
  const { status, events } = await guest(cwd, oneAgain.invite, ['--resume'], []).ended;
  expect(shotsIn(events)).toEqual(['1 A1 hit', '2 D4 miss']);
  expect([status, events.at(-1)]).toMatchObject([0, { winner: 2, verified: true }]);
  expect((await oneAgain.ended).status).toBe(0);
  expect(textOf(cwd, 'one.game')).toContain(`player2 ships ${FLEETS[2]}\n`);
});

test('a shot that was saved but not shown is fired on resuming, and a script may give it again', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game']);
  const two = guest(cwd, one.invite, ['two.txt']);
  await Promise.all([one.tells({ event: 'start' }), two.tells({ event: 'start' })]);
  two.child.kill('SIGKILL');
  await two.ended;
  one.send('B2\n');
  await expect.poll(() => textOf(cwd, 'one.game'), PATIENCE).toContain('fire B2');
  one.child.kill('SIGKILL');
  await one.ended;

  const oneAgain = await host(cwd, ['--resume', 'one.game'], ['B2', 'A1']);
  guest(cwd, oneAgain.invite, ['--resume'], ['D4', 'resign']);
  const { status, events } = await oneAgain.ended;
  expect([status, shotsIn(events)]).toEqual([0, ['1 B2 miss', '2 D4 miss', '1 A1 hit']]);
});

test('names and chat stay text, in the transcript and in the save', async () => {
  const cwd = withBoards();
  const text = '\x1b[2J # \u2028 "winner player2" \u202e';
  const one = await host(cwd, ['one.txt', ...SMALL, '--name', 'A\nplayer1 resign'], [`say ${text}`, 'B2']);
  const two = await guest(cwd, one.invite, ['two.txt', '--save', 'two.game'], ['player2 name "\\u001b[31m"'])
    .ended;
  expect(two.events).toContainEqual({ event: 'say', player: 1, text });
  expect(two.stdout + textOf(cwd, 'two.game')).toMatch(/^[ -~\n]*$/);
  const replay = await run(['replay', 'two.game', '--json'], { cwd });
  expect(JSON.parse(replay.stdout).files).toMatchObject([{ valid: true, winner: null }]);
});

test('R and D are off, the host decides on the coach, and --keep-going skips what is refused', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL, '--no-coach', '--first', '2'], []);
  const lines = ['r', 'd', 'hint', 'Z9', 'player1 resign', 'size 9', 'say', 'D4 hit', 'D4'];
  const two = guest(cwd, one.invite, ['two.txt', '--keep-going'], lines);
  await two.tells({ code: 'expectation' });
  expect(two.events().flatMap(({ code }) => code ?? [])).toEqual([
    ...['forbidden', 'forbidden', 'forbidden', 'off-board', 'out-of-turn'],
    ...['rules-conflict', 'syntax', 'expectation'],
  ]);
});

test("a guest whose board or flags do not fit the host's rules can come again", async () => {
  const cwd = withBoards();
  writeFileSync(join(cwd, 'wide.txt'), 'A1-C1\nE3-F3\n');
  const one = await host(cwd, ['one.txt', ...SMALL], ['resign']);
  for (const [args, code] of [
    [['wide.txt'], 'off-board'],
    [['--rules', 'classic'], 'rules-conflict'],
  ]) {
    const { status, events } = await guest(cwd, one.invite, [...args, '--save', 'two.game'], []).ended;
    expect([status, events[0].code]).toEqual([1, code]);
  }
  expect((await guest(cwd, one.invite, ['two.txt', '--save', 'two.game'], []).ended).status).toBe(0);
});

test.each([
  ['a script that is missing', ['one.txt', '--script', 'missing.txt'], 'cannot read it'],
  ['a saved game in place of a board', ['saved.txt'], 'this is a saved game'],
])('%s is refused before anyone is invited', async (_, args, message) => {
  const cwd = withBoards();
  writeFileSync(join(cwd, 'saved.txt'), `battleship 1\nplayer1 human\nplayer1 ships ${FLEETS[1]}\n`);
  const { events } = await (await host(cwd, [...args, ...SMALL], [])).ended;
  expect(events).toMatchObject([{ event: 'error', message: expect.stringContaining(message) }]);
});

test("a script's help has the words of a network game", async () => {
  const { events } = await (await host(withBoards(), ['--no-coach'], ['help'])).ended;
  expect(events[1].text).toMatch(/^resign: .*^say TEXT: /ms);
  expect(events[1].text).not.toMatch(/randomize|destroy|hint/);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { openTerminal } from '../../support/terminal.ts';

const REMEMBERED = {
  name: 'Ann',
  marks: 'retro',
  opponent: 'easy',
  rules: { size: '10x10', fleet: [5, 4, 3, 3, 2], touch: true, turn: 'salvo', coach: false },
};
const homeWith = (text = JSON.stringify(REMEMBERED)) => ({
  BATTLESHIP_HOME: scratch({ 'settings.json': text }),
});
const fileIn = (home, name = 'settings.json') => readFileSync(join(home, name), 'utf8');

test('settings, rules and the opponent are remembered for the next run', async () => {
  const first = openTerminal([]);
  await first.enter(`settings\rname\r${'x'.repeat(41)}\r`, 'at most 40 characters');
  await first.enter(
    'Ann\rmarks\rlettered\rmouse\rpace\rdone\r6\r1\rsalvo\rcoach\rdone\r1\reasy\r',
    'Keep it',
  );
  expect(JSON.parse(fileIn(first.home))).toEqual({
    ...REMEMBERED,
    letteredRows: true,
    mouse: false,
    pace: 'instant',
  });
  await first.leave();
  const second = openTerminal([], { env: { BATTLESHIP_HOME: first.home } });
  await second.shows(/Play against the easy computer.*\n.*Rules \(salvo\)/);
  await second.enter('5\r\r', / 1 +2 +3[\s\S]* A +\.[\s\S]* X +hit[\s\S]*Ann, shot 1 of 5:$/);
});

test('a script is the same whatever is remembered', async () => {
  const play = (env) =>
    run(['play', fixture('boards/standard.txt'), '--seed', '1'], { input: 'A1\nhint\n', env });
  expect(await play(homeWith())).toEqual(await play({}));
  expect(await play(homeWith('{'))).toEqual(await play({}));
});

test.each([
  ['a flag', ['--rules', 'russian', '--marks', 'standard', '--vs', 'hard'], {}],
  [
    'the config file',
    ['--vs', 'hard'],
    { '.battleshiprc.json': '{ "rules": "russian", "marks": "standard" }' },
  ],
])('%s beats what is remembered, and is not remembered itself', async (_, args, files) => {
  const env = homeWith();
  const terminal = openTerminal(args, { env, cwd: scratch(files) });
  await terminal.enter('\r\r', /\(hard\)[\s\S]*Dinghy[\s\S]* x +hit[\s\S]*your shot:$/);
  expect(JSON.parse(fileIn(env.BATTLESHIP_HOME))).toEqual(REMEMBERED);
});

test('--coach beats a remembered game without it', async () => {
  await openTerminal(['--coach'], { env: homeWith() }).enter('6\r', /Coach +on/);
});

test('a board brings its own rules', async () => {
  await openTerminal([fixture('boards/russian.json')], { env: homeWith() }).shows('Rules (russian)');
});

test('a bad value is a warning, and the rest of the file holds and stays', async () => {
  const text =
    '\ufeff{\r\n  // mine\r\n  "rules": { "size": 3 },\r\n  "name": "Ann",\r\n  "later": 1,\r\n}\r\n';
  const terminal = openTerminal([], { env: homeWith(text) });
  await terminal.shows(/Warning:[\s\S]*Rules \(standard\)/);
  await terminal.enter('settings\rmouse\r', /Name +Ann[\s\S]*Mouse +off/);
  expect(fileIn(terminal.home)).toMatch(/\/\/ mine[\s\S]*"later": 1,\s*"mouse": false/);
});

test('a bad or unknown rule costs no other, and what stands among the rules stays', async () => {
  const text = '{ "rules": {\n  // mine\n  "size": 8, "touch": "maybe", "mines": 2, "coach": false } }';
  const terminal = openTerminal([], { env: homeWith(text) });
  await terminal.shows(/Warning:.*touch[\s\S]*Warning:.*mines/);
  await terminal.enter('rules\rcoach\r', /Coach +on/);
  await terminal.enter('done\r', 'New game');
  expect(fileIn(terminal.home)).toMatch(/\/\/ mine\s*"size": "8x8",\s*"touch": true,\s*"mines": 2\b/);
  expect(fileIn(terminal.home)).not.toContain('coach');
});

test('of a setting that is given twice, the one that is read is the one that changes', async () => {
  const env = homeWith('{ "letteredRows": false, "letteredRows": false }');
  const first = openTerminal([], { env });
  await first.shows('twice');
  await first.enter('settings\rletteredRows\r', /Lettered rows +on/);
  await first.leave();
  await openTerminal([], { env }).enter('settings\r', /Lettered rows +on/);
});

test.each(['{ "name": ', '[]', '\0\0\0\0', '['.repeat(50_000)])(
  'a damaged file (%#) is a warning, and is kept when a setting changes',
  async (text) => {
    const terminal = openTerminal([], { env: homeWith(text) });
    await terminal.shows(/Warning:[\s\S]*settings\.json[\s\S]*New game/);
    await terminal.enter('settings\rmouse\r', /Mouse +off/);
    expect(readdirSync(terminal.home)).toEqual(['settings.json', 'settings.json.damaged']);
    expect([JSON.parse(fileIn(terminal.home)), fileIn(terminal.home, 'settings.json.damaged')]).toEqual([
      { mouse: false },
      text,
    ]);
  },
);

test('a setting that cannot be written holds for this run, with a warning', async () => {
  const env = { BATTLESHIP_HOME: join(scratch({ file: '' }), 'file', 'home') };
  await openTerminal([], { env }).enter('settings\rmouse\r', /Mouse +off[\s\S]*will not be remembered/);
});

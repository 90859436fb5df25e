import { describe, expect, test } from 'vitest';
import { readFixture, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const GOOD = readFixture('boards/standard.txt');
const JSON_LINE = readFixture('boards/russian.json');
const OVERLAP = 'fleet 3,2\nA1-A3\nA2-B2\n';
const AMBIGUOUS = 'size 4x3\nfleet 3,2\nxxx.\n..x.\n..x.\n';

const posix = test.skipIf(process.platform === 'win32');
const validate = (files, ...args) => run(['validate', ...args], { cwd: scratch(files) });
const entriesOf = ({ stdout }) => JSON.parse(stdout).files;
const namesOf = (result) => entriesOf(result).map(({ file }) => file.replaceAll('\\', '/'));

test('a lone valid board shows how it was read', async () => {
  expect(await run(['validate'], { input: GOOD })).toEqual({
    status: 0,
    stdout: 'stdin: 6 ships: B2-F2 H4-H7 A6-A8 D9-F9 D5-E5 J1-J2\n1 board checked: 1 valid\n',
    stderr: '',
  });
});

test('a problem has a position, a caret and a code', async () => {
  const { status, stdout } = await validate({ 'a.txt': OVERLAP, 'b.txt': GOOD }, 'a.txt', 'b.txt');
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    'a.txt:3:1: error: A2-B2 overlaps A1-A3 at A2: move one of them [overlap]',
    '  3 | A2-B2',
    '    | ^',
    '2 boards checked: 1 valid, 1 failed (1 error, 0 warnings)',
    '',
  ]);
});

test('JSON has an entry a board', async () => {
  const problem = { severity: 'error', code: 'overlap', message: expect.any(String), line: 3, column: 1 };
  expect(JSON.parse((await validate({ 'a.txt': OVERLAP }, 'a.txt', '--json')).stdout)).toEqual({
    valid: false,
    files: [{ file: 'a.txt', valid: false, ships: ['A1-A3', 'A2-B2'], problems: [problem] }],
  });
});

test('a warning fails only with --strict', async () => {
  expect(await validate({ 'a.txt': AMBIGUOUS }, 'a.txt')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('[ambiguous]'),
  });
  expect((await validate({ 'a.txt': AMBIGUOUS }, 'a.txt', '--strict')).status).toBe(1);
});

test('flags pin the rules, and say what letters are', async () => {
  expect((await validate({ 'a.txt': GOOD }, 'a.txt', '--no-touch')).stdout).toContain('[rules-conflict]');
  expect(
    (await validate({ 'a.txt': 'D1 h' }, 'a.txt', '--size', '4', '--fleet', '3', '--letters', 'rows')).stdout,
  ).toContain('D1-D3');
});

describe('a folder', () => {
  const game = 'battleship 1\nsize 4x4\nplayer1 human\n';

  test('is searched in order, for board files only', async () => {
    const left = [
      'b/.git/x.txt',
      'b/node_modules/x.txt',
      'b/package-lock.json',
      'b/notes.md',
      'b/old/x.txt',
      'b/c/x.bak.txt',
    ];
    const files = {
      'b/z.TXT': GOOD,
      'b/c/a.board': GOOD,
      'b/a.csv': GOOD,
      'b/game.txt': game,
      ...Object.fromEntries(left.map((name) => [name, 'junk'])),
    };
    const result = await validate(files, 'b', '--json', '--exclude', 'b/old/**', '--exclude', '*.bak.txt');
    expect([result.status, namesOf(result)]).toEqual([0, ['b/a.csv', 'b/c/a.board', 'b/z.TXT']]);
  });

  test('without a board is trouble, and a saved game that is named is told what it is', async () => {
    expect(await validate({ 'game.txt': game }, '.')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('found no board'),
    });
    expect((await validate({ 'game.txt': game }, 'game.txt')).stdout).toContain('a saved game');
  });
});

test('an unreadable file does not stop the others', async () => {
  expect(await validate({ 'b.txt': OVERLAP }, 'a.txt', 'b.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a\.txt: error: cannot read it/),
    stdout: expect.stringContaining('[overlap]'),
  });
});

test('empty stdin is trouble', async () => {
  expect(await run(['validate'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('[no-input]'),
  });
});

describe('a board a line', () => {
  test('is recognised on stdin, beyond the size of a file, and each problem has its line', async () => {
    const input = `${JSON_LINE.repeat(7000)}\n{"ships":["A1-A2"\n${JSON_LINE}`;
    const entries = entriesOf(await run(['validate', '--json'], { input }));
    expect(entries).toHaveLength(7002);
    expect(entries.filter(({ valid }) => !valid)).toMatchObject([
      { line: 7002, problems: [{ code: 'syntax', line: 7002 }] },
    ]);
  });

  test('is written as several JUnit suites, each with its counts', async () => {
    const { stdout } = await validate({ 'a.jsonl': JSON_LINE.repeat(1001) }, '.', '--format', 'junit');
    expect(stdout.match(/<testsuite .*/g)).toEqual(
      [1000, 1].map((tests) => `<testsuite name="battleship" tests="${tests}" failures="0" errors="0">`),
    );
  });
});

describe('limits', () => {
  test.each([
    ['a long line', 'x'.repeat(70_000), 'too-large'],
    ['deep JSON', `${'[\n'.repeat(100_000)}`, 'too-large'],
    ['binary data', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'syntax'],
    ['endless ships', 'A1-A2\n'.repeat(100_000), 'syntax'],
    ['hundreds of ships', 'A1-A2\n'.repeat(600), 'fleet'],
  ])('%s gets one problem', async (_, content, code) => {
    expect(entriesOf(await validate({ 'a.txt': content }, 'a.txt', '--json'))[0].problems).toMatchObject([
      { code },
    ]);
  });
});

describe('hostile names and contents', () => {
  const files = { '::a,<b>&"%\n\x1b.txt': 'A1-A2\n\x1b[2J ##[error]<x>&%0A\n' };

  posix.each(['text', 'json', 'github', 'junit'])('do not act in %s', async (format) => {
    const { status, stdout } = await validate(files, '.', '--format', format);
    expect(status).toBe(1);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}|##\[/u);
    expect(stdout).not.toMatch(/^\s*::a/m);
  });

  posix('are escaped for GitHub', async () => {
    const { stdout } = await validate(files, '.', '--format', 'github');
    expect(stdout).toContain('::error file=%3A%3Aa%2C<b>&"%25%0A\\x1b.txt,line=2,col=');
    expect(stdout).toMatch(/^(::error .*\n)+1 board checked.*\n$/);
  });

  posix('are escaped for JUnit', async () => {
    const { stdout } = await validate(files, '.', '--format', 'junit');
    expect(stdout).toContain('<testsuites tests="1" failures="1">');
    expect(stdout).toContain('a,&lt;b&gt;&amp;&quot;%\\x0a\\x1b.txt"');
    expect(stdout).not.toMatch(/<[xb]>/);
  });
});

test('a TOML file is one board, and not a line of JSON for each of its lines', async () => {
  const { stdout } = await run(['validate', '--fleet', '5,4'], {
    input: '[[ships]]\nstart = "A1"\nway = "h"\n',
  });
  expect(stdout).toContain('1 board checked: 0 valid');
});

describe('--only', () => {
  const files = { 'grid.txt': GOOD, 'line.json': JSON_LINE, 'loose.txt': 'fleet 2\nA1 v\n' };
  const verdicts = (result) => entriesOf(result).map(({ valid, problems }) => valid || problems[0].code);

  test('accepts just the named formats', async () => {
    expect(verdicts(await validate(files, '.', '--json'))).toEqual([true, true, true]);
    const result = await validate(files, '.', '--json', '--only', 'grid,list');
    expect([result.status, verdicts(result)]).toEqual([1, [true, 'syntax', 'syntax']]);
  });

  test.each(['"json"', '["json", "csv"]'])(
    'comes from the config as %s, and the flag overrides it',
    async (only) => {
      const configured = { ...files, '.battleshiprc.json': `{"only": ${only}}` };
      expect(verdicts(await validate(configured, '.', '--json'))).toEqual(['syntax', true, 'syntax']);
      expect(verdicts(await validate(configured, '.', '--json', '--only', 'grid'))).toEqual([
        true,
        'syntax',
        'syntax',
      ]);
    },
  );

  test('binds convert, but not the boards of a game', async () => {
    const cwd = scratch({ ...files, '.battleshiprc.json': '{"only": "json"}' });
    expect(await run(['convert', 'loose.txt', '--format', 'list'], { cwd })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('add --no-config'),
    });
    expect(await run(['play', 'loose.txt', 'loose.txt'], { cwd, input: 'A1\n' })).toMatchObject({
      status: 0,
    });
  });

  test('knows only the four formats', async () => {
    expect(await validate(files, '.', '--only', 'grid,yaml')).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('a reading that rests on an assumption', () => {
  const input = 'Team 7\nfleet 2\nship,at,way,note\nSloop,A1,v,\x1b[2Jold # first\n';
  const assumed = 'a ship without a length has the longest that the fleet has left: A1';

  test('says so beside its ships, and passes even under --strict', async () => {
    const [text, json] = [
      await run(['validate', '--strict'], { input }),
      await run(['validate', '--strict', '--json'], { input }),
    ];
    expect(text).toMatchObject({
      status: 0,
      stdout: `stdin: 1 ship: A1-A2\n  assumed: ${assumed}\n1 board checked: 1 valid\n`,
    });
    expect([json.status, entriesOf(json)[0].assumed]).toEqual([0, [assumed]]);
  });

  test('is explained', async () => {
    const { stdout } = await run(['validate', '--explain', '--size', '2'], { input });
    expect(stdout.split('\n')).toEqual([
      'stdin: read as a table of ships',
      '  took "ship" for a name',
      '  took "at" for a cell',
      '  took "way" for a direction',
      '  took "note" for nothing',
      '  passed over "Team 7" at 1:1: a title or a legend',
      '  passed over "\\x1b[2Jold" at 4:12: a comment',
      '  passed over "# first" at 4:20: a comment',
      `  assumed: ${assumed}`,
      '  1 ship: A1-A2',
      '     A B',
      '   1 A .',
      '   2 A .',
      '1 board checked: 1 valid',
      '',
    ]);
  });

  test('is explained in the JSON, and on stderr beside a report for a CI service', async () => {
    const [{ explanation }] = entriesOf(await run(['validate', '--explain', '--json'], { input }));
    expect(explanation).toMatchObject({
      shape: 'a table of ships',
      passed: [{ line: 1, text: 'Team 7' }, {}, {}],
    });
    const [plain, explained] = [
      await run(['validate', '--format', 'junit'], { input }),
      await run(['validate', '--format', 'junit', '--explain'], { input }),
    ];
    expect(explained).toEqual({ ...plain, stderr: expect.stringContaining('read as a table of ships') });
  });
});

test('--explain draws the ships of an invalid board, before its problems', async () => {
  const { status, stdout } = await run(['validate', '--explain', '--size', '3'], {
    input: `${OVERLAP}C3-C4\n`,
  });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/3 ships: .*\n {5}A B C\n(?: {3}\d.{6}\n){3}stdin:3:1: error/),
  ]);
});

test('the caret stands under its cell after wide characters', async () => {
  const { stdout } = await validate({ 'a.json': '{"戦艦": "A1-A3", "b": "Z9-Z8"}' }, 'a.json');
  const [line, caret] = stdout.slice(stdout.indexOf('[off-board]')).split('\n').slice(1);
  expect(caret.indexOf('^')).toBe(line.indexOf('Z9') + '戦艦'.length);
});

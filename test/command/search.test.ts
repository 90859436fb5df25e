import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFixture, scratch } from '../support/cli.ts';
import { run } from '../support/run.ts';

const GOOD = readFixture('boards/standard.txt');

const boards = (...names) => Object.fromEntries(names.map((name) => [name, GOOD]));
const validate = (files, ...args) => run(['validate', ...args], { cwd: scratch(files) });
const slashed = (paths) => paths.map((path) => path.replaceAll('\\', '/')).join(' ');
const checked = async (files, ...args) =>
  slashed(JSON.parse((await validate(files, '--json', ...args)).stdout).files.map(({ file }) => file));

describe('what is passed over for its type', () => {
  const files = boards('b/a.txt', 'b/b.yaml', 'b/c.md', 'b/d', 'b/.gitkeep', 'b/package.json', 'b/old/e.md');

  test('is counted and named', async () => {
    const { skipped, valid } = JSON.parse((await validate(files, 'b', '--json', '--exclude', 'old')).stdout);
    expect([slashed(skipped), valid]).toEqual(['b/b.yaml b/c.md b/d', true]);
    expect((await validate(files, 'b')).stdout).toMatch(/^4 files .* skipped .*b.b\.yaml, b.c\.md, b.d, /m);
  });

  test('is named also when nothing else was found', async () => {
    expect(await validate(files, 'b/old')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('e.md'),
    });
  });

  test('is checked with --include', async () => {
    expect(await checked(files, 'b', '--include', '*.{yaml,yml}', '--include', '/d')).toBe(
      'b/a.txt b/b.yaml b/d',
    );
  });
});

test.each([
  [['/sub'], 'b/a.txt b/x/sub/a.txt b/x.txt'],
  [['sub'], 'b/a.txt b/x.txt'],
  [['x*/'], 'b/a.txt b/sub/a.txt b/x.txt'],
  [['!x.txt'], 'b/a.txt b/sub/a.txt b/x/sub/a.txt b/x.txt'],
  [['*.txt', '!x.txt'], 'b/x.txt'],
  [['./b/sub', 'b/x/**'], 'b/a.txt b/x.txt'],
  [['{sub,x.txt}'], 'b/a.txt'],
  [['@(a|y).txt'], 'b/x.txt'],
  [['!(a*).txt', '/(sub|old)/'], 'b/a.txt b/x/sub/a.txt'],
  [['{a..c}.txt', '!/a.txt'], 'b/a.txt b/x.txt'],
  [['b', 'A.TXT', 'sub'], 'b/a.txt b/x.txt'],
])('--exclude %j leaves %s', async (patterns, left) => {
  const files = boards('b/a.txt', 'b/x.txt', 'b/sub/a.txt', 'b/x/sub/a.txt');
  expect(await checked(files, 'b', ...patterns.flatMap((pattern) => ['--exclude', pattern]))).toBe(left);
});

describe('a glob that no shell expanded', () => {
  const files = boards('b/a.txt', 'b/[a].txt', 'b/c.yaml', 'b/s/d.txt', 'b/s/e.md', 'node_modules/f.txt');

  test.each([
    ['b/*.txt', 'b/[a].txt b/a.txt'],
    ['**/?.txt', 'b/a.txt b/s/d.txt'],
    ['b/?', 'b/s/d.txt'],
    ['b/*', 'b/[a].txt b/a.txt b/c.yaml b/s/d.txt'],
    ['b/**', 'b/[a].txt b/a.txt b/s/d.txt'],
    ['b/[a].txt', 'b/[a].txt'],
  ])('%s is %s', async (glob, names) => expect(await checked(files, glob)).toBe(names));

  test('obeys --exclude, and is trouble if it matches nothing', async () => {
    expect(await checked(files, '**/?.txt', '--exclude', 's')).toBe('b/a.txt');
    expect(await validate(files, 'b/a.txt', '*.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('*.csv'),
    });
  });
});

describe.each([
  'Boards (2026)',
  '(old)',
  'a (b (c))',
  'half (open',
  'Boards [2026]',
  '[a-c]',
  '{draft}',
  '{a,b}',
  '{1..3}',
  '!old',
  'wow!',
  'C++',
  'C++(old)',
  '@home',
  '@(home)',
  '[x] (y) {z,w} !+@',
])('a folder called %s', (name) => {
  const inside = `${name}/x.txt`;
  const files = boards(`top/${inside}`, 'top/other/y.txt');

  test('is found by a glob, wherever it stands in it', async () => {
    const folder = scratch(files);
    const found = async (glob, cwd) => {
      const { stdout } = await run(['validate', '--json', glob], { cwd: join(folder, cwd) });
      return slashed(JSON.parse(stdout).files.map(({ file }) => file));
    };
    expect(await found(`${name}/*.txt`, 'top')).toBe(inside);
    expect(await found(`./${name}/**`, 'top')).toBe(inside);
    expect(await found(`../${name}/*.txt`, 'top/other')).toBe(`../${inside}`);
    expect(await found(`*/${name}/[xy].{txt,csv}`, '.')).toBe(`top/${inside}`);
    expect(await found(`**/${name}/*.txt`, 'top')).toBe(inside);
    expect(await found('*.txt', `top/${name}`)).toBe('x.txt');
    for (const cwd of ['top', 'top/other', `top/${name}`]) {
      expect(await found(join(folder, 'top', name, '*.txt'), cwd)).toBe(
        slashed([join(folder, 'top', inside)]),
      );
    }
  });

  test.each(['NAME', 'NAME/', '/NAME', './top/NAME/*.{txt,csv}', 'NAME/[xy].txt', 'NAME/@(x|y).txt'])(
    'is left out by --exclude %s',
    async (pattern) => {
      expect(await checked(files, 'top', `--exclude=${pattern.replace('NAME', name)}`)).toBe(
        'top/other/y.txt',
      );
    },
  );

  test('can be an exception, and be included', async () => {
    expect(await checked(files, 'top', '--exclude', '*.txt', '--exclude', `!/${name}/*`)).toBe(
      `top/${inside}`,
    );
    const notes = boards(`top/${name}/x.md`, 'top/other/y.md');
    expect(await checked(notes, 'top', '--include', `${name}/*.md`)).toBe(`top/${name}/x.md`);
  });
});

test.each([
  ['Boards (2026)/*.txt', 'Boards (2026)/a (1).txt'],
  ['*/a (?).{txt,csv}', 'Boards (2026)/a (1).txt'],
  ['Boards (*)/*', 'Boards (2026)/a (1).txt'],
  ['(b|c)/*.txt', 'b/d.txt'],
  ['{b,c/e}/*.txt', 'b/d.txt c/e/f.txt'],
  ['!(B*)/*.txt', 'b/d.txt'],
])('parentheses are text unless they hold a choice: %s is %s', async (glob, names) => {
  const files = boards('Boards (2026)/a (1).txt', 'Boards 2026/a 1.txt', 'b/d.txt', 'c/e/f.txt');
  expect(await checked(files, glob)).toBe(names);
});

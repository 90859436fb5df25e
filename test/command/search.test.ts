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

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, readFixture, scratch } from '../support/cli.ts';
import { shell } from '../support/shell.ts';

const GOOD = readFixture('boards/standard.txt');

const boards = (...names) => Object.fromEntries(names.map((name) => [name, GOOD]));
const validate = (files, ...args) => battleship(['validate', ...args], { cwd: scratch(files) });
const slashed = (paths) => paths.map((path) => path.replaceAll('\\', '/')).join(' ');
const checked = (files, ...args) =>
  slashed(JSON.parse(validate(files, '--json', ...args).stdout).files.map(({ file }) => file));

describe('what is passed over for its type', () => {
  const files = boards('b/a.txt', 'b/b.yaml', 'b/c.md', 'b/d', 'b/.gitkeep', 'b/package.json', 'b/old/e.md');

  test('is counted and named', () => {
    const { skipped, valid } = JSON.parse(validate(files, 'b', '--json', '--exclude', 'old').stdout);
    expect([slashed(skipped), valid]).toEqual(['b/b.yaml b/c.md b/d', true]);
    expect(validate(files, 'b').stdout).toMatch(/^4 files .* skipped .*b.b\.yaml, b.c\.md, b.d, /m);
  });

  test('is named also when nothing else was found', () => {
    expect(validate(files, 'b/old')).toMatchObject({ status: 2, stderr: expect.stringContaining('e.md') });
  });

  test('is checked with --include', () => {
    expect(checked(files, 'b', '--include', '*.{yaml,yml}', '--include', '/d')).toBe('b/a.txt b/b.yaml b/d');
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
])('--exclude %j leaves %s', (patterns, left) => {
  const files = boards('b/a.txt', 'b/x.txt', 'b/sub/a.txt', 'b/x/sub/a.txt');
  expect(checked(files, 'b', ...patterns.flatMap((pattern) => ['--exclude', pattern]))).toBe(left);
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
  ])('%s is %s', (glob, names) => expect(checked(files, glob)).toBe(names));

  test('obeys --exclude, and is trouble if it matches nothing', () => {
    expect(checked(files, '**/?.txt', '--exclude', 's')).toBe('b/a.txt');
    expect(validate(files, 'b/a.txt', '*.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('*.csv'),
    });
  });
});

test.runIf(process.platform === 'linux')('names that are not UTF-8 are read, and told apart', () => {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(Buffer.from(join(cwd, name), 'latin1'), text);
  write('caf\xe8.txt', GOOD);
  write('caf\xe9.txt', 'A1-A2\n');
  for (const paths of ['.', '*.txt', "'*.txt'"]) {
    const { stdout } = shell(`battleship validate ${paths}`, cwd);
    expect(stdout).toMatch(/^caf\\udce9\.txt:1:1: .*\n2 boards checked: 1 valid/s);
  }
  expect(shell('battleship validate . --format sarif', cwd).stdout).toContain('"uri":"caf%E9.txt"');
  expect(shell('battleship convert . --json --out o > /dev/null; ls o', cwd).stdout).toBe('cafè.json\n');
});

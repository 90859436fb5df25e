// These install from the registry and take a while, so `npm run test:install` runs them apart.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { environment, fixture, ROOT, readFixture, scratch } from '../support/cli.ts';
import { blocksOf, linksOf } from '../support/docs.ts';
import { spawnTerminal } from '../support/pseudo-terminal.ts';

const SLOW = 600_000;
const work = mkdtempSync(join(tmpdir(), 'battleship-install-'));
const repository = join(work, 'repository');
// What `npm run` leaves in the environment would steer the installs back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_|global_)?prefix|package|lifecycle)/i.test(name),
  ),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
let packed = { filename: '', files: [] };

beforeAll(() => {
  // A repository of its own, so that what is installed is the working tree and not the last commit.
  for (const file of run('git ls-files --cached --others --exclude-standard -z', ROOT).split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  run(
    'git init && git add --all && git -c user.name=test -c user.email=test@example.com commit -m test',
    repository,
  );
  // npm 12 gives an object where earlier ones give an array.
  [packed] = Object.values(JSON.parse(run(`npm pack --json --pack-destination "${work}"`, ROOT)));
}, SLOW);

afterAll(() => rmSync(work, { recursive: true, force: true }));

const tarball = () => join(work, packed.filename);
const gitUrl = () => `git+${pathToFileURL(repository)}`;

test('the package holds what runs and the manual, with all that the manual links to', () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths.filter((path) => !/^(bin|dist|docs|fixtures)\//.test(path)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  const isPacked = (target) => paths.some((path) => `${path}/`.startsWith(`${target}/`));
  const targets = paths.filter((path) => path.endsWith('.md')).flatMap(linksOf);
  expect(targets).toContain('docs/installing.md');
  expect(targets.filter((target) => !isPacked(target))).toEqual([]);
});

test.each([
  ['the tarball', '', tarball],
  ['the tarball', '-g', tarball],
  ['git', '--allow-git=root', gitUrl],
  ['git', '-g --install-links --allow-git=root', gitUrl],
])(
  'installed from %s with flags "%s", it shows its title, plays, validates and referees',
  { timeout: SLOW },
  async (_, flags, source) => {
    const folder = scratch({ 'package.json': '{}' });
    run(`npm install --prefer-offline --prefix "${folder}" ${flags} "${source()}"`, folder);
    const bin = join(folder, flags.startsWith('-g') ? 'bin' : 'node_modules/.bin', 'battleship');
    const battleship = (args, input = '') =>
      execFileSync(bin, args, { cwd: folder, env: environment(), input, encoding: 'utf8' });
    expect(battleship(['play'], readFixture('games/classic.txt'))).toContain('Player 1 wins');
    expect(battleship(['validate', fixture('boards/standard.txt'), '--exclude', 'none'])).toContain(
      '1 valid',
    );
    expect(battleship(['match', 'normal', '--games', '2'])).toContain('wins      2');
    await spawnTerminal([], { bin, env: { BATTLESHIP_HOME: '', XDG_STATE_HOME: folder } }).shows(
      /#{40}[\s\S]*> New game/,
    );
  },
);

test("the manual's example compiles and runs against the tarball, and importing has no side effects", {
  timeout: SLOW,
}, () => {
  const folder = scratch({
    'package.json': '{"type":"module"}',
    'example.ts': blocksOf('docs/library.md', 'ts')[0],
  });
  run(`npm install --prefer-offline "${tarball()}"`, folder);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  node(
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'example.ts',
  );
  expect(node('example.js')).toBe(blocksOf('docs/library.md', 'text')[0]);

  const before = readdirSync(folder);
  const names = node(
    '--input-type=module',
    '--eval',
    "console.log(Object.keys(await import('battleship')).join(' '))",
  );
  expect(names).toBe(
    'Game PRESETS ProblemError Random STRATEGIES cellName cellsIn chances explainPuzzle generatePuzzle gradePuzzle judgeLayout measure parseCell parseShips randomLayout readBoard readPuzzle readRecord shipName solvePuzzle writeBoard writePuzzle writeRecord\n',
  );
  expect(readdirSync(folder)).toEqual(before);
});

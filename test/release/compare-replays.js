// Has another build make records, and checks that both builds replay each of them to the same bytes.
// Run by hand, after `npm run build`: node test/release/compare-replays.js OTHER_BUILD [RECORDS]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { cellName, PRESETS, Random } from '../../dist/lib/index.js';

const [otherBuild, count = 1000] = process.argv.slice(2);
if (!otherBuild || !(count >= 1)) {
  console.error('usage: node test/release/compare-replays.js OTHER_BUILD [RECORDS]');
  process.exit(2);
}
const builds = { other: resolve(otherBuild), ours: join(import.meta.dirname, '../..') };
const folder = mkdtempSync(join(tmpdir(), 'battleship-replays-'));

const FORMATS = ['grid', 'line', 'json'];
const KINDS = ['human', 'human', 'human', 'easy', 'normal', 'hard'];
const NAMES = ['', '', 'Captain', 'Zoë #2'];
const CELLS = Array.from({ length: 100 }, (_, index) =>
  cellName({ column: index % 10, row: Math.floor(index / 10) }),
);

function battleship(build, args, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(build, 'bin/battleship.cjs'), ...args],
    {
      input,
      env: { ...process.env, BATTLESHIP_HOME: folder },
      encoding: 'latin1',
      maxBuffer: 2 ** 28,
    },
  );
  return { status, stdout, stderr };
}

/** Moves at random. `--keep-going` passes over those that turn out to be illegal. */
function randomScript(preset, random) {
  const seats = [1, 2].map((player) => ({ player, kind: random.pick(KINDS), name: random.pick(NAMES) }));
  const shots = random.sample([...CELLS, ...CELLS], random.below(200));
  return [
    `rules ${preset}`,
    ...seats.map(({ player, kind }) => `player${player} ${kind}`),
    ...seats.flatMap(({ player, name }) => (name ? `player${player} name "${name}"` : [])),
    ...seats.flatMap(({ kind }) => (kind === 'human' ? 'random' : [])),
    ...shots.flatMap((shot) => [
      ...(random.below(12) ? [] : ['r']),
      ...(random.below(60) ? [] : ['d']),
      shot,
    ]),
  ].join('\n');
}

const held = { finished: 0, 'with R': 0, 'with D': 0, 'with a computer': 0 };
const presets = Object.keys(PRESETS);
let differences = 0;
for (let seed = 1; seed <= count; seed++) {
  const path = join(folder, `${seed}.txt`);
  const script = Buffer.from(randomScript(presets[seed % presets.length], new Random(seed)));
  battleship(builds.other, ['play', '--seed', seed, '--keep-going', '--json', '--save', path], script);
  const record = readFileSync(path);
  held.finished += record.includes('\nwinner ');
  held['with R'] += record.includes(' randomize ');
  held['with D'] += record.includes(' destroy ');
  held['with a computer'] += /^player\d (easy|normal|hard)$/m.test(record);

  // Three formats and four presets: every pair comes round once in twelve records.
  const format = FORMATS[seed % FORMATS.length];
  const [theirs, ours] = [builds.other, builds.ours].map((build) =>
    battleship(build, ['play', '--format', format], record),
  );
  if (theirs.status === 0 && isDeepStrictEqual(theirs, ours)) continue;
  differences++;
  console.log(`differs: battleship play --format ${format} < ${path}`);
}

const summary = Object.entries(held).map(([kind, records]) => `${records} ${kind}`);
console.log(`${count} records (${summary.join(', ')}): ${differences} differ`);
if (differences > 0) process.exitCode = 1;
else rmSync(folder, { recursive: true });

// Times whole processes side by side, so that the ratios hold on any machine. `npm run bench` runs it.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BIN = resolve('bin/battleship.cjs');
const folder = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
const path = (name) => join(folder, name);
// Extra certificates slow every start of Node, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

const battleship = (line, input = '') => ({ args: [BIN, ...line.split(' ')], input });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function seconds({ args, input = '' }, output = 'out') {
  const descriptor = openSync(path(output), 'w');
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, {
    cwd: folder,
    env,
    input,
    stdio: ['pipe', descriptor, 'inherit'],
  });
  const elapsed = (performance.now() - started) / 1000;
  closeSync(descriptor);
  if (status !== 0) throw new Error(`exit ${status}: ${args.join(' ')}`);
  return elapsed;
}

const repeated = (runs, measure) => median(Array.from({ length: runs }, measure));
const timeRatio = (runs, command, baseline) => repeated(runs, () => seconds(command) / seconds(baseline));
const rate = (count, command) => repeated(5, () => count / seconds(command));

function peakMemory({ args }) {
  seconds({ args: ['--require', path('peak.cjs'), ...args] });
  return Number(readFileSync(path('peak'), 'utf8'));
}

/** The 10,000 boards again, as other people might have written them. */
function resave(name, change) {
  mkdirSync(path(name));
  for (const file of readdirSync(path('10000'))) {
    writeFileSync(join(path(name), file), change(readFileSync(join(path('10000'), file), 'utf8')));
  }
}

const memoryRatio = (large, small) =>
  repeated(3, () => peakMemory(battleship(large)) / peakMemory(battleship(small)));

const node = { args: ['--eval', '0'] };
const filesRatio = (name) =>
  timeRatio(9, battleship(`validate ${name}`), {
    args: [
      '--eval',
      `for (const file of fs.readdirSync('${name}')) fs.readFileSync('${name}/' + file, 'utf8')`,
    ],
  });
const random = (count) => `random --rules classic --count ${count} --json`;
const match = (games) => `match easy easy --rules classic --games ${games} --jobs 1`;
const replay = battleship('play', readFileSync('fixtures/games/classic.txt', 'utf8'));

/** What is measured, how, and any figure that it must stay at most or at least. */
const ROWS = [
  ['validate one board / node -e 0', () => timeRatio(61, battleship('validate board.txt'), node), '<=', 1.7],
  ['replay a game with grids / node -e 0', () => timeRatio(61, replay, node), '<=', 2],
  ['random: boards a second', () => rate(100_000, battleship(random(100_000))), '>=', 100_000],
  [
    'random: memory, 1,000,000 / 100,000 boards',
    () => memoryRatio(random(1_000_000), random(100_000)),
    '<=',
    1.5,
  ],
  ['random: memory, 100,000 / 10,000 boards', () => memoryRatio(random(100_000), random(10_000)), '<=', 1.5],
  [
    'validate .jsonl: memory, 1,000,000 / 100,000',
    () => memoryRatio('validate 1000000.jsonl', 'validate 100000.jsonl'),
    '<=',
    1.5,
  ],
  [
    'validate .jsonl: memory, 100,000 / 10,000',
    () => memoryRatio('validate 100000.jsonl', 'validate 10000.jsonl'),
    '<=',
    1.5,
  ],
  ['validate 10,000 files / only reading them', () => filesRatio('10000'), '<=', 3],
  ['the same, drawn with one mark', () => filesRatio('one-mark')],
  ['the same, with a title line', () => filesRatio('titled')],
  [
    'validate 10,000 files / 1,000 files',
    () => timeRatio(9, battleship('validate 10000'), battleship('validate 1000')),
    '<=',
    11,
  ],
  ['match easy easy: games a second, one job', () => rate(10_000, battleship(match(10_000))), '>=', 2000],
  ['match: memory, 50,000 / 5,000 games', () => memoryRatio(match(50_000), match(5000)), '<=', 1.5],
];

try {
  writeFileSync(
    path('peak.cjs'),
    "process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));",
  );
  seconds(battleship('random'), 'board.txt');
  for (const count of [1000, 10_000]) seconds(battleship(`random --count ${count} --out ${count}`));
  for (const count of [10_000, 100_000, 1_000_000]) seconds(battleship(random(count)), `${count}.jsonl`);
  resave('one-mark', (text) =>
    text
      .split('\n')
      .slice(6)
      .map((row) => row.slice(3).replaceAll(' ', '').replace(/[A-Z]/g, 'X'))
      .join('\n'),
  );
  resave('titled', (text) => `My fleet\n${text}`);
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}; medians of whole processes`);
  for (const [name, measure, comparison, limit] of ROWS.filter(([name]) =>
    name.includes(process.argv[2] ?? ''),
  )) {
    const value = measure();
    const isMet = !limit || (comparison === '<=' ? value <= limit : value >= limit);
    const shown = value < 100 ? `${value.toFixed(2)}x` : Math.round(value).toLocaleString('en');
    console.log(
      `${name.padEnd(48)}${shown.padStart(9)}${limit ? `   ${comparison} ${limit}` : ''}${isMet ? '' : '   MISSED'}`,
    );
    if (!isMet) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}

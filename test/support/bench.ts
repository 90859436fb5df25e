// What the speed benchmarks share. They time whole processes side by side, so that ratios hold on any machine.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const BIN = resolve('bin/battleship.cjs');

/** Commands run in this folder, which is removed at the end. */
const folder = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
export const path = (...names) => join(folder, ...names);

// Extra certificates slow every start of Node, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
export const environment = { ...inherited, BATTLESHIP_HOME: path('home') };

/** A command is Node's `args`, with its `input` and the exit `status` that it must have. */
export const battleship = (line, input = '', status = 0) => ({
  args: [BIN, ...line.split(' ')],
  input,
  status,
});
export const IDLE_NODE = { args: ['--eval', '0'] };

/** Runs a command, with its stdout in the file `output`. */
export function seconds({ args, input = '', status = 0 }, output = 'out') {
  const descriptor = openSync(path(output), 'w');
  const started = performance.now();
  const ended = spawnSync(process.execPath, args, {
    cwd: folder,
    env: environment,
    input,
    stdio: ['pipe', descriptor, 'inherit'],
  });
  const elapsed = (performance.now() - started) / 1000;
  closeSync(descriptor);
  if (ended.status !== status) throw new Error(`exit ${ended.status}: ${args.join(' ')}`);
  return elapsed;
}

function peakMemory(command) {
  const reporter =
    "process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));";
  writeFileSync(path('peak.cjs'), reporter);
  seconds({ ...command, args: ['--require', path('peak.cjs'), ...command.args] });
  return Number(readFileSync(path('peak'), 'utf8'));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const repeated = (runs, measure) => median(Array.from({ length: runs }, measure));
export const timeRatio = (runs, command, baseline) =>
  repeated(runs, () => seconds(command) / seconds(baseline));
export const memoryRatio = (large, small) => repeated(3, () => peakMemory(large) / peakMemory(small));
export const perSecond = (count, command) => repeated(5, () => count / seconds(command));

/**
 * Prints the rows whose name has the word on the command line, and exits 1 if one misses its limit.
 * A row is `{ name, measure }`, with `atMost` or `atLeast` if it has a limit, and a `unit` unless it is a ratio.
 * Each row makes the files it needs, so that those left out cost nothing.
 */
export async function benchmark(rows) {
  const word = process.argv[2] ?? '';
  for (const { name, measure, atMost, atLeast, unit = 'x' } of rows.filter(({ name }) =>
    name.includes(word),
  )) {
    const value = await measure();
    const shown = value < 100 ? value.toFixed(2) : Math.round(value).toLocaleString('en');
    const limit = atMost ? `at most ${atMost}` : atLeast ? `at least ${atLeast}` : '';
    const isMissed = value > atMost || value < atLeast;
    console.log(
      `${name.padEnd(56)}${(shown + unit).padStart(12)}   ${limit}${isMissed ? '   MISSED' : ''}`.trimEnd(),
    );
    if (isMissed) process.exitCode = 1;
  }
}

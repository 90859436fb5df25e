// A network game between two whole processes on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { BIN, benchmark, environment, median, path, repeated } from '../support/bench.ts';

const HOST = ['host', '--listen', '127.0.0.1', '--port', '0'];
const WAITING_SECONDS = 5;

/** A script that has placed its fleet, and is given its shots one by one. */
function side(args, nodeArgs = []) {
  const child = spawn(process.execPath, [...nodeArgs, BIN, ...args, '--json'], { env: environment });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write('random\n');
  return { child, next: async () => JSON.parse((await lines.next()).value) };
}

function saveMs() {
  const started = performance.now();
  appendFileSync(path('probe'), 'player1 B7 miss\n', { flush: true });
  return performance.now() - started;
}

/** From writing a cell to reading its answer, over the first 50 shots of each side. */
async function roundTripMs() {
  const host = side([...HOST, '--seed', '1']);
  const sides = [host, side(['join', (await host.next()).invite, '--seed', '2'])];
  await Promise.all(sides.map(({ next }) => next()));
  const times = [];
  for (let shot = 0; shot < 100; shot++) {
    const [shooter, defender] = shot % 2 === 0 ? sides : sides.toReversed();
    const started = performance.now();
    shooter.child.stdin.write(`${'ABCDE'[Math.floor(shot / 20)]}${1 + ((shot >> 1) % 10)}\n`);
    const { event } = await shooter.next();
    times.push(performance.now() - started);
    if (event !== 'shot') throw new Error(`expected a shot, not ${event}`);
    await defender.next();
  }
  for (const { child } of sides) child.kill();
  return median(times) - 2 * repeated(51, saveMs);
}

/** The host reports on itself, once its start is well over. */
async function waitingCpuPercent() {
  const reporter = `setTimeout(() => {
    const before = process.cpuUsage();
    setTimeout(() => {
      const { user, system } = process.cpuUsage(before);
      require('node:fs').writeFileSync(${JSON.stringify(path('cpu'))}, String(user + system));
      process.exit();
    }, ${WAITING_SECONDS * 1000});
  }, 2000);`;
  writeFileSync(path('cpu.cjs'), reporter);
  await once(side(HOST, ['--require', path('cpu.cjs')]).child, 'exit');
  return (100 * Number(readFileSync(path('cpu'), 'utf8'))) / (WAITING_SECONDS * 1e6);
}

await benchmark([
  { name: "network: a shot's round trip, beyond two saves", measure: roundTripMs, atMost: 20, unit: ' ms' },
  { name: 'network: CPU of a host that waits', measure: waitingCpuPercent, atMost: 0.1, unit: '%' },
]);

// How long the menu and the pages behind it take with many saved games, in a pseudo-terminal.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import pty from 'node-pty';
import { BIN, battleship, benchmark, environment, median, path, seconds } from '../support/bench.ts';

const GAMES = 5000;
seconds(battleship('match normal hard --rules classic --games 1 --seed 1 --out played'));
const FINISHED = readFileSync(path('played', 'game-1.txt'), 'utf8').replace(
  'player1 normal',
  'player1 human',
);
const UNFINISHED = FINISHED.replace(/.*\nwinner.*\n/, '');

function home(name, record = '', games = GAMES) {
  mkdirSync(path(name), { recursive: true });
  for (let game = 0; game < games; game++) {
    writeFileSync(path(name, `game-20200314-${String(game).padStart(9, '0')}-1.txt`), record);
  }
  return path(name);
}

/** The milliseconds from the start to the menu, and from there, after these keys, to this text. */
function open(folder, keys = '', text = '') {
  const started = performance.now();
  const env = { ...environment, TERM: 'xterm', BATTLESHIP_HOME: folder };
  const child = pty.spawn(process.execPath, [BIN], { cols: 80, rows: 24, env });
  const times = {};
  let output = '';
  child.onData((data) => {
    output += data;
    if (!times.menu && output.includes('Quit')) {
      times.menu = performance.now() - started;
      child.write(keys);
    }
    if (!times.menu || times.page !== undefined || !output.includes(text)) return;
    times.page = performance.now() - started - times.menu;
    child.kill();
  });
  return new Promise((resolve) => child.onExit(() => resolve(times)));
}

async function medianOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

const menuRow = (name, record) => ({
  name: `menu with 5,000 ${name} games, against none`,
  atMost: 2,
  measure() {
    const [full, empty] = [home(name, record), home('empty', '', 0)];
    return medianOf(15, async () => (await open(full)).menu / (await open(empty)).menu);
  },
});

const pageRow = (entry, text, runs) => ({
  name: `menu: ${entry} of 5,000 games`,
  unit: ' ms',
  measure() {
    const full = home('finished', FINISHED);
    return medianOf(runs, async () => (await open(full, `${entry}\r`, text)).page);
  },
});

await benchmark([
  menuRow('unfinished', UNFINISHED),
  menuRow('finished', FINISHED),
  pageRow('History', 'Older games', 9),
  pageRow('Statistics', 'Streak', 3),
]);

// How long a key takes from the terminal to the end of the frame that shows it.
import pty from 'node-pty';
import { BIN, benchmark, environment, path } from '../support/bench.ts';

const END_OF_FRAME = '\x1b[?2026l';
const ARROWS = ['\x1b[C', '\x1b[B', '\x1b[D', '\x1b[A'];
const ROUNDS = 200;
const MIDGAME = `random\r\r${'d\ry\r'.repeat(3)}`;

/** `press` gives the milliseconds until a frame has shown the text. */
function openGame(size, columns, rows) {
  const args = [BIN, 'play', '--vs', 'hard', '--seed', '1', '--size', size];
  const env = { ...environment, TERM: 'xterm', FORCE_COLOR: '1', BATTLESHIP_HOME: path('keys') };
  const child = pty.spawn(process.execPath, args, { cols: columns, rows, env });
  const press = (keys, text = '') =>
    new Promise((resolve, reject) => {
      let shown = '';
      const started = performance.now();
      const exit = child.onExit(() => reject(new Error(shown)));
      const data = child.onData((chunk) => {
        shown += chunk;
        if (!shown.endsWith(END_OF_FRAME) || !shown.includes(text)) return;
        resolve(performance.now() - started);
        for (const listener of [exit, data]) listener.dispose();
      });
      child.write(keys);
    });
  return { press, close: () => child.kill('SIGKILL') };
}

/** The time that 95 of 100 keys stay within. */
async function slowKey(game, [opening, sign], rounds, timeOne) {
  const { press, close } = openGame(...game);
  await press(opening, sign);
  const times = [];
  while (times.length < rounds) times.push(await timeOne(press, times.length));
  close();
  return times.sort((a, b) => a - b)[Math.floor(0.95 * rounds)];
}

const arrow = (press, round) => press(ARROWS[round % ARROWS.length]);

/** Enter, until the shot is on the screen. The arrow that follows skips the beat, and waits for the reply. */
async function shot(press, round) {
  const cell = 'ABCDEFGHIJ'[round % 10] + (1 + Math.floor(round / 10));
  await press(cell, cell);
  const time = await press('\r', 'is aiming');
  await press(`${ARROWS[0]}\x15`, 'your shot');
  return time;
}

/** An arrow, while the enemy's reply is landing. */
async function interruption(press, round) {
  const cell = 'ABCDEFGHIJ'[round % 10] + (1 + Math.floor(round / 10));
  await press(`\x15${cell}\r`, 'is aiming');
  await press('', 'your shot');
  return press(ARROWS[round % ARROWS.length]);
}

const GAMES = [
  ['10', 80, 24, 16],
  ['10', 140, 45, 16],
  ['26', 80, 24, 50],
  ['26', 240, 70, 50],
];

await benchmark(
  GAMES.flatMap(([size, columns, rows, atMost]) =>
    [
      ['crosshair', [MIDGAME, 'Computer fires 10'], ROUNDS, arrow],
      ['ghost', ['', 'Ship of length'], ROUNDS, arrow],
      ['shot', ['random\r\r', 'your shot'], 25, shot],
      ['during an animation', ['random\r\r', 'your shot'], 25, interruption],
    ].map(([what, opening, rounds, timeOne]) => ({
      name: `key: ${what}, ${size}x${size} at ${columns}x${rows}, 95th percentile`,
      measure: () => slowKey([size, columns, rows], opening, rounds, timeOne),
      unit: ' ms',
      atMost,
    })),
  ),
);

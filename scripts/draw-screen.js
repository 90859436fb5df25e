// `node scripts/draw-screen.js` plays a seeded game in a pseudo-terminal, and draws its screen as docs/screen.svg.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import pty from 'node-pty';

const [COLUMNS, ROWS] = [118, 35];
const COMMAND = 'play --vs hard --rules classic --seed 11';
/** Places the ships, follows the coach for some turns, and aims. */
const KEYS = `random\r\r${'hint\r\r'.repeat(17)}hint\r`;

const CELL = { width: 9, height: 18, baseline: 13.5 };
const PADDING = 14;
const [INK, PAPER] = ['#d5dbe3', '#171b22'];
/** A terminal's theme sets the 16 colours. These are of a common kind. */
const PALETTE = [
  ...['#0b0e13', '#cf3a3a', '#2fb872', '#e0c341', '#1f5fae', '#b04fc0', '#2aa9c9', '#dfe3e8'],
  ...['#68707d', '#ff6b6b', '#4fe093', '#ffe75e', '#3b82d9', '#d67ae3', '#6cc9ec', '#ffffff'],
];

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

async function playedScreen() {
  const home = mkdtempSync(join(tmpdir(), 'battleship-'));
  const emulator = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [fromHere('../bin/battleship.cjs'), ...COMMAND.split(' ')], {
    cols: COLUMNS,
    rows: ROWS,
    env: { ...process.env, TERM: 'xterm', FORCE_COLOR: '1', BATTLESHIP_HOME: home },
  });
  let output = '';
  await new Promise((resolve, reject) => {
    child.onExit(() => reject(new Error(output)));
    child.onData((data) => {
      output += data;
      // Keys that wait hold every frame back, so the first hint to be drawn is the last one.
      if (output.includes('Hint:') && output.endsWith('\x1b[?2026l')) emulator.write(output, resolve);
    });
    child.write(KEYS);
  });
  child.kill('SIGKILL');
  rmSync(home, { recursive: true });
  return emulator.buffer.active;
}

function lookOf(cell) {
  const ink = cell.isFgDefault() ? INK : PALETTE[cell.getFgColor()];
  const paper = cell.isBgDefault() ? PAPER : PALETTE[cell.getBgColor()];
  const effects = [
    cell.isBold() && ' font-weight="bold"',
    cell.isDim() && ' opacity=".6"',
    cell.isStrikethrough() && ' text-decoration="line-through"',
  ];
  const colours = cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
  return { ...colours, effects: effects.filter(Boolean).join('') };
}

/** A line as runs of characters that look alike. */
function runsOf(line) {
  const runs = [];
  for (let column = 0; column < COLUMNS; column++) {
    const cell = line.getCell(column);
    const look = lookOf(cell);
    if (JSON.stringify(look) !== JSON.stringify(runs.at(-1)?.look))
      runs.push({ column, look, characters: [] });
    runs.at(-1).characters.push(cell.getChars() || ' ');
  }
  return runs;
}

/** Every character gets its own place, so the grid holds in whatever font the reader has. */
function drawRun({ column, look, characters }, row) {
  const [x, y] = [column * CELL.width, row * CELL.height];
  const size = `width="${characters.length * CELL.width}" height="${CELL.height}"`;
  const places = characters.flatMap((each, index) => (each === ' ' ? [] : x + index * CELL.width));
  const text = characters.join('').replaceAll(' ', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return {
    paper: look.paper === PAPER ? '' : `<rect x="${x}" y="${y}" ${size} fill="${look.paper}"/>`,
    ink:
      text &&
      `<text x="${places.join(' ')}" y="${y + CELL.baseline}" fill="${look.ink}"${look.effects}>${text}</text>`,
  };
}

const screen = await playedScreen();
const rows = Array.from({ length: ROWS }, (_, row) =>
  runsOf(screen.getLine(row)).map((run) => drawRun(run, row)),
);
const layer = (name) =>
  rows
    .map((runs) => runs.map((run) => run[name]).join(''))
    .filter(Boolean)
    .join('\n');
const [width, height] = [COLUMNS * CELL.width + 2 * PADDING, ROWS * CELL.height + 2 * PADDING];
writeFileSync(
  fromHere('../docs/screen.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-PADDING} ${-PADDING} ${width} ${height}" role="img">
<title>A game of battleship in a terminal: your fleet, and the crosshair over the enemy's waters</title>
<rect x="${-PADDING}" y="${-PADDING}" width="${width}" height="${height}" rx="10" fill="${PAPER}"/>
<g shape-rendering="crispEdges">
${layer('paper')}
</g>
<g font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" style="font-variant-ligatures: none">
${layer('ink')}
</g>
</svg>
`,
);

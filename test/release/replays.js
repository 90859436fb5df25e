// Has the older build make records of random games, and both builds replay each in every format.
import assert from 'node:assert/strict';
import { cellName, PRESETS, Random } from '../../dist/lib/index.js';
import { outcomeOf } from './comparison.js';

const RECORDS = 1000;
const FORMATS = ['grid', 'line', 'json'];
const KINDS = ['human', 'human', 'human', 'human', 'easy', 'casual', 'normal', 'hard'];
const NAMES = ['', '', 'Captain', 'Zoë #2', '提督', 'Ｗｉｄｅ 🚢'];
const FLEETS = ['2', '3,2', '3,1,1', '4,2,2,1'];

/** What the records must cover between them, with the pattern that shows it. */
const COVERAGE = {
  finished: /^winner /m,
  unfinished: /^(?![\s\S]*\nwinner )/,
  'with a computer': /^player\d (easy|casual|normal|hard)$/m,
  'on another grid': /^size (?!10x10)/m,
  'with R': / randomize [A-Z]/,
  'with D': / destroy [A-Z]/,
  'with a hint': /# hinted/,
  resigned: / resign$/m,
  forfeited: / forfeit$/m,
  'with player 2 first': /^first player2/m,
  'with a house rule': /^(randomize|destroy|coach) no$/m,
  'with wide letters': /提督|Ｗｉｄｅ/,
};

const oneIn = (odds, random, ...items) => (random.below(odds) === 0 ? items : []);

/** A preset, or a grid of any shape with a small fleet. */
function randomRules(random) {
  if (random.below(3) > 0) {
    return { columns: 10, rows: 10, lines: [`rules ${random.pick(Object.keys(PRESETS))}`] };
  }
  const [columns, rows] = [5 + random.below(14), 5 + random.below(8)];
  const lines = [
    `size ${columns}x${rows}`,
    `fleet ${random.pick(FLEETS)}`,
    `touch ${random.pick(['yes', 'no'])}`,
    `turn ${random.pick(['single', 'again', 'salvo'])}`,
  ];
  return { columns, rows, lines };
}

function randomMoves({ columns, rows }, random) {
  const cells = Array.from({ length: columns * rows }, (_, index) =>
    cellName({ column: index % columns, row: Math.floor(index / columns) }),
  );
  const shots = random.sample([...cells, ...cells], random.below(2 * cells.length));
  return shots.flatMap((shot) => [
    ...oneIn(12, random, 'r'),
    ...oneIn(60, random, 'd'),
    random.below(40) === 0 ? `${shot} # hinted` : shot,
  ]);
}

/** A command that saves a random game. `--keep-going` passes over the moves that turn out to be illegal. */
function randomGame(seed) {
  const random = new Random(seed);
  const args = ['play', '--seed', `${seed}`, '--keep-going', '--json', '--save', 'game.txt'];
  const rules = randomRules(random);
  const seats = [1, 2].map((player) => ({ player, kind: random.pick(KINDS), name: random.pick(NAMES) }));
  const lines = [
    ...rules.lines,
    ...oneIn(4, random, 'first player2'),
    ...['randomize', 'destroy', 'coach'].flatMap((rule) => oneIn(8, random, `${rule} no`)),
    ...seats.map(({ player, kind }) => `player${player} ${kind}`),
    ...seats.flatMap(({ player, name }) => (name ? `player${player} name "${name}"` : [])),
    ...seats.flatMap(({ kind }) => (kind === 'human' ? 'random' : [])),
    ...randomMoves(rules, random),
    ...oneIn(3, random, random.pick(['resign', 'forfeit'])),
  ];
  return { args, input: lines.join('\n') };
}

export async function compareReplays(comparison) {
  const records = [];
  for (let seed = 1; seed <= RECORDS; seed++) {
    const made = await outcomeOf(comparison.older, randomGame(seed));
    assert(made['game.txt'], `the older build saved no game for seed ${seed}: ${made.stdout}${made.stderr}`);
    const input = Buffer.from(made['game.txt'], 'latin1');
    records.push(input.toString());
    for (const format of FORMATS) {
      const title = `battleship play --format ${format}, given this record:\n${input}`;
      const replayed = await comparison.run({ args: ['play', '--format', format], input }, title);
      assert.equal(replayed['exit code'], '0', `the older build refuses ${title}`);
    }
  }
  for (const [kind, pattern] of Object.entries(COVERAGE)) {
    const count = records.filter((record) => pattern.test(record)).length;
    assert(count > 0, `no record is ${kind}`);
    console.log(`  ${count} of ${RECORDS} records ${kind}`);
  }
}

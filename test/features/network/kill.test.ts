// BATTLESHIP_KILLS=200 runs this at length.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { cellAt, cellName } from '../../../src/engine/grid.ts';
import { Random } from '../../../src/engine/random.ts';
import { TURNS } from '../../../src/engine/rules.ts';
import { jsonLines } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { relayTo } from './relay.ts';
import { guest, host, SMALL, shotsIn, textOf, withBoards } from './sides.ts';

const KILLS = Number(process.env.BATTLESHIP_KILLS ?? 12);
const KILLS_A_GAME = 4;

/** Both fleets lie in the top rows, so a game lasts some 25 moves. */
const CELLS = Array.from({ length: 16 }, (_, index) => cellName(cellAt({ columns: 4, rows: 4 }, 15 - index)));

/** Plays a game in which each kill comes at a random time after a random line of output. Counts the kills. */
async function playKilled(seed, most) {
  const random = new Random(seed);
  const cwd = withBoards();
  const rules = [...SMALL, '--turn', TURNS[seed % TURNS.length]];
  // A resumed script reads all its shots again, and passes over those that it has fired.
  const argsOf = (name) => [
    `${name}.txt`,
    '--keep-going',
    existsSync(join(cwd, `${name}.game`)) ? '--resume' : '--save',
    `${name}.game`,
  ];
  const sides = [await host(cwd, [...argsOf('one'), ...rules], CELLS)];
  const relay = await relayTo(sides[0].invite, { random: new Random(seed) });
  sides.push(guest(cwd, relay.invite, argsOf('two'), CELLS));

  const shown = [];
  const isOver = (side) => side.events().some(({ event }) => event === 'end');
  let kills = 0;
  for (; kills < most; kills++) {
    const index = random.below(2);
    const victim = sides[index];
    const lines = sides[0].events().length + random.below(10);
    await expect
      .poll(() => sides[0].events().length >= lines || isOver(sides[0]), { timeout: 30_000, interval: 1 })
      .toBe(true);
    await sleep(random.below(10));
    if (isOver(victim)) break;
    victim.child.kill('SIGKILL');
    shown.push(shotsIn((await victim.ended).events));
    sides[index] =
      index === 0 ? await host(cwd, argsOf('one'), CELLS) : guest(cwd, relay.invite, argsOf('two'), CELLS);
    relay.target = sides[0].invite ?? relay.target;
  }

  // The same shots at one keyboard are the game as it must come out.
  const moves = ['--moves', 'shots.txt'];
  writeFileSync(join(cwd, 'shots.txt'), CELLS.join('\n'));
  const local = await run(
    ['play', 'one.txt', 'two.txt', ...rules, ...moves, ...moves, '--json', '--keep-going'],
    { cwd },
  );
  const expected = shotsIn(jsonLines(local.stdout));
  for (const { status, events } of await Promise.all(sides.map(({ ended }) => ended))) {
    expect([status, events.at(-1).verified, shotsIn(events)], `seed ${seed}`).toEqual([0, true, expected]);
  }
  for (const shots of shown) expect(shots).toEqual(expected.slice(0, shots.length));
  const movesIn = (name) => textOf(cwd, name).match(/^player\d [A-D]\d .*/gm);
  expect(movesIn('one.game')).toEqual(movesIn('two.game'));
  return kills;
}

test(`${KILLS} kills of either side lose no move, and double none`, {
  timeout: 60_000 + KILLS * 10_000,
}, async () => {
  for (let seed = 1, kills = 0; kills < KILLS; seed++) {
    kills += await await playKilled(seed, Math.min(KILLS_A_GAME, KILLS - kills));
  }
});

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const SHIPS = ['B2-F2', 'H4-H7', 'B5-D5', 'C8-E8', 'J9-J10'];
const CELLS = [...'ABCDEFGHIJ'].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => column + (row + 1)),
);
const FLEET_CELLS = 'B2 C2 D2 E2 F2 H4 H5 H6 H7 B5 C5 D5 C8 D8 E8 J9 J10'.split(' ');

function savedGame({
  name = '',
  fleet = '5,4,3,3,2',
  ships = SHIPS,
  ending = 'player1 resign\nwinner player2',
} = {}) {
  const players = `player1 human\n${name && `player1 name ${name}\n`}player2 easy`;
  const fleets = `player1 ships ${ships.join(' ')}\nplayer2 ships ${ships.join(' ')}`;
  return `battleship 1\nsize 10x10\nfleet ${fleet}\n${players}\n${fleets}\nplayer1 A1 miss\n${ending}\n`;
}

const folderOf = (...games) =>
  scratch(Object.fromEntries(games.map((game, index) => [`game-${index}.txt`, game])));

/** Plays the same fleet once more, firing at every cell in turn. */
function play(home, { flags = ['--json'], name = '' } = {}) {
  const input = `${name && `player1 name ${name}\n`}${SHIPS.join('\n')}\n${CELLS.join('\n')}\n`;
  const args = ['play', '--rules', 'classic', '--vs', 'admiral', '--seed', '1', '--keep-going', ...flags];
  return run(args, { input, env: { BATTLESHIP_HOME: home } });
}

const admiralsShots = ({ stdout }) => jsonLines(stdout).find(({ event }) => event === 'end').shots[1];

describe('against a person', () => {
  test('it learns from their finished games, and forgets when they are deleted', async () => {
    const home = folderOf(savedGame(), savedGame(), 'battleship 1\nnonsense\n');
    expect(admiralsShots(await play(home))).toBe(17);
    for (const name of readdirSync(home)) rmSync(join(home, name));
    expect((await play(home)).stdout).toBe((await play(scratch())).stdout);
  });

  test('it learns nothing from other players, other fleets or unfinished games', async () => {
    const otherFleet = savedGame({ fleet: '5,4,3,3', ships: SHIPS.slice(0, 4) });
    const home = folderOf(
      savedGame({ name: 'Ann' }),
      savedGame({ name: 'Ann' }),
      otherFleet,
      savedGame({ ending: '' }),
    );
    expect((await play(home)).stdout).toBe((await play(scratch())).stdout);
    expect(admiralsShots(await play(home, { name: 'ann' }))).toBe(17);
  });

  test('it says what it has noticed after a live game, and not in its replay', async () => {
    const saved = join(scratch(), 'game.txt');
    const env = { BATTLESHIP_HOME: folderOf(savedGame(), savedGame()) };
    const { stdout } = await play(env.BATTLESHIP_HOME, { flags: ['--format', 'line', '--save', saved] });
    expect(stdout).toContain('The admiral says: "You used this very fleet in 3 of 3 games."');
    const replay = await run(['play', '--format', 'line'], { input: readFileSync(saved, 'utf8'), env });
    expect([replay.status, replay.stdout.includes('admiral says')]).toEqual([0, false]);
  });
});

describe('as a bot', () => {
  const NEW_GAME = 'newgame size=10x10 fleet=5,4,3,3,2 touch=yes turn=salvo seed=1\n';
  const volleyAfter = (lines, env = {}) =>
    run(['bot', 'admiral'], { input: `${lines}${NEW_GAME}shoot 5\n`, env });

  test('it learns from gameover lines', async () => {
    const { stdout } = await volleyAfter(
      `${NEW_GAME}incoming A1 miss\ngameover loss ships=${SHIPS}\n`.repeat(2),
    );
    expect(FLEET_CELLS).toEqual(expect.arrayContaining(stdout.trim().split(' ')));
  });

  test('it leaves the games folder alone', async () => {
    const home = folderOf(savedGame(), savedGame());
    expect(await volleyAfter('', { BATTLESHIP_HOME: home })).toEqual(await volleyAfter(''));
    expect(readdirSync(home)).toHaveLength(2);
  });

  test('it plays on without a fleet, and warns of one that is wrong', async () => {
    const { status, stdout, stderr } = await volleyAfter(
      `${NEW_GAME}gameover win ships=\ngameover win ships=A1-A2\n`,
    );
    expect([status, stdout]).toEqual([0, (await volleyAfter('')).stdout]);
    expect(stderr).toMatch(/^stdin:3.*warning.*the fleet must be/);
  });
});

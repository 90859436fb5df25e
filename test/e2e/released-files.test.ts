// Every file that release f6479d8 wrote or read opens whole. If one of these fails, the product is wrong.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { recall } from '../../src/store/remembered.ts';
import { guest, host, shotsIn, textOf } from '../features/network/sides.ts';
import { battleship, fixture, jsonLines, readFixture, scratch } from '../support/cli.ts';

const RELEASE = 'compatibility/f6479d8';
const released = (name) => readFixture(`${RELEASE}/${name}`);

/** Resuming writes to a file, so each test works on a copy. */
function copyOfFiles() {
  const folder = scratch();
  cpSync(fixture(RELEASE), folder, { recursive: true });
  return folder;
}

test.each(['resigned', 'assist'])('the record %s.txt replays to the released bytes', (name) => {
  expect(battleship(['play', '--script', `${name}.txt`, '--format', 'line'], { cwd: copyOfFiles() })).toEqual(
    {
      status: 0,
      stdout: released(`${name}.line.out`),
      stderr: '',
    },
  );
});

test('an unfinished game of assist goes on from its two hits', () => {
  const cwd = copyOfFiles();
  const input = 'D3 sunk 3\nA4 hit\nB4 sunk\n';
  const { status, stdout } = battleship(['assist', '--resume', 'assist.txt', '--json'], { cwd, input });
  expect([status, jsonLines(stdout).at(-1)]).toMatchObject([0, { event: 'end', winner: 1, shots: [5, 0] }]);
  // A shot is marked if it happens to be the one that was called.
  expect(textOf(cwd, 'assist.txt').replaceAll(' # hinted', '')).toBe(
    `${released('assist.txt')}player1 D3 sunk D1-D3\nplayer1 A4 hit\nplayer1 B4 sunk A4-B4\nwinner player1\n`,
  );
});

test('the two saves of a network game resume against each other, and finish verified', async () => {
  const cwd = copyOfFiles();
  const one = await host(cwd, ['--resume', 'host.txt'], ['D3', 'A4', 'B4']);
  const two = guest(cwd, one.invite, ['--resume', 'guest.txt'], ['C4', 'B4']);
  const saved = ['1 D1 hit', '2 A1 hit', '1 D2 hit', '2 D4 miss'];
  const added = ['1 D3 sunk', '2 C4 miss', '1 A4 hit', '2 B4 miss', '1 B4 sunk'];
  for (const { status, events } of await Promise.all([one.ended, two.ended])) {
    expect(shotsIn(events)).toEqual([...saved, ...added]);
    expect([status, events.at(-1)]).toMatchObject([0, { event: 'end', winner: 1, verified: true }]);
  }
  for (const name of ['host.txt', 'guest.txt']) {
    expect(textOf(cwd, name)).toContain('player1 name Host\nplayer2 ');
    expect(textOf(cwd, name)).toContain(
      'player2 name Guest\nplayer1 ships A1-C1 A3-B3\nplayer2 ships D1-D3 A4-B4\n',
    );
  }
});

function resumeTournament(cwd) {
  const args = ['tournament', 'easy', 'normal', 'casual', '--out', 'tournament', '--resume', '--json'];
  const { status, stdout } = battleship(args, { cwd });
  return { status, report: JSON.parse(stdout) };
}

/** The JSON may have gained fields. */
const releasedStandings = () => ({ status: 0, report: JSON.parse(released('tournament.out')) });

test("a tournament's folder resumes to the released standings", () => {
  expect(resumeTournament(copyOfFiles())).toMatchObject(releasedStandings());
});

test('a pair whose result is missing is played again, to the same games and standings', () => {
  const cwd = copyOfFiles();
  const pair = 'tournament/1-easy_vs_3-casual';
  rmSync(join(cwd, pair, 'result.json'));
  expect(resumeTournament(cwd)).toMatchObject(releasedStandings());
  for (const name of [`${pair}/game-1.txt`, `${pair}/game-2.txt`])
    expect(textOf(cwd, name)).toBe(released(name));
});

test('a CSV board is valid, with its rules and ships', () => {
  const cwd = copyOfFiles();
  expect(battleship(['validate', 'board.csv', '--strict'], { cwd })).toEqual({
    status: 0,
    stdout: 'board.csv: 2 ships: A1-C1 A3-B3\n1 board checked: 1 valid\n',
    stderr: '',
  });
  const { rules } = JSON.parse(battleship(['convert', 'board.csv', '--json'], { cwd }).stdout);
  expect(rules).toEqual({ size: '4x4', fleet: [3, 2], touch: true, turn: 'single' });
});

test('a config file with every key gives its rules', () => {
  const args = ['random', '--json', '--config', 'battleshiprc.json'];
  const { status, stdout, stderr } = battleship(args, { cwd: copyOfFiles() });
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout).rules).toEqual({ size: '4x4', fleet: [3, 2], touch: false, turn: 'again' });
});

test('the settings are recalled whole', () => {
  vi.stubEnv('BATTLESHIP_HOME', copyOfFiles());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(recall()).toEqual({
    warnings: [],
    memory: {
      name: 'Zoë',
      marks: 'retro',
      letteredRows: true,
      mouse: false,
      pace: 'instant',
      opponent: 'hard',
      rules: {
        size: { columns: 10, rows: 10 },
        fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        touch: false,
        turn: 'again',
        first: 2,
        coach: false,
      },
    },
  });
});

import { expect, test } from 'vitest';
import { readRecord } from '../../../src/index.ts';
import { scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { homeWith, LOSS, recordOf, winIn } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

const REMOTE = { player2: 'remote', more: ['player2 name Bob'] };
const HIDDEN = { ...REMOTE, enemy: 'unknown' };

const VERIFIED = recordOf(winIn(5), REMOTE);
const UNVERIFIED = recordOf(LOSS, HIDDEN);
const CHEATED = recordOf([...LOSS.slice(0, -1), 'player2 cheated', 'winner player1'], HIDDEN);

test('the statistics count a cheat as beaten, and an unverified game apart', async () => {
  const env = homeWith([VERIFIED, UNVERIFIED, CHEATED]);
  expect(JSON.parse((await run(['stats', '--json'], { env })).stdout)).toEqual({
    games: 2,
    accuracy: [0.82, 0.5839],
    opponents: [{ opponent: 'remote', name: 'Bob', played: 2, won: 2, fewestShots: 5, unverified: 1 }],
  });
  for (const format of ['text', 'line']) {
    const { stdout } = await run(['stats', '--format', format], { env });
    expect(stdout).toMatch(/2 games, 2 won.*Streak: 2 wins.*Not counted: 1 unverified game/s);
  }
});

test('an opponent with only unverified games has no row of results', async () => {
  expect((await run(['stats'], { env: homeWith([UNVERIFIED]) })).stdout).toBe(
    'No game has been won or lost yet.\nNot counted: 1 unverified game against Bob.\n',
  );
  const { stdout } = await run(['stats'], { env: homeWith([UNVERIFIED, recordOf(winIn(5))]) });
  expect(stdout.split('Bob')).toHaveLength(2);
});

test('History tells the three apart, and offers to resume the unverified one', async () => {
  const terminal = openTerminal([], { env: homeWith([VERIFIED, CHEATED, UNVERIFIED]) });
  await terminal.enter('history\r', /unverified +vs Bob.*won, P2 cheated +vs Bob.*won in 5 +vs Bob/s);
  await terminal.enter('\r', /Resume.*View/s);
});

test('replay names them even among many games, and review ends with the result', async () => {
  const cwd = scratch({ 'a.txt': VERIFIED, 'b.txt': UNVERIFIED, 'c.txt': CHEATED });
  expect((await run(['replay', 'a.txt', 'b.txt', 'c.txt'], { cwd })).stdout).toBe(
    'b.txt: player 2 wins, unverified\nc.txt: player 1 wins, because player 2 cheated\n3 games checked: 3 valid\n',
  );
  expect((await run(['replay', 'b.txt'], { cwd })).stdout).toBe(
    'b.txt: player 2 wins, unverified\n1 game checked: 1 valid\n',
  );
  expect((await run(['review', 'b.txt'], { cwd })).stdout).toMatch(/Not verified.*\n$/);
  expect((await run(['review', 'c.txt'], { cwd })).stdout).toMatch(/wins because Bob cheated.\n$/);
});

test('a transcript never calls the cheat a winner, and warns of an unverified game only on stderr', async () => {
  const cheated = await run(['play', '--format', 'line'], { input: CHEATED });
  expect(cheated.stdout.match(/.* wins .*/g)).toEqual(['Player 1 wins because Bob cheated.']);
  expect(cheated.stdout).toContain('Surviving ships: none.');
  const unverified = await run(['play', '--format', 'line'], { input: UNVERIFIED });
  expect(unverified.stdout).toMatch(/wins in 5 shots.*Surviving ships: not known.\n$/s);
  expect(unverified.stderr).toContain('Not verified');
});

test.each([
  ['in a game on one computer', recordOf(['player2 cheated']), 'only the record of a network game'],
  ['twice', `${CHEATED}player1 cheated\n`, 'the game is over'],
  ['and the cheat wins', recordOf(['player2 cheated', 'winner player2'], HIDDEN), 'but player 1 won'],
  ['and the game goes on', recordOf(['player2 cheated', 'player1 A1 miss'], HIDDEN), 'the game is over'],
])('a record cannot say "cheated" %s', (_, text, message) => {
  expect(() => readRecord(text)).toThrow(message);
});

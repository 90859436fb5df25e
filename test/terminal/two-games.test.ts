import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startGame } from '../support/battle.ts';
import { battleship, scratch } from '../support/cli.ts';
import { spawnTerminal } from '../support/pseudo-terminal.ts';
import { homeWith, LOSS, recordOf } from '../support/saved-games.ts';

test('two games at once keep apart, and kill -9 loses no move that was shown', async () => {
  const env = { BATTLESHIP_HOME: scratch() };
  const [first, second] = [
    await startGame([], { env, open: spawnTerminal }),
    await startGame([], { env, open: spawnTerminal }),
  ];
  await first.enter('A1\r', 'Computer fires');
  await second.enter('J9\r', 'Computer fires');
  first.kill('SIGKILL');
  await first.exited;
  const { stdout, stderr } = battleship(['play', '--resume', '--format', 'line'], { env });
  expect(stdout).toMatch(/Player 1 fires at A1: \w+\.\nComputer fires at .*\nThe game is not over/);
  expect(stderr).toMatch(/warning: this game is being played/);
});

test('a game that is open elsewhere is marked, and can be neither resumed nor deleted', async () => {
  const env = homeWith([recordOf(LOSS.slice(0, 2))]);
  await spawnTerminal([], { env }).enter('2\r', /your shot:$/);
  const terminal = spawnTerminal([], { env });
  await terminal.enter('history\r', 'open elsewhere');
  await terminal.enter('\rresume\r', 'being played');
  await terminal.enter('\rdelete\r', 'for good?');
  await terminal.enter('y\r', 'being played');
  expect(readdirSync(terminal.home)).toEqual(['0.txt']);
});

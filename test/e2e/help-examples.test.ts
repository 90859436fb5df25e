// Running the examples in the help also shows that every command works as it is built.
import { describe, expect, test } from 'vitest';
import { battleship } from '../support/cli.ts';
import { shell } from '../support/shell.ts';

const COMMANDS =
  'play daily host join assist place random validate convert replay review stats match tournament bot completion'.split(
    ' ',
  );

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  test.each(['', ...COMMANDS])('the examples of `battleship %s --help` run', (command) => {
    const examples = battleship([command, '--help'].filter(Boolean)).stdout.split('Examples:\n')[1];
    expect(examples).toContain('battleship');
    expect(shell(`set -e\n${examples}`).status).toBe(0);
  });
});

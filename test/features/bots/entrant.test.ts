import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseEntrant } from '../../../src/features/bots/entrant.ts';
import { scratch } from '../../support/cli.ts';

test('after a program on the PATH, an = belongs to the command', () => {
  expect(parseEntrant('node bot.js depth=3')).toEqual({ command: 'node bot.js depth=3' });
});

test('so it does after the path of a file that is not executable', () => {
  const command = `"${join(scratch({ 'bot.py': '' }), 'bot.py')}" depth=3`;
  expect(parseEntrant(command)).toEqual({ command });
});

test('after any other word, it ends a name', () => {
  expect(parseEntrant('Night Owl=node bot.js')).toEqual({ name: 'Night Owl', command: 'node bot.js' });
});

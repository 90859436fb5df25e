import { expect, test } from 'vitest';
import { splitCommand } from '../../src/features/bots/entrant.ts';

test.each([
  ['python3  bot.py', ['python3', 'bot.py']],
  [`node "my bot.js" --name='a "b"'`, ['node', 'my bot.js', '--name=a "b"']],
  [String.raw`"C:\Program Files\bot.exe" C:\log`, [String.raw`C:\Program Files\bot.exe`, String.raw`C:\log`]],
  ['bot; rm $HOME > *', ['bot;', 'rm', '$HOME', '>', '*']],
])('%s is split into words, and no more', (command, words) => expect(splitCommand(command)).toEqual(words));

test('an open quote and an empty command are refused', () => {
  expect(() => splitCommand('node "bot')).toThrow('quote is not closed');
  expect(() => splitCommand('  ')).toThrow('empty');
});

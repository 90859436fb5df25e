import { expect, test } from 'vitest';
import { decodeKeys, unfinishedKey } from '../../src/drivers/keys.ts';

test.each([
  ['\x1b[A\x1bOB\x1b[1;5C', 'up down ctrl-right'],
  ['\x1b[3~\x1b[5~\x1b[H\x1b[4~', 'delete pageup home end'],
  ['\r\n\r\n\n\x1bOM', 'enter enter enter enter'],
  ['\x10\x0e\x7f\b\t', 'ctrl-p ctrl-n backspace backspace tab'],
  ['\x1bb7\x1b\x1b', 'escape b 7 escape escape'],
  ['\x1bq', 'alt-q'],
  // Function keys, the brackets of a paste, the wheel and the right button leave no text behind.
  ['\x1b[15~\x1b[[A\x1b[200~é\x1b[201~\x1b[<64;3;3M\x1b[<2;3;3M', 'f5 f1 é wheel-up'],
])('%j is %s', (input, names) => {
  expect(
    decodeKeys(input)
      .map(({ name, text }) => text ?? name)
      .join(' '),
  ).toBe(names);
});

test('a click is the press of the left button, counted from 0', () => {
  expect(decodeKeys('\x1b[<0;120;7M\x1b[<0;120;7m')).toEqual([{ name: 'click', at: { x: 119, y: 6 } }]);
  expect(decodeKeys('\x1b[M +#\x1b[M#+#')).toEqual([{ name: 'click', at: { x: 10, y: 2 } }]);
});

test('a sequence that is cut short waits for its rest', () => {
  expect(['a\x1b', 'a\x1b[<0;1', 'a\x1b[A'].map(unfinishedKey)).toEqual(['\x1b', '\x1b[<0;1', '']);
});

test('a bracketed paste is one key, whatever it holds', () => {
  expect(decodeKeys('\x1b[200~well played\rB4\r\x1b[201~')).toEqual([
    { name: 'text', text: 'well played B4', pasted: 'well played\rB4\r' },
  ]);
});

// From what a terminal sends to keys. Readline names them; the mouse, pastes and a lone Esc are left to us.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys are control characters

import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key as ReadlineKey } from 'node:readline';
import { printable } from '../notation/text.ts';
import type { Key } from '../ui/typing.ts';
import type { Point } from '../view/screen/layout.ts';

export interface Keystroke extends Key {
  /** What readline is given for it. There is nothing for a click, a paste or Esc, which it has no use for. */
  readonly bytes?: string;
  /** Everything between the brackets that a terminal puts around a paste, line breaks included. */
  readonly pasted?: string;
}

export const ESCAPE = '\x1b';

const PASTE = /\x1b\[200~(.*?)(?:\x1b\[201~|$)/su;
const CLICK = /^\x1b\[<0;(\d+);(\d+)M$/;
/** A terminal that reports the mouse no longer turns the wheel into arrow keys by itself. */
const WHEEL = /^\x1b\[<(6[45]);\d+;\d+M$/;
/** A terminal without the newer mouse reports sends the button and the place as three characters. */
const OLD_MOUSE_REPORT = /\x1b\[M(.)(.)(.)/su;
const OLD_MOUSE_ORIGIN = 33;
/** An arrow, a function key and the like. With Alt, some terminals send a second Esc before it. */
const SEQUENCE = /\x1b?\x1b(?:\[\[?[0-?]*[@-~$]|O\d*[@-~])/;
/** Alt sends an Esc before its key. But an Esc that is followed by a whole word was typed ahead of that word. */
const ALT_KEY = /\x1b(?:[\x00-\x1a\x7f]|[^\x1b](?=\x1b|$))/u;
const ONE_KEY = new RegExp(
  [PASTE, OLD_MOUSE_REPORT, SEQUENCE, ALT_KEY, /\r\n|./].map(({ source }) => source).join('|'),
  'gsu',
);
const UNFINISHED = /\x1b\[200~(?!.*\x1b\[201~).*$|\x1b?\x1b(?:\[M.{0,2}|\[\[?[0-?]*|O\d*)?$/su;
/** In "application mode" the keypad sends Esc, O, and the character that lies 64 places after its own. */
const KEYPAD = /^\x1bO([Mj-yX])$/;

export function decodeKeys(input: string): Keystroke[] {
  return (input.match(ONE_KEY) ?? []).flatMap((bytes) => decodeKey(bytes) ?? []);
}

/** The end of the input, if it may be the start of a sequence or a paste. */
export function unfinishedKey(input: string): string {
  return UNFINISHED.exec(input)?.[0] ?? '';
}

function decodeKey(bytes: string): Keystroke | undefined {
  if (bytes === ESCAPE) return { name: 'escape' };
  if (/^[\r\n]+$/.test(bytes)) return { name: 'enter', bytes: '\r' };
  // A tab, as in a pasted table, is typed as a space.
  if (bytes === '\t') return { name: 'tab', bytes: ' ' };
  if (!/^[\x00-\x1f\x7f]/.test(bytes))
    return printable(bytes) === bytes ? { name: 'text', text: bytes, bytes } : undefined;
  const keypad = KEYPAD.exec(bytes)?.[1];
  if (keypad) return decodeKey(keypad === 'X' ? '=' : String.fromCharCode(keypad.charCodeAt(0) - 64));
  const pasted = PASTE.exec(bytes)?.[1];
  if (pasted !== undefined)
    return { name: 'text', text: printable(pasted.replace(/[\r\n]+$/, '').replace(/\r\n|\s/g, ' ')), pasted };
  const wheel = WHEEL.exec(bytes)?.[1];
  if (wheel) return { name: wheel === '64' ? 'wheel-up' : 'wheel-down' };
  const at = clickAt(bytes);
  return at ? { name: 'click', at } : namedByReadline(bytes);
}

function clickAt(bytes: string): Point | undefined {
  const click = CLICK.exec(bytes);
  if (click) return { x: Number(click[1]) - 1, y: Number(click[2]) - 1 };
  const [, button, column, row] = OLD_MOUSE_REPORT.exec(bytes) ?? [];
  if (button !== ' ') return undefined;
  return { x: column!.charCodeAt(0) - OLD_MOUSE_ORIGIN, y: row!.charCodeAt(0) - OLD_MOUSE_ORIGIN };
}

/** Gives nothing for a sequence that readline does not know as one key. */
function namedByReadline(bytes: string): Keystroke | undefined {
  const keys: ReadlineKey[] = [];
  const stream = new EventEmitter().on('keypress', (_, key) => keys.push(key));
  emitKeypressEvents(stream as NodeJS.ReadableStream);
  stream.emit('data', bytes);
  const { name, sequence, ctrl, meta } = keys[0] ?? {};
  if (!name || name === 'undefined' || sequence !== bytes) return undefined;
  return { name: `${ctrl ? 'ctrl-' : ''}${meta ? 'alt-' : ''}${name}`, bytes };
}

/** What a key adds to a line of text. */
export function textOf({ name, text = '' }: Key): string {
  return name === 'tab' ? ' ' : text;
}

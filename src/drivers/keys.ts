// From what a terminal sends to named keys.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys are control characters
import type { Point } from '../view/screen/layout.ts';

export interface Key {
  /**
   * `text` for a character, `click` for the left mouse button, and otherwise such as `enter`, `escape`,
   * `tab`, `backspace`, `up`, `pagedown`, `home`, `ctrl-p` or `alt-b`.
   */
  readonly name: string;
  /** The character of a `text` key. */
  readonly text?: string;
  /** Where on the screen a `click` fell. */
  readonly at?: Point;
}

const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x1b': 'escape',
};

/** By the last letter of an escape sequence, or by the number before its `~`. */
const SEQUENCES: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

const ONE_KEY = /\x1b\[M...|\x1b\[\[?[0-?]*[@-~$]|\x1bO[A-Z]|\r\n|./gsu;
const UNFINISHED_SEQUENCE = /\x1b(?:\[M.{0,2}|\[[0-?]*|O)?$/;
const LEFT_CLICK = /^\x1b\[<0;(\d+);(\d+)M$/;
/** A terminal without the newer mouse reports sends the button and the place as three characters. */
const OLD_MOUSE_REPORT = /^\x1b\[M(.)(.)(.)$/su;
const OLD_MOUSE_ORIGIN = 33;
/** Alt sends an Esc before its key. With more behind them, they are an Esc and what was typed ahead. */
const ALT_KEY = /^\x1b([!-\x7f])$/;
const SEQUENCE = /^\x1b[[O](?:(\d+)[\d;]*~|[\d;]*([A-Z]))$/;

export function decodeKeys(input: string): Key[] {
  const alt = ALT_KEY.exec(input)?.[1];
  if (alt) return [{ name: `alt-${CONTROLS[alt] ?? alt}` }];
  return (input.match(ONE_KEY) ?? []).flatMap((each) => decodeKey(each) ?? []);
}

/** The end of the input, if it may be the start of an escape sequence. */
export function unfinishedKey(input: string): string {
  return UNFINISHED_SEQUENCE.exec(input)?.[0] ?? '';
}

function decodeKey(input: string): Key | undefined {
  if (input.startsWith('\x1b') && input.length > 1) return decodeSequence(input);
  const control = CONTROLS[input[0]!];
  if (control) return { name: control };
  if (input < ' ') return { name: `ctrl-${String.fromCharCode(input.charCodeAt(0) + 96)}` };
  return /\p{C}/u.test(input) ? undefined : { name: 'text', text: input };
}

function decodeSequence(input: string): Key | undefined {
  const click = LEFT_CLICK.exec(input);
  if (click) return { name: 'click', at: { x: Number(click[1]) - 1, y: Number(click[2]) - 1 } };
  const [, button, column, row] = OLD_MOUSE_REPORT.exec(input) ?? [];
  if (button === ' ') {
    const [x, y] = [column!, row!].map((each) => each.charCodeAt(0) - OLD_MOUSE_ORIGIN);
    return { name: 'click', at: { x: x!, y: y! } };
  }
  const [, number, letter] = SEQUENCE.exec(input) ?? [];
  const name = SEQUENCES[number ?? letter ?? ''];
  return name ? { name } : undefined;
}

/** What a key adds to a line of text. A tab, as in a pasted table, is a space. */
export function textOf({ name, text = '' }: Key): string {
  return name === 'tab' ? ' ' : text;
}

import type { Colors } from '../../render/colors.ts';
import { wrapped } from '../../render/lines.ts';
import { isDumb, type Output, stderr, stdout } from '../output.ts';
import { exitOnStopSignal } from '../signals.ts';
import { withHistory } from './history.ts';
import { KEYS, Keyboard } from './keyboard.ts';
import { editLine, plainPrompts } from './plain-prompts.ts';
import type { Choice, Prompts } from './prompts.ts';
import { richPrompts } from './rich-prompts.ts';

const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CLEAR_SCROLLBACK = '\x1b[3J';
const SHOW_CURSOR = '\x1b[?25h';

export interface TerminalOptions {
  readonly color?: boolean;
  readonly format?: string;
}

/** Lends out the terminal, and leaves it as it was found. */
export async function lendTerminal<T>(
  options: TerminalOptions,
  use: (terminal: Terminal) => Promise<T>,
): Promise<T> {
  // Prompts stay out of results that are redirected, or meant for a program.
  const screen = stdout.isTerminal && options.format !== 'json' ? stdout : stderr;
  const canClear = screen.isTerminal && !isDumb();
  const isRich = canClear && options.format !== 'line';
  const colors = screen.colors(options.color);
  const keyboard = new Keyboard();
  const showCursor = (): void => screen.write(isRich ? SHOW_CURSOR : '');
  process.once('exit', showCursor);
  const ignoreSignals = exitOnStopSignal();
  try {
    const prompts = isRich ? await richPrompts(screen, colors) : plainPrompts(screen);
    return await use(new Terminal(screen, keyboard, prompts, colors, canClear, isRich));
  } finally {
    process.off('exit', showCursor);
    ignoreSignals();
    keyboard.close();
  }
}

/** A person at a keyboard and a screen. Any question throws `Leave` on Ctrl-C or Ctrl-D. */
export class Terminal {
  constructor(
    private readonly screen: Output,
    private readonly keyboard: Keyboard,
    private readonly prompts: Prompts,
    readonly colors: Colors,
    readonly canClear: boolean,
    /** Whether a new page replaces the last one. Otherwise it follows it. */
    readonly redraws: boolean,
  ) {}

  get width(): number {
    return this.screen.width;
  }

  /** How many lines a page should have at most. */
  get height(): number {
    return this.redraws ? this.screen.stream.rows || 24 : Number.POSITIVE_INFINITY;
  }

  print(text: string): void {
    this.screen.write(text);
  }

  say(sentence: string): void {
    this.print(wrapped(sentence, this.width));
  }

  page(text: string): void {
    this.print((this.redraws ? CLEAR_SCREEN : '\n') + text);
  }

  /** Takes secrets off the screen and out of its scrollback, where the terminal can. */
  wipe(): void {
    if (this.canClear) this.print(CLEAR_SCREEN + CLEAR_SCROLLBACK);
  }

  /** Asks for a line. Only with a `history` is it remembered. */
  async ask(message: string, history: string[] = []): Promise<string> {
    const answer = await this.prompts.line(message, withHistory(this.keyboard, history));
    if (answer.trim() && answer !== history.at(-1)) history.push(answer);
    return answer;
  }

  askUnseen(message: string): Promise<string> {
    return editLine(this.screen, message, this.keyboard, false);
  }

  choose<T>(message: string, choices: readonly Choice<T>[], initial: T = choices[0]!.value): Promise<T> {
    return this.prompts.choose(message, choices, initial, this.keyboard);
  }

  /** Anything but yes is no. `otherwise` gets an answer that was neither. */
  async confirm(question: string, otherwise?: (answer: string) => void): Promise<boolean> {
    const answer = (await this.ask(`${question} (y/N)`)).trim();
    if (!/^(y|yes|n|no|)$/i.test(answer)) otherwise?.(answer);
    return /^y(es)?$/i.test(answer);
  }

  /** Hands a line to the next prompt, as if it had been typed there. */
  retype(line: string): void {
    this.keyboard.unread([...line, KEYS.enter]);
  }

  /** Waits for a key. Text that was typed ahead ends the wait too, and is kept. */
  async pause(message: string): Promise<void> {
    this.say(this.colors.dim(message));
    await this.keyboard.ready();
    const { waiting } = this.keyboard;
    if (waiting.length === 1 || waiting[0] === KEYS.enter) this.keyboard.take();
  }

  /** Drops the lines typed ahead for as long as they match, and says how many they were. */
  dropLines(pattern: RegExp): number {
    for (let dropped = 0; ; dropped++) {
      const length = this.keyboard.waiting.indexOf(KEYS.enter) + 1;
      if (length === 0 || !pattern.test(this.keyboard.waiting.slice(0, length).join(''))) return dropped;
      for (let key = 0; key < length; key++) this.keyboard.take();
    }
  }
}

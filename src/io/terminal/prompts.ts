import type { Canvas } from '../../drivers/canvas.ts';
import { askInline, runScreen } from '../../drivers/inquirer.ts';
import type { Keyboard } from '../../drivers/keyboard.ts';
import { decodeKeys, type Key, textOf } from '../../drivers/keys.ts';
import type { Output } from '../../system/output.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { joined, wrapped } from '../../view/lines.ts';
import { above, type Page } from '../../view/screen/layout.ts';
import type { Colors } from '../../view/style.ts';
import { type Choice, startingPlace } from './choices.ts';
import { MenuScreen } from './menu-screen.ts';
import { type AskOptions, askPlainly, chooseByNumber } from './plain-prompts.ts';
import { questionScreen } from './question-screen.ts';
import type { PromptOptions, Screen } from './screen.ts';

const CLEAR_SCREEN_AND_SCROLLBACK = '\x1b[H\x1b[2J\x1b[3J';
const BLANK: Page = () => [];

export interface ChooseOptions<T> extends PromptOptions {
  readonly initial?: T;
  /** Puts a few short entries side by side, to leave the page more lines. */
  readonly inRow?: boolean;
}

/**
 * A person at a keyboard and a screen. Any question gives `undefined` on Esc, which means "go back", and
 * throws `Leave` on Ctrl-C or Ctrl-D. All but `run` and `show` work on a plain terminal too.
 */
export class Terminal {
  #page?: Page;
  #lastWord?: string;

  constructor(
    private readonly output: Output,
    private readonly keyboard: Keyboard,
    private readonly canvas: Canvas,
    readonly colors: Colors,
    readonly canClear: boolean,
    /** Whether it shows screens, each in place of the last. A plain terminal only adds lines. */
    readonly redraws: boolean,
  ) {}

  get width(): number {
    return this.output.width;
  }

  /** Writes among the shell's own lines, where the text outlasts the program. Any screen is left for it. */
  print(text: string): void {
    this.#page = undefined;
    this.canvas.close();
    this.output.write(text);
  }

  say(sentence: string): void {
    this.print(wrapped(sentence, this.width));
  }

  /** Leaves a sentence for when the screens are gone, in place of any earlier one. A plain terminal says it now. */
  sayOnLeaving(sentence: string): void {
    if (this.redraws) this.#lastWord = sentence;
    else this.say(sentence);
  }

  leave(): void {
    if (this.#lastWord) this.say(this.#lastWord);
  }

  /** Sets what stands, centred, above the next questions. It is given the space that they leave. */
  page(page: Page): void {
    if (this.redraws) this.#page = page;
    else this.print(`\n${joined(page({ width: this.width, height: Number.POSITIVE_INFINITY }))}`);
  }

  /** Runs a full-screen prompt. */
  run<T>(screen: Screen<T>, { signal }: PromptOptions = {}): Promise<T | undefined> {
    return runScreen(screen, this.keyboard, this.canvas, signal);
  }

  /** Draws a screen without asking anything. Keys wait for the next prompt. */
  show(screen: Pick<Screen<unknown>, 'view' | 'mouse'>): void {
    this.canvas.use((space) => screen.view(space), screen.mouse);
    this.redraw();
  }

  /** Draws the screen again, after something other than a key has changed its state. */
  redraw(): void {
    this.canvas.paint();
  }

  /** Takes secrets off the screen and out of its scrollback, where the terminal can. */
  wipe(): void {
    if (this.redraws) {
      this.#page = BLANK;
      this.show({ view: BLANK });
    } else if (this.canClear) this.print(CLEAR_SCREEN_AND_SCROLLBACK);
  }

  ask(message: string, options: AskOptions = {}): Promise<string | undefined> {
    const { keyboard, output, colors } = this;
    if (!this.redraws) return askPlainly(message, keyboard, output, options);
    if (!this.#page) {
      this.canvas.close();
      return askInline(message, keyboard, output, colors, options.signal);
    }
    return this.run(questionScreen(message, options.line ?? new TypedLine(), this.#page, colors), options);
  }

  choose<T>(
    message: string,
    choices: readonly Choice<T>[],
    { initial, inRow, signal }: ChooseOptions<T> = {},
  ): Promise<T | undefined> {
    const place = startingPlace(choices, initial);
    if (!this.redraws)
      return chooseByNumber(message, choices, place, this.output, (text) => this.ask(text, { signal }));
    const menu = new MenuScreen({ message, inRow }, choices, place, this.#page ?? BLANK, this.colors);
    return this.run(menu, { signal });
  }

  /** Anything but yes is no. */
  async confirm(question: string): Promise<boolean> {
    return isYes(await this.ask(`${question} (y/N)`));
  }

  /** Waits for a key, below the page, and gives it. Text ends the wait too, and is kept for the next prompt. */
  async pause(message: string, { signal }: PromptOptions = {}): Promise<Key | undefined> {
    const [page, hint] = [this.#page, this.colors.dim(message)];
    if (page) this.show({ view: (space) => above(page, ['', hint], space) });
    else this.say(hint);
    await this.keyboard.ready(signal);
    return signal?.aborted || this.keyboard.waiting[0]!.text?.trim() ? undefined : this.keyboard.take();
  }

  /** Lets some time pass, but none while a key is waiting. */
  async beat(milliseconds: number): Promise<void> {
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), milliseconds);
    await this.keyboard.ready(over.signal);
    clearTimeout(timer);
  }

  get keysWaiting(): readonly Key[] {
    return this.keyboard.waiting;
  }

  /** Hands keys to the next prompt, as if they had been typed there. */
  retype(keys: string): void {
    this.keyboard.unread(decodeKeys(keys));
  }

  /** Drops the lines typed ahead for as long as they are unwanted, and gives them. */
  dropLines(isUnwanted: (line: string) => boolean): string[] {
    const dropped: string[] = [];
    for (;;) {
      const { waiting } = this.keyboard;
      const length = waiting.findIndex(({ name }) => name === 'enter') + 1;
      const line = waiting.slice(0, length).map(textOf).join('').trim();
      if (length === 0 || !isUnwanted(line)) return dropped;
      for (let key = 0; key < length; key++) this.keyboard.take();
      dropped.push(line);
    }
  }
}

export function isYes(answer = ''): boolean {
  return /^y(es)?$/i.test(answer.trim());
}

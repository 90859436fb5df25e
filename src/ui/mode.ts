// A mode is a model that a person uses at a terminal: a battle, placing a fleet, a menu. It is written once,
// with a view for the full screen and one for a plain terminal, and the driver draws the one that it can.

import { ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { AnySave } from '../game/events.ts';
import { attempt, type Effect, type Job, type Kinded, type Message, type Model } from '../loop.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import type { Preferences } from '../notation/settings.ts';
import type { Line } from '../notation/text.ts';
import type { Space } from '../view/screen/layout.ts';
import type { PlayFormat, Style } from '../view/style.ts';
import { type KeyPress, TypedLine } from './typing.ts';

export type ModeMessage =
  KeyPress | { readonly kind: 'timer'; readonly id: number } | { readonly kind: 'feed' };

/** What a mode asks of its driver. */
export type TerminalEvent =
  /** A sentence beside the picture. The full screen shows it until the next line is entered. */
  | { readonly kind: 'notice'; readonly text: string }
  /** Takes the notices off the screen. */
  | { readonly kind: 'dismiss' }
  /** Lines for a plain terminal only. Those of a `transcript` are the command's result, and go to stdout. */
  | { readonly kind: 'print' | 'transcript'; readonly lines: readonly string[] }
  /** A key stands for this line, which comes back to the mode as if it had been typed. */
  | { readonly kind: 'enter'; readonly text: string }
  /** Hands text to whichever mode asks next, as if it had been typed ahead. */
  | { readonly kind: 'retype'; readonly text: string }
  /** Shows the screen as it is now for a moment, unless keys are waiting. */
  | { readonly kind: 'pause'; readonly milliseconds: number }
  /** Rings the terminal's bell, if the person wants one. */
  | { readonly kind: 'bell' }
  /** Runs other modes, such as a page of help, before this one goes on. */
  | { readonly kind: 'open'; flow(ui: Ui): Promise<unknown> }
  | AnySave;

export type ModeEvent<Own = never> = TerminalEvent | Effect<ModeMessage | Own>;

/** The room that a view has, and the notices that it must show. On a plain terminal the height is infinite. */
export interface Frame extends Space {
  readonly notices: readonly string[];
}

/** What stands above a question or a menu. */
export type Page = (frame: Frame) => readonly string[];

export interface TerminalStyle extends Style {
  readonly format: PlayFormat;
  /** Whether there are keys and a mouse to point with, as on the full screen. */
  readonly canPoint: boolean;
  /** Whether this is a full screen that takes UTF-8. */
  readonly canDrawUnicode: boolean;
}

/** What a mode knows of the terminal and of the person at it. */
export interface Session {
  /** Is asked for anew at every view, since the window and the preferences can change. */
  readonly style: TerminalStyle;
  readonly preferences: Preferences;
  readonly random: Random;
  /** How the command line says that boards and cells are written. */
  readonly reading: ReadOptions;
  /** Whether a secret can be taken off the screen again. */
  readonly canClear: boolean;
  /** Whether more text waits behind the line that was just entered, as in a pasted script. */
  readonly hasTextAhead: boolean;
  sleep(milliseconds: number): Promise<void>;
}

/** The files that keep one game. */
export interface Saves {
  /** Gives a warning for each file that has begun to fail. */
  save(event: AnySave): string[];
  /** Gives the advice on resuming, if the game is unfinished. */
  close(): string | undefined;
}

/** A terminal, for the code that runs one mode after another. Ctrl-C and Ctrl-D throw `Leave`. */
export interface Ui extends Session {
  preferences: Preferences;
  /** Gives the mode's result, or nothing if the person went back. */
  run<Result, Own extends Kinded>(mode: Mode<Result, Own>, saves?: Saves): Promise<Result | undefined>;
  /** Asks for one line below the shell's own, before any screen is shown. */
  askInline(question: string): Promise<string | undefined>;
  /** Has the next mode show these sentences. */
  notify(...notices: readonly string[]): void;
  /** The same, for why something was refused. */
  complain(error: ProblemError): void;
  /** Writes a part of the command's result, where a game is told in sentences or in JSON. */
  transcribe(lines: readonly string[]): void;
  /** Has the full screen show a page while no mode runs, such as the progress of a long job. */
  show(page: Page): void;
  /** The full screen leaves nothing behind, so it prints the latest such sentence when it closes. */
  sayOnLeaving(sentence: string): void;
  /** Like `sayOnLeaving`, but the menu also shows it as a notice, if the person goes back there. */
  adviseOnLeaving(sentence: string): void;
  /** Takes secrets off the screen and out of its scrollback, where the terminal can. */
  wipe(): void;
  /** Drops the lines that were typed ahead, for as long as they are unwanted, and gives them. */
  dropLines(isUnwanted: (line: string) => boolean): string[];
}

/** News from outside, such as another computer, that a mode follows while it waits for the person. */
export interface Feed<Result> {
  /** Resolves when something has happened. */
  changed(): Promise<void>;
  /** Tells what has happened since it was last asked. */
  news(): Iterable<TerminalEvent>;
  /** A result ends the mode, as if the person had answered. */
  result?(): Result | undefined;
}

export abstract class Mode<Result, Own extends Kinded = never>
  implements Model<TerminalEvent, ModeMessage | Own>
{
  result?: Result;
  isOver = false;
  readonly takesAnyText: boolean = false;
  /** What a plain terminal waits for after printing the page. */
  readonly waitsFor: 'line' | 'key' | 'nothing' = 'line';
  /** Keeps what is typed off a plain terminal that cannot be cleared. */
  readonly hidesTyping: boolean = false;
  /** While a mode takes clicks, the terminal cannot select text. */
  readonly takesClicks: boolean = false;
  readonly #line = new TypedLine();
  #timers = 0;

  constructor(
    protected readonly session: Session,
    private readonly feed?: Feed<Result>,
  ) {}

  get line(): TypedLine {
    return this.#line;
  }

  /** The whole window. */
  abstract screen(frame: Frame): readonly string[];

  /** What a plain terminal prints above its question, at first and then whenever it has changed. */
  abstract page(frame: Frame): readonly string[];

  abstract get question(): string;

  /** Whether a paste of several lines is entered line by line. Otherwise it is put into the prompt as one. */
  entersPaste(_lines: readonly string[]): boolean {
    return true;
  }

  *update(any: Message | ModeMessage | Own): Generator<ModeEvent<Own>> {
    const message = any as Message | ModeMessage;
    switch (message.kind) {
      case 'start':
        yield* this.onStart();
        return yield* this.#followFeed();
      case 'feed':
        return yield* this.#followFeed();
      case 'line':
        return yield* attempt(() => this.onLine(message.line));
      case 'key':
        return yield* this.onKey(message);
      case 'timer':
        if (message.id === this.#timers) yield* this.onTimer();
        return;
      case 'end':
        return this.finish(undefined);
      case 'leave':
        return yield* this.onLeave();
      default:
        yield* this.onResult(any as Own);
    }
  }

  protected *onStart(): Generator<ModeEvent<Own>> {}

  /** A `ProblemError` that this throws is shown, and the mode goes on. */
  protected *onLine(_line: Line): Generator<ModeEvent<Own>> {}

  /** Esc goes back a step at a time: first it clears the line. */
  protected *onKey(key: KeyPress): Generator<ModeEvent<Own>> {
    if (key.name === 'enter') yield { kind: 'enter', text: this.line.submit() };
    else if (key.name !== 'escape') this.line.edit(key);
    else if (this.line.text) this.line.set('');
    else yield* this.onBack();
  }

  protected *onBack(): Generator<ModeEvent<Own>> {
    yield { kind: 'quit' };
  }

  protected *onTimer(): Generator<ModeEvent<Own>> {}

  /** Takes the result of one of the mode's own jobs. */
  protected *onResult(_message: Own): Generator<ModeEvent<Own>> {}

  protected *onLeave(): Generator<ModeEvent<Own>> {}

  protected finish(result: Result | undefined): void {
    this.result = result;
    this.isOver = true;
  }

  /** Has `onTimer` called after this time. It replaces any earlier timer. */
  protected timer(milliseconds: number): Job<ModeMessage> {
    const id = ++this.#timers;
    return { kind: 'job', run: () => this.session.sleep(milliseconds).then(() => ({ kind: 'timer', id })) };
  }

  *#followFeed(): Generator<ModeEvent<Own>> {
    const { feed } = this;
    if (!feed) return;
    // The wait begins first, so that nothing is missed while the news is being shown.
    yield { kind: 'job', run: () => feed.changed().then(() => ({ kind: 'feed' })) };
    yield* feed.news();
    const result = feed.result?.();
    if (result !== undefined) this.finish(result);
  }
}

export function notices(texts: readonly string[]): TerminalEvent[] {
  return texts.map((text) => ({ kind: 'notice', text }));
}

/** How long the enemy's reply is held back, in milliseconds. */
export function paceOf({ preferences }: Session): number {
  return { relaxed: 450, normal: 300, instant: 0 }[preferences.pace];
}

/** The frame of a plain terminal, which prints the notices by itself. */
export function plainFrame({ style }: Session): Frame {
  return { width: style.width, height: Number.POSITIVE_INFINITY, notices: [] };
}

/** Runs a step of a menu. If it is refused, the next mode says why. */
export async function complainingOf(ui: Ui, step: () => Promise<unknown> | unknown): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    ui.complain(error);
  }
}

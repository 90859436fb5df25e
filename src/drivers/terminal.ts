// What the two drivers for a person share: how a mode is run, saved, and left.

import { setTimeout } from 'node:timers/promises';
import type { ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import { type Kinded, type Message, type Refusal, run } from '../loop.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import type { Preferences } from '../notation/settings.ts';
import { printable, printableJson } from '../notation/text.ts';
import type { Output } from '../system/output.ts';
import type {
  Mode,
  ModeMessage,
  Page,
  Saves,
  Session,
  TerminalEvent,
  TerminalStyle,
  Ui,
} from '../ui/mode.ts';
import type { KeyPress } from '../ui/typing.ts';
import { toJson } from '../view/json-events.ts';
import { describeProblem } from '../view/problem.ts';
import { tinted } from '../view/screen/palette.ts';
import type { Colors, PlayFormat } from '../view/style.ts';
import type { Keyboard } from './keyboard.ts';

/** The part of running a mode that depends on the kind of terminal. */
export interface Display {
  /** Shows the mode and waits for the person, unless `jobDone` resolves first. */
  next(jobDone?: Promise<void>): Promise<Message | KeyPress | undefined>;
  pause(milliseconds: number): Promise<void>;
  close(): void;
}

export type AnyMode = Mode<unknown, never>;

/** What a terminal is opened with. */
export interface Devices extends Pick<Session, 'preferences' | 'random' | 'reading' | 'canClear'> {
  readonly output: Output;
  readonly keyboard: Keyboard;
  readonly colors: Colors;
  readonly format: PlayFormat;
  readonly canDrawUnicode: boolean;
}

const COMPLAINTS_SHOWN = 3;
const BELL = '\x07';

export abstract class Terminal implements Ui {
  readonly random: Random;
  readonly reading: ReadOptions;
  readonly canClear: boolean;
  preferences: Preferences;
  protected notices: string[] = [];
  /** Those of the latest refusal. */
  protected complaints: readonly string[] = [];
  protected abstract readonly canPoint: boolean;

  constructor(protected readonly devices: Devices) {
    this.random = devices.random;
    this.reading = devices.reading;
    this.canClear = devices.canClear;
    this.preferences = devices.preferences;
  }

  get style(): TerminalStyle {
    const { colors, format, output, canDrawUnicode } = this.devices;
    const { marks, letteredRows } = this.preferences;
    const theme = canDrawUnicode ? this.preferences.theme : 'ascii';
    return {
      colors,
      format,
      marks,
      theme,
      letteredRows,
      width: output.width,
      canPoint: this.canPoint,
      canDrawUnicode,
    };
  }

  get hasTextAhead(): boolean {
    return this.devices.keyboard.waiting[0]?.text !== undefined;
  }

  async run<Result, Own extends Kinded>(mode: Mode<Result, Own>, saves?: Saves): Promise<Result | undefined> {
    const display = this.display(mode as unknown as AnyMode);
    let entered: string | undefined;
    const hear = (event: TerminalEvent | Refusal): Promise<void> | undefined => {
      if (event.kind === 'enter') {
        entered = event.text;
        this.dismissSeen();
      } else if (event.kind === 'save') this.#warn(saves?.save(event) ?? []);
      else if (event.kind === 'pause') return display.pause(event.milliseconds);
      else return this.#hear(event);
      return undefined;
    };
    const next = async (jobDone?: Promise<void>): Promise<Message | KeyPress | undefined> => {
      const text = entered;
      entered = undefined;
      return text === undefined ? display.next(jobDone) : lineMessage(text);
    };
    try {
      await run<TerminalEvent, ModeMessage | Own>(mode, { hear, next });
      return mode.result;
    } finally {
      display.close();
      for (const event of mode.update({ kind: 'leave', hasFailed: false })) hear(event as TerminalEvent);
      const advice = saves?.close();
      if (advice) this.adviseOnLeaving(advice);
    }
  }

  notify(...notices: readonly string[]): void {
    this.notices.push(...notices);
  }

  complain({ problems }: ProblemError): void {
    const { colors, letteredRows } = this.style;
    const sentences = problems.slice(0, COMPLAINTS_SHOWN).map((each) => describeProblem(each, letteredRows));
    const more = problems.length - COMPLAINTS_SHOWN;
    this.complaints = [...sentences, ...(more > 0 ? [`And ${more} more.`] : [])].map(colors.red);
    this.notify(...this.complaints);
  }

  dropLines(isUnwanted: (line: string) => boolean): string[] {
    return this.devices.keyboard.dropLines(isUnwanted);
  }

  sleep(milliseconds: number): Promise<void> {
    return setTimeout(milliseconds, undefined, { ref: false });
  }

  abstract askInline(question: string): Promise<string | undefined>;
  abstract transcribe(lines: readonly string[]): void;
  abstract show(page: Page): void;
  abstract sayOnLeaving(sentence: string): void;
  abstract adviseOnLeaving(sentence: string): void;
  abstract wipe(): void;
  /** Says what is left to say. */
  abstract close(): void;
  protected abstract display(mode: AnyMode): Display;
  protected abstract print(lines: readonly string[]): void;

  /** A line is entered, so the notices that were on the screen have been read. */
  protected dismissSeen(): void {}

  #hear(event: TerminalEvent | Refusal): Promise<void> | undefined {
    if (event.kind === 'open') return this.#open(event.flow);
    if (event.kind === 'notice') this.notify(event.text);
    if (event.kind === 'dismiss') this.notices = [];
    if (event.kind === 'print') this.print(event.lines);
    if (event.kind === 'transcript') this.transcribe(event.lines);
    if (event.kind === 'bell') this.#ring();
    if (event.kind === 'retype') this.devices.keyboard.retype(event.text);
    if (event.kind === 'refused') {
      if (this.style.format === 'json') this.transcribe(toJson(event).map(printableJson));
      this.complain(event.error);
    }
    return undefined;
  }

  /** The notices so far belong to the mode that opens the others, and wait for it. */
  async #open(flow: (ui: Ui) => Promise<unknown>): Promise<void> {
    const waiting = this.notices.splice(0);
    await flow(this);
    this.notices.unshift(...waiting);
  }

  #ring(): void {
    const { output, format } = this.devices;
    if (this.preferences.bell && output.isTerminal && format !== 'json') output.write(BELL);
  }

  #warn(warnings: readonly string[]): void {
    const label = tinted('Warning:', 'warning', this.style.colors);
    for (const warning of warnings) this.notify(`${label} ${printable(warning)}.`);
  }
}

export function lineMessage(text: string): Message {
  return { kind: 'line', line: { text, number: 1 } };
}

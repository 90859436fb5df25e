// Pages to read, and questions below a page.

import { clamp } from '../engine/numbers.ts';
import type { HelpEntries } from '../game/events.ts';
import type { Line } from '../notation/text.ts';
import { parseReply } from '../notation/vocabulary.ts';
import { renderHelp } from '../view/help.ts';
import { widthOf } from '../view/lines.ts';
import { promptLine } from '../view/screen/bars.ts';
import {
  blankLines,
  centred,
  centredSentences,
  indented,
  margin,
  paragraphs,
  widest,
} from '../view/screen/layout.ts';
import {
  type Feed,
  type Frame,
  Mode,
  type ModeEvent,
  type Page,
  type Session,
  type TerminalEvent,
  type Ui,
} from './mode.ts';
import type { KeyPress } from './typing.ts';

/** A page of sentences. */
export function textPage(sentences: readonly string[]): Page {
  return ({ width }) => paragraphs(sentences, width);
}

/** Sentences and any notices, each line in the middle. On a plain terminal they stay at the left. */
export function centredPage(sentences: readonly string[]): Page {
  return (frame) => [...centredSentences([...sentences, ...frame.notices], frame), ''];
}

export function helpPage(session: Session, entries: HelpEntries): Page {
  return ({ width }) => renderHelp(entries, width, session.style.colors.bold);
}

/** A whole screen: the page in the room that the foot leaves, then the foot, both in the middle. */
export function above(page: Page, foot: readonly string[], frame: Frame, footWidth = widest(foot)): string[] {
  const { width, height } = frame;
  const room = Math.max(0, height - foot.length);
  const lines = [
    ...centred(page({ ...frame, height: room }).slice(0, room), width),
    ...indented(foot, margin(width, footWidth)),
  ];
  return [...blankLines(margin(height, lines.length)), ...lines];
}

interface Reading {
  /** What Enter is pressed for, as in "Press Enter to go on." */
  readonly purpose?: string;
  /** Whether a plain terminal waits too. Usually it need not, since printed lines stay. */
  readonly waits?: boolean;
  /** A page that is taller than the window opens on its last lines. */
  readonly opensAtEnd?: boolean;
}

/** A blank line and the hint. */
const FOOT_LINES = 2;

/** A page that stays until a key is pressed. One that is taller than the window scrolls. */
class Reader extends Mode<'read' | 'typing'> {
  override readonly waitsFor: 'key' | 'nothing';
  readonly #purpose: string;
  #scroll = { first: 0, last: 0, room: 0 };

  constructor(
    session: Session,
    readonly page: Page,
    { purpose = 'to go on', waits, opensAtEnd }: Reading,
  ) {
    super(session);
    this.#purpose = purpose;
    this.waitsFor = waits ? 'key' : 'nothing';
    if (opensAtEnd) this.#scroll.first = Number.POSITIVE_INFINITY;
  }

  get question(): string {
    const { first, last } = this.#scroll;
    if (last === 0) return `Press Enter ${this.#purpose}.`;
    return first < last ? `Down for more, Enter ${this.#purpose}.` : `Up for more, Enter ${this.#purpose}.`;
  }

  screen(frame: Frame): string[] {
    const room = Math.max(1, frame.height - FOOT_LINES);
    const lines = this.page({ ...frame, height: room });
    const last = Math.max(0, lines.length - room);
    const first = Math.min(this.#scroll.first, last);
    this.#scroll = { first, last, room };
    return above(() => lines.slice(first), ['', this.session.style.colors.dim(this.question)], frame);
  }

  protected override *onKey({ name, text }: KeyPress): Generator<ModeEvent> {
    const { first, last, room } = this.#scroll;
    const step = { up: -1, down: 1, pageup: -room, pagedown: room }[name];
    if (step && last > 0) this.#scroll.first = clamp(first + step, 0, last);
    else if (text?.trim()) {
      // What is typed belongs to the prompt that comes next.
      yield { kind: 'retype', text };
      this.finish('typing');
    } else this.finish(name === 'escape' ? undefined : 'read');
  }
}

/** Says whether the page was read, or the person just typed on. Gives nothing on Esc. */
export function showPage(ui: Ui, page: Page, reading: Reading = {}): Promise<'read' | 'typing' | undefined> {
  return ui.run(new Reader(ui, page, reading));
}

/** On a plain terminal too it waits, or else the menu would push the page out of sight. */
export async function showPageFromMenu(ui: Ui, page: Page): Promise<void> {
  await showPage(ui, page, { purpose: 'to go back', waits: true });
}

export const CANNOT_CLEAR =
  'This terminal cannot clear its screen, so placements are not echoed, and a fleet is drawn only when you ask for it.';

/** Waits before one of two people at a screen is shown a secret. */
export function passKeyboard(ui: Ui, secret: string): ReturnType<typeof showPage> {
  const sentences = [
    ui.style.colors.bold('Pass the keyboard'),
    '',
    `Next: ${secret}.`,
    'Everyone else, look away.',
  ];
  return showPage(ui, (frame) => centredSentences(sentences, frame), {
    purpose: 'when you are ready',
    waits: true,
  });
}

export interface Asking<Answer> {
  readonly question: string;
  readonly page: Page;
  /** If this throws a `ProblemError`, that is shown and the question is asked again. */
  read(text: string): Answer;
  readonly feed?: Feed<Answer>;
}

/** What a question leaves free to its right when it is centred. */
const USUAL_ANSWER_WIDTH = 20;

/** A question below a page, answered with a line of any text. */
export class Question<Answer> extends Mode<Answer> {
  override readonly takesAnyText: boolean = true;

  constructor(
    session: Session,
    private readonly asking: Asking<Answer>,
  ) {
    super(session, asking.feed);
  }

  get question(): string {
    return this.asking.question;
  }

  page(frame: Frame): readonly string[] {
    return this.asking.page(frame);
  }

  screen(frame: Frame): string[] {
    const width = Math.min(frame.width, widthOf(this.question) + 4 + USUAL_ANSWER_WIDTH);
    const toRightEdge = (frame.width + width + 1) >> 1;
    const prompt = promptLine(this.question, this.line, toRightEdge, this.session.style.colors);
    return above(this.asking.page, prompt, frame, width);
  }

  override entersPaste(lines: readonly string[]): boolean {
    return lines.length === 1;
  }

  // biome-ignore lint/correctness/useYield: an answer needs nothing of the driver
  protected override *onLine({ text }: Line): Generator<ModeEvent> {
    this.finish(this.asking.read(text));
  }
}

/** Gives nothing on Esc. */
export function ask<Answer>(ui: Ui, asking: Asking<Answer>): Promise<Answer | undefined> {
  return ui.run(new Question(ui, asking));
}

/** Anything but yes is no. Without a page, the question stands below the shell's own lines. */
export async function confirm(ui: Ui, message: string, page?: Page): Promise<boolean> {
  const question = `${message} (y/N)`;
  const answer = await (page ? ask(ui, { question, page, read: String }) : ui.askInline(question));
  return parseReply(answer ?? '') === true;
}

/** For a mode that shows a page, and then goes on. */
export function openPage(page: Page): TerminalEvent {
  return { kind: 'open', flow: (ui) => showPage(ui, page) };
}

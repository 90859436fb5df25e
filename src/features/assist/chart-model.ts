import type { Size } from '../../engine/grid.ts';
import { refusalOf } from '../../engine/problem.ts';
import type { Answer } from '../../engine/view.ts';
import type { Message } from '../../loop.ts';
import { isGameLine } from '../../notation/script/statement.ts';
import { contentOf, type Line } from '../../notation/text.ts';
import { keywordOf } from '../../notation/vocabulary.ts';
import { choose } from '../../ui/menu.ts';
import { type Frame, Mode, type ModeEvent, notices, type Session, type Ui } from '../../ui/mode.ts';
import { helpPage, openPage, textPage } from '../../ui/page.ts';
import { type Key, type KeyPress, Pointer, type TypedLine } from '../../ui/typing.ts';
import { fittedSea } from '../../view/screen/sea.ts';
import { parseAssistLine } from './lines.ts';
import type { Assistant } from './model.ts';
import { drawChart, transcribeAssist } from './view.ts';
import * as words from './words.ts';

/** What is left of `miss` and `sunk` when someone types on after the key that has already answered. */
const REST_OF_ANSWER = /^(iss(ed)?|unk)$/;

/** The words that work at the question which ship it was, besides `undo`. */
const REQUESTS = ['help', 'status', 'heat', 'hint', 'quit'] as const;

type Reply = Answer | 'undo' | (typeof REQUESTS)[number];

/** The assistant at a prompt: its chart, with a crosshair on the cell that the next answer is for. */
export class ChartMode extends Mode<void> {
  override readonly takesClicks = true;
  readonly #pointer: Pointer;

  constructor(
    session: Session,
    private readonly assistant: Assistant,
    /** If not, the first answer makes the file, so that a mere look leaves no empty game in History. */
    private readonly savesAtOnce: boolean,
  ) {
    super(session);
    this.#pointer = new Pointer(this.#size, session.preferences.letteredRows);
  }

  override get line(): TypedLine {
    return this.#pointer.line;
  }

  get question(): string {
    return words.question(this.assistant.view.rules, this.assistant.target, false);
  }

  screen(frame: Frame): readonly string[] {
    const { assistant, line } = this;
    const target = assistant.target && (this.#pointer.leadingCell ?? assistant.target);
    const keys = target ? words.keysForAnswers(assistant.view.rules) : words.FINISHED;
    const scene = { assistant, target, line, keys };
    this.#pointer.picture = drawChart(scene, frame, this.session.style, this.#pointer.picture?.viewport);
    return this.#pointer.picture.lines;
  }

  /** A plain terminal gets the transcript, which has the chart in it. */
  page(): readonly string[] {
    return [];
  }

  override entersPaste(lines: readonly string[]): boolean {
    const isKnown = (text: string): boolean =>
      !refusalOf(() => parseAssistLine({ text, number: 1 }, this.assistant.view.rules));
    return lines.every((text) => isKnown(text) || isGameLine(text, this.#size, {}));
  }

  protected override *onStart(): Generator<ModeEvent> {
    for (const event of this.#relay({ kind: 'start' }))
      if (this.savesAtOnce || event.kind !== 'save') yield event;
  }

  protected override onLeave(): Generator<ModeEvent> {
    return this.#relay({ kind: 'leave', hasFailed: false });
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    const { assistant } = this;
    if (contentOf(line) === '') {
      if (!assistant.target) return this.finish();
      return yield { kind: 'notice', text: words.askForAnswer(assistant.view.rules, assistant.target) };
    }
    yield { kind: 'dismiss' };
    yield* this.#relay({ kind: 'line', line });
    if (assistant.doubt) yield* this.#settle(assistant.doubt);
  }

  /** Asks which ship it was. After a request, such as `help`, it asks again. */
  *#settle(doubt: readonly Answer[]): Generator<ModeEvent> {
    const enter = (text: string): Generator<ModeEvent> =>
      this.#relay({ kind: 'line', line: { text, number: 1 } });
    for (;;) {
      let reply: Reply | undefined;
      yield { kind: 'open', flow: async (ui) => (reply = await this.#askWhichShip(ui, doubt)) };
      if (!reply || reply === 'undo') return yield { kind: 'notice', text: words.answerTakenBack(doubt[0]!) };
      if (reply === 'quit') return yield { kind: 'quit' };
      if (typeof reply !== 'string') return yield* enter(words.describeShot(reply));
      yield* enter(reply);
    }
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    const { assistant, line } = this;
    const aim = assistant.target && this.#pointer.aimFor(key, assistant.target);
    const answer = this.#answerOf(key);
    assistant.aim = aim ?? assistant.aim;
    if (answer) yield { kind: 'enter', text: answer };
    else if (key.name === 'enter' && (aim || REST_OF_ANSWER.test(line.text))) line.submit();
    else if (!aim) yield* super.onKey(key);
  }

  *#relay(message: Message): Generator<ModeEvent> {
    const { session, assistant } = this;
    const { style } = session;
    for (const event of assistant.update(message)) {
      if (event.kind === 'save' || event.kind === 'accepted') yield event;
      // A doubt is no fault at a prompt: the person is asked.
      else if (event.kind === 'refused') yield* assistant.doubt ? [] : [event];
      else if (!style.canPoint)
        yield { kind: 'transcript', lines: transcribeAssist(event, style.format, style) };
      else if (event.kind === 'undo') yield* notices(words.assistSentences(event));
      else if (event.kind === 'status') yield openPage(textPage(words.assistSentences(event)));
      else if (event.kind === 'help') yield openPage(helpPage(session, event.words!));
    }
  }

  #askWhichShip(ui: Ui, answers: readonly Answer[]): Promise<Reply | undefined> {
    const sea = { view: this.assistant.view, aim: answers[0]!.cell };
    return choose<Reply>(ui, {
      message: words.whichShip(answers[0]!),
      choices: [
        ...answers.map((answer) => ({
          name: words.describeShip(answer),
          alias: answer.name?.toLowerCase(),
          value: answer,
        })),
        { name: words.UNDO_THE_ANSWER, value: 'undo' },
      ],
      otherAnswer: (line) => REQUESTS.find((request) => request === keywordOf(line)),
      page: (frame) => (ui.style.canPoint ? fittedSea(sea, frame, ui.style) : []),
    });
  }

  /** A key answers by itself unless it may begin a line that is typed ahead. */
  #answerOf(key: KeyPress): string | undefined {
    const answerOfKey = ({ text = '' }: Key): string | undefined =>
      words.answerOfKey(this.assistant.view.rules, text);
    const standsAlone = this.assistant.target && this.line.text === '' && key.waiting.every(answerOfKey);
    return standsAlone ? answerOfKey(key) : undefined;
  }

  get #size(): Size {
    return this.assistant.view.rules.size;
  }
}

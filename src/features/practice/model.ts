import { cellName } from '../../engine/grid.ts';
import { assertUntried } from '../../engine/view.ts';
import { parseCell } from '../../notation/cell.ts';
import type { Line } from '../../notation/text.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';
import { type Frame, Mode, type ModeEvent, type Session } from '../../ui/mode.ts';
import type { KeyPress, TypedLine } from '../../ui/typing.ts';
import { promptLine } from '../../view/screen/bars.ts';
import { Crosshair } from '../play/crosshair.ts';
import { attemptAt, type Exercise, type JudgedShot, type Lesson } from './exercise-model.ts';
import { drawPractice, renderPractice } from './view.ts';
import * as words from './words.ts';

/** For each exercise, the person picks a shot, is shown the chances, and goes on with Enter. */
export class PracticeMode extends Mode<void> {
  override readonly takesClicks = true;
  /** One for each exercise that has been answered. */
  readonly #attempts: JudgedShot[] = [];
  #current = 0;
  #crosshair: Crosshair;

  constructor(
    session: Session,
    private readonly exercises: readonly Exercise[],
  ) {
    super(session);
    this.#crosshair = this.#newCrosshair();
  }

  override get line(): TypedLine {
    return this.#crosshair.line;
  }

  get question(): string {
    if (!this.#attempt) return words.YOUR_SHOT;
    return this.#isLast ? words.ENTER_TO_END : words.ENTER_FOR_NEXT;
  }

  screen(frame: Frame): readonly string[] {
    const crosshair = this.#crosshair;
    const prompt = (width: number): string[] =>
      promptLine(this.question, this.line, width, this.session.style.colors);
    const scene = { ...this.#lesson, aim: crosshair.cell, prompt };
    crosshair.picture = drawPractice(scene, frame, this.session.style, crosshair.picture?.viewport);
    return crosshair.picture.lines;
  }

  page(): readonly string[] {
    return renderPractice(this.#lesson, this.session.style);
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    if (this.#attempt || key.name === 'escape') return yield* super.onKey(key);
    const text = this.#crosshair.press(key);
    // With nothing typed, Enter fires at the cell that is lit.
    if (text !== undefined) yield { kind: 'enter', text: text.trim() || cellName(this.#crosshair.cell) };
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    const text = line.text.trim();
    if (parseKeyword(text) === 'help') return yield { kind: 'notice', text: words.HELP };
    if (this.#attempt) return yield* this.#goOn();
    if (!text) return yield { kind: 'notice', text: words.HELP };
    const { view } = this.#lesson.exercise;
    const cell = parseCell(text);
    assertUntried(view, cell);
    this.#attempts.push(attemptAt(view, cell));
  }

  *#goOn(): Generator<ModeEvent> {
    if (this.#isLast) {
      yield { kind: 'notice', text: words.describeScore(this.#attempts) };
      return this.finish();
    }
    this.#current++;
    this.#crosshair = this.#newCrosshair();
  }

  #newCrosshair(): Crosshair {
    return new Crosshair(this.#lesson.exercise.view.rules.size, this.session.preferences.letteredRows);
  }

  get #lesson(): Lesson {
    const [place, { length }] = [this.#current, this.exercises];
    return { exercise: this.exercises[place]!, attempt: this.#attempt, number: place + 1, count: length };
  }

  get #attempt(): JudgedShot | undefined {
    return this.#attempts[this.#current];
  }

  get #isLast(): boolean {
    return this.#current === this.exercises.length - 1;
  }
}

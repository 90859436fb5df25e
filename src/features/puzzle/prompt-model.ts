import { type Cell, cellName } from '../../engine/grid.ts';
import type { Message } from '../../loop.ts';
import type { Line } from '../../notation/text.ts';
import { type Frame, Mode, type ModeEvent, notices, type Session } from '../../ui/mode.ts';
import { helpPage, openPage, textPage } from '../../ui/page.ts';
import { type KeyPress, Pointer, type TypedLine } from '../../ui/typing.ts';
import { lineLabel } from './logic/puzzle.ts';
import type { PuzzleEvent, Solving } from './model.ts';
import { totalAt } from './totals-view.ts';
import { transcribePuzzle } from './transcript.ts';
import { chainPage, drawPuzzle } from './view.ts';
import * as words from './words.ts';

/** None is a letter or a digit, which may begin a cell or a word. */
const WORD_KEYS: Readonly<Record<string, string>> = { '=': 'fill', '-': 'undo', '?': 'hint', '!': 'check' };
const NEXT_PENCIL = { clear: 'ship', ship: 'water', water: 'clear' } as const;

/** A puzzle at a prompt. On the full screen, a key or a click enters a line for the cell under the crosshair. */
export class PuzzleMode extends Mode<void> {
  override readonly takesClicks = true;
  readonly #pointer: Pointer;
  #aim: Cell = { column: 0, row: 0 };

  constructor(
    session: Session,
    private readonly solving: Solving,
  ) {
    super(session);
    this.#pointer = new Pointer(solving.paper.puzzle.size, session.preferences.letteredRows);
  }

  override get line(): TypedLine {
    return this.#pointer.line;
  }

  get question(): string {
    return words.QUESTION.plain;
  }

  screen(frame: Frame): readonly string[] {
    const scene = { solving: this.solving, aim: this.#pointer.leadingCell ?? this.#aim, line: this.line };
    this.#pointer.picture = drawPuzzle(scene, frame, this.session.style, this.#pointer.picture?.viewport);
    return this.#pointer.picture.lines;
  }

  /** A plain terminal gets the transcript, which has the grid in it. */
  page(): readonly string[] {
    return [];
  }

  protected override onStart(): Generator<ModeEvent> {
    return this.#relay({ kind: 'start' });
  }

  protected override onLeave(): Generator<ModeEvent> {
    return this.#relay({ kind: 'leave', hasFailed: false });
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    if (this.solving.isSolved) return this.finish();
    yield { kind: 'dismiss' };
    yield* this.#relay({ kind: 'line', line });
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    if (this.solving.isSolved) return yield* super.onKey(key);
    const aim = this.#pointer.aimFor(key, this.#aim);
    this.#aim = aim ?? this.#aim;
    const text = this.#lineFor(key, aim);
    if (text) yield { kind: 'enter', text };
    else if (!aim) yield* super.onKey(key);
    else if (key.name === 'enter') this.line.submit();
  }

  /** The line that a key or a click stands for, if any. */
  #lineFor({ name, text = '', at }: KeyPress, pointed: Cell | undefined): string | undefined {
    const mark = this.solving.paper.markOf(this.#aim) ?? 'clear';
    const cell = cellName(this.#aim);
    const { picture } = this.#pointer;
    const total = at && picture && totalAt(picture, at);
    if (total) return `fill ${lineLabel(total)}`;
    if (at) return pointed && `${cell} ${NEXT_PENCIL[mark]}`;
    if (this.line.text) return undefined;
    if (name === 'enter') return `${cell} ${NEXT_PENCIL[mark]}`;
    if (name === 'tab') return 'apply';
    if (name === 'delete') return `${cell} clear`;
    return text === ' ' ? `${cell} ${mark === 'water' ? 'clear' : 'water'}` : WORD_KEYS[text];
  }

  *#relay(message: Message): Generator<ModeEvent> {
    const { solving } = this;
    const { style } = this.session;
    for (const event of solving.update(message)) {
      if (event.kind === 'save' || event.kind === 'accepted' || event.kind === 'refused') yield event;
      else if (style.canPoint) yield* message.kind === 'leave' ? [] : this.#show(event);
      else yield { kind: 'transcript', lines: transcribePuzzle(event, solving, style.format, style) };
    }
    // The full screen stays, to show the whole fleet.
    if (solving.isSolved && !style.canPoint) this.finish();
  }

  /** What the picture does not show by itself. */
  #show(event: PuzzleEvent): ModeEvent[] {
    const { session, solving } = this;
    const sentences = (): string[] => words.puzzleSentences(event, solving, session.style.letteredRows);
    switch (event.kind) {
      case 'start':
        return solving.isSolved ? [] : notices([words.RULES]);
      case 'help':
        return [openPage(helpPage(session, words.HELP))];
      case 'status':
        return [openPage(textPage(sentences()))];
      case 'hint':
        return event.shows === 'chain'
          ? [openPage(chainPage(solving.paper, sentences(), session.style))]
          : [];
      case 'check':
        return notices(sentences());
      case 'end':
        return [...notices(sentences().map(session.style.colors.bold)), { kind: 'bell' }];
      default:
        return [];
    }
  }
}

import type { Key } from '../../drivers/keys.ts';
import { type Cell, cellIndex, offBoard } from '../../engine/grid.ts';
import { shotsOf } from '../../engine/move.ts';
import { cellAlone } from '../../features/assist/words.ts';
import type { Controls, Screen } from '../../io/terminal/screen.ts';
import { drawChart } from '../../render/screen/chart.ts';
import type { Assistant } from '../../session/assist/assistant.ts';
import { isSideways, Pointer } from '../../ui/pointer.ts';
import type { TypedLine } from '../../ui/typed-line.ts';
import type { Space } from '../../view/screen/layout.ts';
import { fittedSea } from '../../view/screen/sea.ts';
import { styleOf, type Ui } from '../ui.ts';

/** A hit is `x`, its mark, since `h` also begins `H7` and `help`. */
const ANSWER_KEYS: Readonly<Record<string, string>> = { m: 'miss', x: 'hit', s: 'sunk' };

/** What is left of `miss` and `sunk` when someone types on after the key that has already answered. */
const REST_OF_ANSWER = /^(iss|unk)$/;

/** The chart, with a crosshair on the cell that the next answer is for. It gives a line for the assistant. */
export class ChartScreen implements Screen<string> {
  readonly #pointer: Pointer;
  /** The player's own choice, in place of the call. */
  #aim?: Cell;
  notices: readonly string[] = [];

  constructor(
    private readonly ui: Ui,
    private readonly assistant: Assistant,
  ) {
    this.#pointer = new Pointer(assistant.view.rules.size, ui.preferences.letteredRows);
  }

  get line(): TypedLine {
    return this.#pointer.line;
  }

  get mouse(): boolean {
    return this.ui.preferences.mouse;
  }

  /** The cell that a bare answer is for. */
  get target(): Cell | undefined {
    return this.#aim ?? this.assistant.calls[0];
  }

  followCall(): void {
    this.#aim = undefined;
  }

  view(space: Space): readonly string[] {
    const { record, calls, chances } = this.assistant;
    const { target, line, notices } = this;
    const scene = {
      record,
      calls,
      target,
      chances: target && chances,
      chance: target && chances[cellIndex(record.game.rules.size, target)],
      latest: record.game.moves.slice(-1).flatMap(shotsOf),
      notices,
      line,
    };
    const pointer = this.#pointer;
    pointer.picture = drawChart(scene, space, styleOf(this.ui), pointer.picture?.viewport);
    return pointer.picture.lines;
  }

  /** The chart alone, to stand above a question. */
  page(space: Space): readonly string[] {
    return fittedSea({ view: this.assistant.view, aim: this.target }, space, styleOf(this.ui));
  }

  onKey(key: Key, { done, edit }: Controls<string>): void {
    const { line, target } = this;
    const pointed =
      target && !(line.text && isSideways(key)) ? this.#pointer.cellFor(key, target) : undefined;
    const answer = this.#answerOf(key);
    if (answer) done(answer);
    else if (pointed) this.#aim = pointed;
    else if (key.name === 'enter') this.#enter(line.submit(), done);
    else if (key.name !== 'escape') edit();
    else if (line.text) line.set('');
    else done('quit');
  }

  /** A key answers by itself unless it may begin a line: one that is pasted, or a cell of a wide grid. */
  #answerOf(key: Key): string | undefined {
    const answerOf = ({ text = '' }: Key): string | undefined =>
      this.#cellOnGrid(`${text}1`) ? undefined : ANSWER_KEYS[text.toLowerCase()];
    const standsAlone = this.target && this.line.text === '' && this.ui.terminal.keysWaiting.every(answerOf);
    return standsAlone ? answerOf(key) : undefined;
  }

  #enter(text: string, done: (line: string) => void): void {
    const cell = this.target && this.#cellOnGrid(text);
    if (cell) this.#aim = cell;
    else if (!REST_OF_ANSWER.test(text)) done(text);
  }

  #cellOnGrid(text: string): Cell | undefined {
    const cell = cellAlone(text);
    return cell && !offBoard(this.assistant.view.rules.size, cell) ? cell : undefined;
  }
}

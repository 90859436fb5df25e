import type { Key } from '../../drivers/keys.ts';
import { cellName, sameCell } from '../../engine/grid.ts';
import { Chart } from '../../engine/view.ts';
import { Ghost } from '../../features/placing/ghost.ts';
import type { Placement } from '../../game/placement.ts';
import type { Controls, Screen } from '../../io/terminal/screen.ts';
import type { Keyword } from '../../notation/vocabulary.ts';
import { isSideways, LONGEST_FOLLOWED, Pointer } from '../../ui/pointer.ts';
import type { TypedLine } from '../../ui/typed-line.ts';
import { PLACING_KEYS, PLACING_WORDS, renderHelp } from '../../view/help.ts';
import { type KeyHint, promptLine } from '../../view/screen/bars.ts';
import { drawFleetScene } from '../../view/screen/fleet.ts';
import type { Space } from '../../view/screen/layout.ts';
import { showPage } from '../show-page.ts';
import { complaint, styleOf, type Ui } from '../ui.ts';
import { type Entry, type PlacingPrompt, questionFor } from './placing-prompt.ts';

const KEYS: readonly KeyHint[] = [
  ['Arrows', 'move'],
  ['Space', 'turn'],
  ['Enter', 'place'],
  ['Tab', 'lift'],
  ['R', 'random'],
  ['?', 'help'],
  ['Esc', 'back'],
];
const KEYS_WHEN_COMPLETE: readonly KeyHint[] = [
  ['Enter', 'finish'],
  ['Arrows', 'point'],
  ['Tab', 'lift'],
  ['?', 'help'],
  ['Esc', 'back'],
];

/** The placing screen's state and keys. Every key ends in a line that could have been typed. */
export class PlacingScreen implements PlacingPrompt, Screen<Entry> {
  readonly mouse: boolean;
  readonly #pointer: Pointer;
  readonly #ghost: Ghost;
  #notices: readonly string[] = [];
  #shipsBefore: Placement['ships'];

  constructor(
    private readonly ui: Ui,
    private readonly placement: Placement,
    private readonly heading: string,
  ) {
    const { letteredRows, mouse } = ui.preferences;
    this.mouse = mouse;
    this.#pointer = new Pointer(placement.rules.size, letteredRows);
    this.#ghost = new Ghost(placement, letteredRows);
    this.#shipsBefore = placement.ships;
    this.#ghost.findRoom();
  }

  get line(): TypedLine {
    return this.#pointer.line;
  }

  /** The ghost takes the place of a ship that the last line lifted, and moves off one that it placed. */
  async ask(notices: readonly string[], request?: Keyword): Promise<Entry> {
    if (request === 'help')
      await showPage(this.ui, ({ width }) =>
        renderHelp([...PLACING_KEYS, ...PLACING_WORDS], width, this.ui.terminal.colors.bold),
      );
    const { ships } = this.placement;
    const lifted = this.#shipsBefore.find((ship) => !ships.includes(ship));
    if (lifted) {
      this.#ghost.become(lifted);
      this.#pointer.propose(this.#ghost.line);
    } else if (ships !== this.#shipsBefore) this.#ghost.findRoom();
    this.#shipsBefore = ships;
    this.#notices = notices;
    return (await this.ui.terminal.run(this))!;
  }

  view(space: Space): readonly string[] {
    const { rules, ships } = this.placement;
    const { ship, start, refusal } = this.#ghost;
    const style = styleOf(this.ui);
    const pointed = ship ? { ghost: { ship, isRefused: refusal !== undefined } } : { aim: start };
    const question = questionFor(this.placement, this.#ghost.length);
    const scene = {
      heading: this.heading,
      sign: `${ships.length} of ${rules.fleet.length} placed`,
      sea: { view: new Chart(rules), ships, own: true, ...pointed },
      notices: this.#notices.length === 0 && refusal ? [complaint(this.ui, refusal)] : this.#notices,
      noticeLines: 2,
      keys: ship ? KEYS : KEYS_WHEN_COMPLETE,
      prompt: (width: number): string[] => promptLine(question, this.line, width, style.colors),
    };
    this.#pointer.picture = drawFleetScene(scene, space, style, this.#pointer.picture?.viewport);
    return this.#pointer.picture.lines;
  }

  onKey(key: Key, { done, edit }: Controls<Entry>): void {
    const [pointer, ghost, { line }] = [this.#pointer, this.#ghost, this];
    const { isTyped } = pointer;
    const cell = isTyped && isSideways(key) ? undefined : pointer.cellFor(key, ghost.start);
    const isSecondClick = key.at && cell && sameCell(cell, ghost.start) && line.text === ghost.line;
    this.#notices = [];
    if (key.name === 'escape') line.text ? line.set('') : done({ text: 'quit' });
    else if (key.name === 'enter' && !line.text && ghost.ship)
      this.#propose(['Enter again places it there.']);
    else if (key.name === 'enter' || (isSecondClick && line.text))
      done({ text: line.submit(), isPointed: !isTyped });
    else if (key.name === 'tab' && !isTyped) this.#lift(done);
    else if (key.text === ' ' && !isTyped) {
      ghost.turn();
      this.#propose();
    } else if (cell) {
      ghost.start = cell;
      if (key.at && ghost.shipBelow) this.#lift(done);
      else this.#propose();
    } else {
      pointer.type(key, edit);
      if (pointer.isTyped && line.text.length <= LONGEST_FOLLOWED) ghost.follow(line.text);
    }
  }

  #propose(notices: readonly string[] = []): void {
    this.#pointer.propose(this.#ghost.line);
    this.#notices = notices;
  }

  #lift(done: (entry: Entry) => void): void {
    const ship = this.#ghost.shipToLift;
    if (ship) done({ text: `lift ${cellName(ship.from)}`, isPointed: true });
  }
}

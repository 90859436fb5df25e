import { cellName, sameCell } from '../../engine/grid.ts';
import { ProblemError, refusalOf } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Placement } from '../../game/placement.ts';
import { isGameLine } from '../../notation/script/statement.ts';
import { parseShip } from '../../notation/ship.ts';
import { contentOf, type Line } from '../../notation/text.ts';
import { type Keyword, keywordOf } from '../../notation/vocabulary.ts';
import { type Frame, Mode, type ModeEvent, plainFrame, type Session, type Ui } from '../../ui/mode.ts';
import { helpPage, openPage } from '../../ui/page.ts';
import { isSideways, type KeyPress, LONGEST_FOLLOWED, Pointer, type TypedLine } from '../../ui/typing.ts';
import { renderHelp } from '../../view/help.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import { forScript, Ghost } from './ghost.ts';
import { drawPlacing, fleetPage } from './view.ts';
import * as words from './words.ts';

export interface HandOptions {
  readonly heading: string;
  /** Whether an opponent shares the screen. */
  readonly secret: boolean;
  /** Whether `random` ends the placing at once, because the caller goes on to show the fleet. */
  readonly endsOnRoll?: boolean;
  /** Is offered each line, and says whether it took it as a setting. */
  takesSetting?(line: Line): boolean;
}

/** The fleet is complete, or a setting has changed the game. */
type Placed = 'placed' | 'changed';

/** Placing a fleet by hand. Every key ends in a line that could have been typed. */
class Placing extends Mode<Placed> {
  override readonly takesClicks = true;
  /** Nothing of a secret fleet is shown unasked where the screen cannot be cleared of it. */
  override readonly hidesTyping: boolean;
  readonly #pointer: Pointer;
  readonly #ghost: Ghost;
  #isFirst = true;
  /** Whether the line that is being entered was made by pointing. */
  #isPointed = false;
  /** Whether an arrow or a click has pointed at the sea since the latest line. */
  #isPointing = false;
  /** While a rolled fleet is on show: how many ships were there before the roll. Rolling again keeps those. */
  #shipsBeforeRoll?: number;

  constructor(
    session: Session,
    private readonly placement: Placement,
    private readonly options: HandOptions,
  ) {
    super(session);
    const { letteredRows } = session.preferences;
    this.hidesTyping = options.secret && !session.canClear;
    this.#pointer = new Pointer(placement.rules.size, letteredRows);
    this.#ghost = new Ghost(placement, letteredRows);
    this.#ghost.findRoom();
  }

  override get line(): TypedLine {
    return this.#pointer.line;
  }

  get question(): string {
    return words.questionFor(this.placement, this.placement.missing[0], this.#isRolled);
  }

  get #isRolled(): boolean {
    return this.#shipsBeforeRoll !== undefined;
  }

  screen(frame: Frame): readonly string[] {
    const scene = {
      heading: this.options.heading,
      placement: this.placement,
      ghost: this.#ghost,
      line: this.line,
      isRolled: this.#isRolled,
      isPointing: this.#isPointing,
    };
    this.#pointer.picture = drawPlacing(scene, frame, this.session.style, this.#pointer.picture?.viewport);
    return this.#pointer.picture.lines;
  }

  page(frame: Frame): readonly string[] {
    const { placement, options } = this;
    const below = [
      words.stillToPlace(placement),
      ...(this.#isFirst ? renderHelp(words.COMMANDS, frame.width) : []),
    ];
    if (!this.hidesTyping) return fleetPage(this.session.style, options.heading, placement, below)(frame);
    return paragraphs(
      [...(this.#isFirst ? [options.heading, words.FLEET_IS_UNSEEN] : []), ...below],
      frame.width,
    );
  }

  /** A whole script may be pasted, but no line of prose: it would be played when the game begins. */
  override entersPaste(lines: readonly string[]): boolean {
    const { size, fleet } = this.placement.rules;
    const numbering = { ...this.session.reading, size };
    const isShip = (text: string): boolean =>
      !refusalOf(() => parseShip(contentOf({ text, number: 1 }), fleet, numbering));
    return lines.every(
      (text) => isGameLine(text, size, numbering) || isShip(text) || /^\s*lift\b/i.test(text),
    );
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    const { session, placement, options } = this;
    const keyword = keywordOf(line);
    this.#isFirst = false;
    this.#isPointing = false;
    if (keyword === 'help') {
      yield openPage(helpPage(session, words.help(session.style)));
    } else if (keyword === 'fleet') {
      const page = fleetPage(session.style, options.heading, placement, [words.stillToPlace(placement)]);
      yield { kind: 'print', lines: page(plainFrame(session)) };
    } else if (contentOf(line) !== '') yield* this.#enter(line, keyword);
    else if (placement.isComplete) this.finish('placed');
    else yield { kind: 'notice', text: words.TYPE_A_SHIP };
  }

  *#enter(line: Line, keyword: Keyword | undefined): Generator<ModeEvent> {
    const { session, placement } = this;
    const isRoll = keyword === 'randomize';
    if (isRoll) placement.keepFirst(this.#shipsBeforeRoll ?? placement.ships.length);
    const before = placement.ships;
    try {
      if (this.options.takesSetting?.(line)) return this.finish('changed');
      const text = forScript(line.text, session.preferences.letteredRows);
      placement.enter({ ...line, text }, session.random, session.reading);
    } catch (error) {
      const reason = this.hidesTyping && error instanceof ProblemError && words.DISCREET_REASONS[error.code];
      if (!reason) throw error;
      return yield { kind: 'notice', text: reason };
    }
    this.#shipsBeforeRoll = isRoll && placement.ships.length > before.length ? before.length : undefined;
    // Someone who points or rolls gets to look the fleet over, and to change it. A pasted script goes on.
    const looksOver = isRoll ? !this.options.endsOnRoll && !session.hasTextAhead : this.#isPointed;
    if (placement.isComplete && !looksOver) this.finish('placed');
    else if (session.style.canPoint) this.#moveGhost(before);
  }

  /** The ghost takes the place of a ship that was lifted, and moves off one that was placed. */
  #moveGhost(before: readonly Ship[]): void {
    const lifted = before.find((ship) => !this.placement.ships.includes(ship));
    if (lifted) {
      this.#ghost.become(lifted);
      this.#propose();
    } else this.#ghost.findRoom();
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    const [pointer, ghost, { line }] = [this.#pointer, this.#ghost, this];
    const { isTyped } = pointer;
    const cell = isTyped && isSideways(key) ? undefined : pointer.cellFor(key, ghost.start);
    const isSecondClick = key.at && cell && sameCell(cell, ghost.start) && line.text === ghost.line;
    this.#isPointed = !isTyped;
    yield { kind: 'dismiss' };
    if (key.name === 'escape') yield* super.onKey(key);
    else if (key.name === 'enter' || (isSecondClick && line.text)) {
      // Enter alone places the ghost, but a blank line in a pasted script places nothing.
      if (!line.text && ghost.ship && !this.session.hasTextAhead) this.#propose();
      yield { kind: 'enter', text: line.submit() };
    } else if (key.name === 'tab' && !isTyped) yield* this.#lift();
    else if (key.text === ' ' && !isTyped) {
      ghost.turn();
      this.#propose();
    } else if (cell) {
      ghost.start = cell;
      this.#isPointing = true;
      if (key.at && ghost.shipBelow) yield* this.#lift();
      else this.#propose();
    } else {
      pointer.type(key);
      if (pointer.isTyped && line.text.length <= LONGEST_FOLLOWED) ghost.follow(line.text);
    }
  }

  #propose(): void {
    this.#pointer.propose(this.#ghost.line);
  }

  *#lift(): Generator<ModeEvent> {
    const ship = this.#ghost.shipToLift;
    if (ship) yield { kind: 'enter', text: `lift ${cellName(ship.from)}` };
  }
}

/** Asks for ships until the fleet is complete, or a setting has changed the game. Gives nothing if the person leaves. */
export async function placeByHand(
  ui: Ui,
  placement: Placement,
  options: HandOptions,
): Promise<Placed | undefined> {
  try {
    return await ui.run(new Placing(ui, placement, options));
  } finally {
    if (options.secret) ui.wipe();
  }
}

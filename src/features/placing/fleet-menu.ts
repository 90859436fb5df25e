// Getting a fleet by hand, at random or from a file.

import { randomLayout } from '../../engine/layouts/random-layout.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { fitBoards } from '../../game/boards.ts';
import { Placement } from '../../game/placement.ts';
import { type Board, formatForPath, writeBoard } from '../../notation/board/write.ts';
import { printable } from '../../notation/text.ts';
import { openBoard } from '../../store/board-file.ts';
import { isFile, typedPath, writeWhole } from '../../system/files.ts';
import { type Choice, choose } from '../../ui/menu.ts';
import { complainingOf, type Page, type Ui } from '../../ui/mode.ts';
import { ask, CANNOT_CLEAR, confirm, passKeyboard } from '../../ui/page.ts';
import { placeByHand } from './model.ts';
import { fleetPage, hiddenFleetPage } from './view.ts';
import * as words from './words.ts';

export interface FleetRequest {
  readonly heading: string;
  /** Whether a second person shares the screen. The keyboard is then passed first, and the screen wiped after. */
  readonly secret: boolean;
  readonly rules: Rules;
  /** The rules that a board file may not change. */
  readonly pinned: Partial<Rules>;
  /** A fleet that was placed earlier. It stays hidden until it is asked for. */
  readonly ships?: readonly Ship[];
  /** Opens on a random fleet, so that one Enter is enough. */
  readonly rollsFirst?: boolean;
  /** The fleet of the game before, which is offered too. */
  readonly last?: readonly Ship[];
}

type Step = 'keep' | 'hand' | 'move' | 'random' | 'file' | 'save' | 'last' | 'show' | 'back';

/** Gives nothing if the person goes back. */
export async function chooseFleet(ui: Ui, request: FleetRequest): Promise<Board | undefined> {
  if (request.secret && !(await passKeyboard(ui, request.heading))) return undefined;
  try {
    return await new FleetMenu(ui, request).run();
  } finally {
    if (request.secret) ui.wipe();
  }
}

class FleetMenu {
  #board?: Board;
  /** What was done last. */
  #step?: Step;
  /** On a terminal that cannot clear, a secret fleet is drawn only on request. */
  readonly #unseen: boolean;

  constructor(
    private readonly ui: Ui,
    private readonly request: FleetRequest,
  ) {
    const { rules, ships, secret } = request;
    this.#board = ships && { rules, ships };
    this.#unseen = secret && !ui.canClear;
  }

  async run(): Promise<Board | undefined> {
    if (this.request.rollsFirst) await this.#take('random');
    if (this.#unseen) this.ui.notify(CANNOT_CLEAR);
    // The highlight starts on "Keep it", and stays on "Roll again" once that has been chosen.
    for (let initial: Step | undefined; ; ) {
      const message = this.#board ? words.THIS_FLEET : words.PLACE_THE_SHIPS;
      const step: Step =
        (await choose(this.ui, { message, choices: this.#choices, page: this.#page, initial })) ?? 'back';
      if (step === 'back') return undefined;
      if (step === 'keep') return this.#board;
      initial = step === 'random' && this.#step === 'random' ? step : undefined;
      await complainingOf(this.ui, () => this.#take(step));
    }
  }

  async #take(step: Step): Promise<void> {
    const { rules, last } = this.request;
    if (step === 'random') this.#board = { rules, ships: randomLayout(rules, this.ui.random) };
    else if (step === 'last') this.#board = { rules, ships: last! };
    else if (step === 'file') await this.#load();
    else if (step === 'save') await this.#save(this.#board!);
    else if (step === 'hand') await this.#placeFrom({ rules, ships: [] });
    else if (step === 'move') await this.#placeFrom(this.#board!);
    this.#step = step;
  }

  get #isHidden(): boolean {
    return this.#unseen || this.#step === undefined;
  }

  readonly #page: Page = (frame) => {
    const { heading, rules } = this.request;
    const { style } = this.ui;
    const board = this.#board;
    if (board && (this.#step === 'show' || !this.#isHidden)) return fleetPage(style, heading, board)(frame);
    return hiddenFleetPage(style, heading, rules, board ? [words.FLEET_IS_HIDDEN] : [])(frame);
  };

  get #choices(): Choice<Step>[] {
    const entries = (...steps: Step[]): Choice<Step>[] =>
      steps.map((value) => ({ value, name: words.STEPS[value] }));
    if (!this.#board) return entries('hand', 'random', 'file', 'back');
    return [
      ...entries('keep'),
      { value: 'random', name: this.#step === 'random' ? words.STEPS.again : words.STEPS.another },
      ...entries('save', 'hand', 'file', 'move'),
      ...(this.request.last ? entries('last') : []),
      ...(this.#isHidden ? entries('show') : []),
      ...entries('back'),
    ];
  }

  async #placeFrom({ rules, ships }: Board): Promise<void> {
    const placement = new Placement(rules, ships);
    const isPlaced = await placeByHand(this.ui, placement, {
      heading: this.request.heading,
      secret: this.#unseen,
      endsOnRoll: true,
    });
    if (isPlaced) this.#board = { rules, ships: placement.ships };
  }

  async #askPath(question: string): Promise<string | undefined> {
    const answer = await ask(this.ui, {
      question,
      page: this.#page,
      read: (text) => text.trim(),
    });
    return answer && answer !== '-' ? typedPath(answer) : undefined;
  }

  async #load(): Promise<void> {
    const path = await this.#askPath(words.ASK_FILE_TO_LOAD);
    if (!path) return;
    const file = openBoard(path, this.ui.reading);
    const { rules, fleets, notes } = fitBoards([file], this.request.pinned, 'the rules of this game');
    this.#board = { rules, ships: fleets[0]! };
    this.ui.notify(...notes.map(printable));
  }

  async #save(board: Board): Promise<void> {
    const path = await this.#askPath(words.ASK_FILE_TO_SAVE);
    if (!path || (isFile(path) && !(await confirm(this.ui, words.overwrite(path), this.#page)))) return;
    writeWhole(path, writeBoard(board, formatForPath(path)));
    this.ui.notify(words.savedAs(path));
  }
}

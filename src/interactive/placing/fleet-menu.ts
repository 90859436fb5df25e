import { randomLayout } from '../../engine/layouts/random-layout.ts';
import { refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { isFile, readTextFile, writeWhole } from '../../io/files.ts';
import { formatForPath, typedPath } from '../../io/paths.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { type Board, writeBoard } from '../../notation/board/write.ts';
import { printable } from '../../notation/text.ts';
import { textPage } from '../../render/screen/layout.ts';
import { fitBoards } from '../../session/boards.ts';
import { Placement } from '../../session/placement.ts';
import { CANNOT_CLEAR, passKeyboard } from '../secrecy.ts';
import { complaints, type Ui } from '../ui.ts';
import { showFleet } from './fleet-page.ts';
import { placeByHand } from './place-by-hand.ts';

export interface FleetRequest {
  readonly heading: string;
  /** Whether a second person shares the screen. The keyboard is then passed first, and the screen wiped after. */
  readonly secret: boolean;
  readonly rules: Rules;
  /** The rules that a board file may not change. */
  readonly pinned: Partial<Rules>;
  readonly ships?: readonly Ship[];
  /** Opens on a random fleet, so that one Enter is enough. */
  readonly rollsFirst?: boolean;
}

type Step = 'keep' | 'hand' | 'move' | 'random' | 'file' | 'save' | 'show' | 'back';

/** Gets a fleet by hand, at random or from a file. Gives nothing if the person goes back. */
export async function chooseFleet(ui: Ui, request: FleetRequest): Promise<Board | undefined> {
  if (request.secret && (await passKeyboard(ui, request.heading)) === 'back') return undefined;
  try {
    return await new FleetMenu(ui, request).run();
  } finally {
    if (request.secret) ui.terminal.wipe();
  }
}

class FleetMenu {
  #board?: Board;
  #notices: string[] = [];
  #step?: Step;
  /** On a terminal that cannot clear, a secret fleet is drawn only on request. */
  readonly #unseen: boolean;

  constructor(
    private readonly ui: Ui,
    private readonly request: FleetRequest,
  ) {
    const { rules, ships, secret } = request;
    this.#board = ships && { rules, ships };
    if (request.rollsFirst) {
      this.#board = { rules, ships: randomLayout(rules, ui.random) };
      this.#step = 'random';
    }
    this.#unseen = secret && !ui.terminal.canClear;
    if (this.#unseen) this.#notices.push(CANNOT_CLEAR);
  }

  async run(): Promise<Board | undefined> {
    const { rules, heading } = this.request;
    for (let rolls = 0; ; ) {
      this.#draw();
      const question = this.#board ? 'This fleet' : 'Place the ships';
      const isRolling = this.#step === 'random' && rolls++ > 0;
      this.#step =
        (await this.ui.terminal.choose(question, this.#choices(), {
          initial: isRolling ? 'random' : undefined,
        })) ?? 'back';
      if (this.#step === 'back') return undefined;
      if (this.#step === 'keep') return this.#board;
      if (this.#step === 'random') this.#board = { rules, ships: randomLayout(rules, this.ui.random) };
      if (this.#step === 'file') await this.#load();
      if (this.#step === 'save') await this.#save(this.#board!);
      if (this.#step === 'hand' || this.#step === 'move') {
        const start = this.#step === 'move' ? this.#board! : { rules, ships: [] };
        const placement = new Placement(start.rules, start.ships);
        const outcome = await placeByHand(this.ui, placement, { heading, secret: this.#unseen });
        if (outcome === 'placed') this.#board = { rules: placement.rules, ships: placement.ships };
      }
    }
  }

  #draw(): void {
    const { terminal } = this.ui;
    const { heading, rules } = this.request;
    const notices = this.#notices.splice(0);
    // A fleet placed earlier is not shown to whoever opens its entry.
    const isShown = this.#step === 'show' || (this.#step !== undefined && !this.#unseen);
    if (this.#board && isShown) showFleet(this.ui, heading, this.#board, notices);
    else if (terminal.redraws) {
      const state = this.#board ? ['The fleet is placed, and hidden.'] : [];
      showFleet(this.ui, heading, { rules, ships: [] }, [...state, ...notices]);
    } else terminal.page(textPage([terminal.colors.bold(heading), ...notices]));
  }

  #choices(): Choice<Step>[] {
    const sources: Choice<Step>[] = [
      { name: 'By hand', value: 'hand' },
      { name: 'At random', value: 'random' },
      { name: 'From a file', value: 'file' },
    ];
    const back: Choice<Step> = { name: 'Back', value: 'back' };
    if (!this.#board) return [...sources, back];
    const isHidden = this.#unseen || this.#step === undefined;
    return [
      { name: 'Keep it', value: 'keep' },
      { name: this.#step === 'random' ? 'Roll again' : 'Roll a random one', value: 'random' },
      { name: 'Save it as a board file', value: 'save' },
      ...sources.filter(({ value }) => value !== 'random'),
      { name: 'Move some ships', value: 'move' },
      ...(isHidden ? [{ name: 'Show it', value: 'show' as const }] : []),
      back,
    ];
  }

  async #askPath(question: string): Promise<string | undefined> {
    const answer = (await this.ui.terminal.ask(`${question} (Enter to go back)`))?.trim();
    return answer && answer !== '-' ? typedPath(answer) : undefined;
  }

  async #load(): Promise<void> {
    const path = await this.#askPath('Board file');
    if (!path) return;
    const refusal = refusalOf(() => {
      const file = { ...readTextFile(path), reading: this.ui.reading };
      const { rules, fleets, notes } = fitBoards([file], this.request.pinned, 'the rules of this game');
      this.#board = { rules, ships: fleets[0]! };
      this.#notices = notes.map(printable);
    });
    this.#notices.push(...complaints(this.ui, refusal));
  }

  async #save(board: Board): Promise<void> {
    const path = await this.#askPath('Save as');
    if (!path || (isFile(path) && !(await this.ui.terminal.confirm(`Overwrite ${printable(path)}?`)))) return;
    const refusal = refusalOf(() => writeWhole(path, writeBoard(board, formatForPath(path))));
    this.#notices = refusal ? complaints(this.ui, refusal) : [`Saved as ${printable(path)}.`];
  }
}

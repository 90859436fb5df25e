import { randomLayout } from '../../engine/layouts/random-layout.ts';
import { refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { fitBoards } from '../../game/boards.ts';
import { Placement } from '../../game/placement.ts';
import { showFleet } from '../../interactive/placing/fleet-page.ts';
import { placeByHand } from '../../interactive/placing/place-by-hand.ts';
import { CANNOT_CLEAR, passKeyboard } from '../../interactive/secrecy.ts';
import { complaints, type Ui } from '../../interactive/ui.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { type Board, formatForPath, writeBoard } from '../../notation/board/write.ts';
import { printable } from '../../notation/text.ts';
import { openBoard } from '../../store/board-file.ts';
import { isFile, typedPath, writeWhole } from '../../system/files.ts';
import { textPage } from '../../view/screen/layout.ts';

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
    if (request.rollsFirst) {
      this.#roll();
      this.#step = 'random';
    }
    this.#unseen = secret && !ui.terminal.canClear;
    if (this.#unseen) this.#notices.push(CANNOT_CLEAR);
  }

  async run(): Promise<Board | undefined> {
    // The highlight starts on "Keep it", and stays on "Roll again" once that has been chosen.
    for (let initial: Step | undefined; ; ) {
      this.#draw();
      const question = this.#board ? 'This fleet' : 'Place the ships';
      const step: Step = (await this.ui.terminal.choose(question, this.#choices(), { initial })) ?? 'back';
      if (step === 'back') return undefined;
      if (step === 'keep') return this.#board;
      initial = step === 'random' && this.#step === 'random' ? step : undefined;
      this.#step = step;
      await this.#take(step);
    }
  }

  async #take(step: Step): Promise<void> {
    const { rules } = this.request;
    if (step === 'random') this.#roll();
    else if (step === 'file') await this.#load();
    else if (step === 'save') await this.#save(this.#board!);
    else if (step === 'hand') await this.#placeFrom({ rules, ships: [] });
    else if (step === 'move') await this.#placeFrom(this.#board!);
  }

  #roll(): void {
    const { rules } = this.request;
    this.#board = { rules, ships: randomLayout(rules, this.ui.random) };
  }

  async #placeFrom({ rules, ships }: Board): Promise<void> {
    const placement = new Placement(rules, ships);
    const options = { heading: this.request.heading, secret: this.#unseen };
    if ((await placeByHand(this.ui, placement, options)) === 'placed')
      this.#board = { rules, ships: placement.ships };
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
      const file = openBoard(path, this.ui.reading);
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

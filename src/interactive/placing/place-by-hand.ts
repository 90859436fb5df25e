import { type ProblemCode, refusalOf } from '../../engine/problem.ts';
import { type Keyword, keywordOf } from '../../notation/script/keywords.ts';
import type { Line } from '../../notation/text.ts';
import { contentOf } from '../../notation/text.ts';
import { PLACING_WORDS, renderHelp } from '../../render/help.ts';
import type { Placement } from '../../session/placement.ts';
import { complaints, type Ui } from '../ui.ts';
import { showFleet } from './fleet-page.ts';

export interface HandOptions {
  readonly heading: string;
  /** Whether an opponent shares the screen. */
  readonly secret: boolean;
  /** Is offered each line before the first ship, and says whether it took it as a setting. */
  readonly takesSetting?: (line: Line) => boolean;
}

export const CANNOT_CLEAR =
  'This terminal cannot clear its screen, so placements are not echoed, and a fleet is drawn only when you ask for it.';

/** Reasons that name no cell, for a screen that cannot be cleared. */
const DISCREET_REASONS: Partial<Record<ProblemCode, string>> = {
  overlap: 'Refused: it overlaps another of your ships.',
  touching: 'Refused: it touches another of your ships.',
  'off-board': 'Refused: it runs over an edge.',
  'not-straight': 'Refused: it is not straight.',
  fleet: 'Refused: no ship of that length is left to place.',
  syntax: 'Refused: write a cell and a direction, two ends, undo or random.',
};

type Outcome = 'placed' | 'changed' | 'left';

/** Asks for ships until the fleet is complete, a setting has changed the game, or the person leaves. */
export async function placeByHand(ui: Ui, placement: Placement, options: HandOptions): Promise<Outcome> {
  try {
    return await new HandPlacing(ui, placement, options).run();
  } finally {
    if (options.secret) ui.terminal.wipe();
  }
}

class HandPlacing {
  /** On a terminal that cannot clear, nothing of a secret fleet is shown unasked. */
  readonly #unseen: boolean;
  #notices: string[];

  constructor(
    private readonly ui: Ui,
    private readonly placement: Placement,
    private readonly options: HandOptions,
  ) {
    this.#unseen = options.secret && !ui.terminal.canClear;
    this.#notices = this.#unseen ? [`${CANNOT_CLEAR} Type "fleet" for that.`] : [];
  }

  async run(): Promise<Outcome> {
    const { placement } = this;
    if (this.#unseen) this.ui.terminal.say(this.options.heading);
    for (let keyword: Keyword | undefined = 'help', number = 1; ; number++) {
      this.#draw(keyword);
      const line = { text: await this.#ask(), number };
      keyword = keywordOf(line);
      if (keyword === 'quit') return 'left';
      if (keyword === 'help' || keyword === 'fleet') continue;
      if (contentOf(line) === '') {
        if (placement.isComplete) return 'placed';
        this.#notices = ['Type a ship, such as A1 vertical, or random.'];
        continue;
      }
      const outcome = this.#enter(line);
      if (outcome === 'placed' && keyword === 'randomize') await this.#showBeforeWiping();
      if (outcome) return outcome;
    }
  }

  #draw(keyword: Keyword | undefined): void {
    const { terminal } = this.ui;
    const { missing } = this.placement;
    const below = [
      missing.length > 0 ? `To place: ${missing.join(' ')}` : 'The fleet is complete.',
      ...(keyword === 'help' || terminal.redraws ? renderHelp(PLACING_WORDS, terminal.width) : []),
      ...this.#notices.splice(0),
    ];
    if (!this.#unseen || keyword === 'fleet') showFleet(this.ui, this.options.heading, this.placement, below);
    else for (const sentence of below) terminal.say(sentence);
  }

  async #ask(): Promise<string> {
    const [next] = this.placement.missing;
    const question = next ? `Ship of length ${next}` : 'Enter to finish, or undo';
    return (await this.ui.terminal.ask(question, { unseen: this.#unseen })) ?? 'quit';
  }

  #enter(line: Line): Outcome | undefined {
    const { placement } = this;
    let outcome: Outcome | undefined;
    const refusal = refusalOf(() => {
      if (placement.ships.length === 0 && this.options.takesSetting?.(line)) outcome = 'changed';
      else {
        placement.enter(line, this.ui.random);
        if (placement.isComplete) outcome = 'placed';
      }
    });
    const discreet = this.#unseen && refusal && DISCREET_REASONS[refusal.code];
    this.#notices = discreet ? [discreet] : complaints(this.ui, refusal);
    return outcome;
  }

  /** Whoever typed `random` has not seen the result yet. */
  async #showBeforeWiping(): Promise<void> {
    if (!this.options.secret || this.#unseen) return;
    showFleet(this.ui, this.options.heading, this.placement, []);
    await this.ui.terminal.pause('Press a key to hide your fleet.');
  }
}

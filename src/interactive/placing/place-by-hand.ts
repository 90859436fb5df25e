import { type ProblemCode, refusalOf } from '../../engine/problem.ts';
import { forScript } from '../../features/placing/ghost.ts';
import type { Placement } from '../../game/placement.ts';
import { contentOf, type Line } from '../../notation/text.ts';
import { type Keyword, keywordOf } from '../../notation/vocabulary.ts';
import { complaints, type Ui } from '../ui.ts';
import { showFleet } from './fleet-page.ts';
import { PlacingScreen } from './placing-screen.ts';
import { PlainPlacing } from './plain-placing.ts';

export interface HandOptions {
  readonly heading: string;
  /** Whether an opponent shares the screen. */
  readonly secret: boolean;
  /** Is offered each line, and says whether it took it as a setting. */
  readonly takesSetting?: (line: Line) => boolean;
}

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
    return await askForShips(ui, placement, options);
  } finally {
    if (options.secret) ui.terminal.wipe();
  }
}

async function askForShips(ui: Ui, placement: Placement, options: HandOptions): Promise<Outcome> {
  const { terminal } = ui;
  const { heading, secret, takesSetting } = options;
  const unseen = secret && !terminal.canClear;
  const prompt = terminal.redraws
    ? new PlacingScreen(ui, placement, heading)
    : new PlainPlacing(ui, placement, heading, unseen);
  let notices: string[] = [];
  for (let keyword: Keyword | undefined, number = 1; ; number++) {
    const { text, isPointed } = await prompt.ask(notices, keyword);
    const line = { text, number };
    keyword = keywordOf(line);
    notices = [];
    if (keyword === 'quit') return 'left';
    if (keyword === 'help' || keyword === 'fleet') continue;
    if (contentOf(line) === '') {
      if (placement.isComplete) return 'placed';
      notices = ['Type a ship, such as A1 vertical, or random.'];
      continue;
    }
    let isSetting = false;
    const refusal = refusalOf(() => {
      isSetting = takesSetting?.(line) === true;
      if (!isSetting)
        placement.enter(
          { text: forScript(text, ui.preferences.letteredRows), number },
          ui.random,
          ui.reading,
        );
    });
    if (isSetting) return 'changed';
    const discreet = unseen && refusal && DISCREET_REASONS[refusal.code];
    notices = discreet ? [discreet] : complaints(ui, refusal);
    // Someone who points gets to look the fleet over, and to lift a ship again.
    if (refusal || !placement.isComplete || isPointed) continue;
    if (keyword === 'randomize' && secret && !unseen) {
      showFleet(ui, heading, placement, []);
      await terminal.pause('Press Enter to hide your fleet.');
    }
    return 'placed';
  }
}

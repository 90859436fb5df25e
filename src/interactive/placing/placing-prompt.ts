import { Chart } from '../../engine/view.ts';
import type { Placement } from '../../game/placement.ts';
import type { Keyword } from '../../notation/vocabulary.ts';
import { nameShips } from '../../view/screen/fleet-panel.ts';

/** A line, and whether it was made by pointing. */
export interface Entry {
  readonly text: string;
  readonly isPointed?: boolean;
}

/** Shows a fleet that is being placed, and asks for a line. */
export interface PlacingPrompt {
  /** `request` is the word that the last line was, such as `help`. */
  ask(notices: readonly string[], request?: Keyword): Promise<Entry>;
}

/** Asks for a ship of this length by its name. */
export function questionFor({ rules, ships }: Placement, length: number | undefined): string {
  const next = nameShips({ view: new Chart(rules), ships }).find(
    (each) => !each.ship && each.length === length,
  );
  return next ? `Ship of length ${length} (${next.name})` : 'Enter to finish, or undo';
}

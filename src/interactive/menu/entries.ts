// What the title's menu offers, and what it says of each entry.
import { isHuman, PLAYERS, type Player } from '../../engine/players.ts';
import { unplacedHumans } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { listed } from '../../engine/words.ts';
import type { Lineup } from '../../features/menu/lineup.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { describeRules } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import type { Glance } from '../../store/games-folder.ts';
import type { MenuEntry } from '../../ui/menu-view.ts';
import { rulesName } from '../../view/names.ts';
import type { Ui } from '../ui.ts';

export type GameEntry = 'new' | 'resume' | Player | 'play' | 'rules' | 'quit';

/** An entry of the second column. */
export interface Extra extends MenuEntry {
  readonly needsSavedGames?: boolean;
  /** Gets the menu's rules. A `ProblemError` is shown under the title, and so is a list of sentences that it gives. */
  open(ui: Ui, rules: Rules): Promise<unknown>;
}

/** People know these seven by their numbers, so their order is fixed. */
export function gameEntries(lineup: Lineup, { mayResume }: Glance): Choice<GameEntry>[] {
  return [
    { value: 'new', name: 'New game', description: 'Against the computer or a second player' },
    {
      value: 'resume',
      name: 'Resume game',
      description: 'Go on with an unfinished game',
      unavailable: mayResume ? undefined : 'no unfinished game',
    },
    ...PLAYERS.map((player) => ({
      value: player,
      name: `Place ships: player ${player} (${lineup.stateOf(player)})`,
      description:
        lineup.stateOf(player) === 'played'
          ? "Keep the last game's fleet, or place a new one"
          : 'By hand, at random or from a file',
    })),
    playEntry(lineup),
    { value: 'rules', name: `Rules (${rulesName(lineup.rules)})`, description: describeRules(lineup.rules) },
    { value: 'quit', name: 'Quit', alias: 'exit', description: 'Unfinished games stay saved' },
  ];
}

export function extraEntries(extras: readonly Extra[], { hasGames }: Glance): Choice<Extra>[] {
  return extras.map((extra) => ({
    ...extra,
    value: extra,
    unavailable: extra.needsSavedGames && !hasGames ? 'no game has been played yet' : undefined,
  }));
}

/** A longer name would push the second column off the screen. */
const LONGEST_NAME = 20;

function playEntry({ opponent, plan }: Lineup): Choice<GameEntry> {
  if (!opponent)
    return { value: 'play', name: 'Play', description: 'Asks for an opponent, and for what is not placed' };
  const { kind, name } = opponent;
  const against = isHuman(opponent)
    ? 'player 2'
    : printable(name ?? `the ${kind} computer`).slice(0, LONGEST_NAME);
  const missing = unplacedHumans(plan).map((player) => `player ${player}`);
  return {
    value: 'play',
    name: `Play against ${against}`,
    description: missing.length > 0 ? `Asks for the ships of ${listed(missing)}` : 'With the fleets placed',
  };
}

// What the menu offers, and what it says.

import { sizeName } from '../../engine/grid.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import { isHuman, PLAYERS, type Player } from '../../engine/players.ts';
import type { Problem } from '../../engine/problem.ts';
import { unplacedHumans } from '../../engine/record.ts';
import { type Answers, answersOf, type Rules, shotsPerTurn, type Turn } from '../../engine/rules.ts';
import { listed, plural } from '../../engine/words.ts';
import type { HelpEntries } from '../../game/events.ts';
import { describeRules } from '../../notation/rules.ts';
import type { SettingName } from '../../notation/settings.ts';
import { printable } from '../../notation/text.ts';
import type { Choice } from '../../ui/menu.ts';
import type { MenuEntry } from '../../ui/menu-view.ts';
import { clipped } from '../../view/lines.ts';
import { rulesName } from '../../view/names.ts';
import { describeProblem } from '../../view/problem.ts';
import type { Lineup } from './lineup.ts';

export const BATTLE_HEADING = 'Battle';

/** The groups that features add to, in their order. */
export const GROUP_HEADINGS = {
  alone: 'By yourself',
  together: 'With a friend',
  learn: 'Get better',
};

export type GameEntry = 'new' | 'resume' | Player | 'play' | 'rules';

/** People know these six by their numbers, so their order is fixed. */
export function gameEntries(lineup: Lineup, mayResume: boolean): Choice<GameEntry>[] {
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
  ];
}

/** A longer name would push the other columns off the screen. */
const LONGEST_NAME = 20;

function playEntry({ opponent, plan }: Lineup): Choice<GameEntry> {
  if (!opponent)
    return { value: 'play', name: 'Play', description: 'Asks for an opponent, and for what is not placed' };
  const { kind, name } = opponent;
  const against = isHuman(opponent)
    ? 'player 2'
    : clipped(printable(name ?? `the ${kind} computer`), LONGEST_NAME);
  const missing = unplacedHumans(plan).map((player) => `player ${player}`);
  return {
    value: 'play',
    name: `Play against ${against}`,
    description: missing.length > 0 ? `Asks for the ships of ${listed(missing)}` : 'With the fleets placed',
  };
}

export const NO_GAMES_YET = 'no game has been played yet';

export function cannotResume(problem: Problem): string {
  return `A saved game cannot be resumed. ${describeProblem(problem)}`;
}

export function fleetDoesNotFit(player: Player): string {
  return `Player ${player}'s fleet does not fit the new rules: place it again.`;
}

/** Stands above the question for a setting's new value. */
export function introduceSetting(name: SettingName, value: string): string {
  if (name === 'name') return 'Without a name you are Player 1. Esc changes nothing.';
  if (name === 'shots') return `A turn has ${plural(Number(value), 'shot')}. Enter keeps that.`;
  return `The ${name} is ${value}. Enter keeps it.`;
}

const TURNS: Record<Turn, string> = {
  single: 'You take turns, one shot each.',
  again: 'You take turns, and a hit earns another shot.',
  salvo: 'You take turns, with a shot for each of your ships afloat.',
};

const HEARD: Record<Answers, string> = {
  cells: 'You hear "miss", "hit" or "sunk".',
  names: 'You hear "miss", or "hit" or "sunk" with the name of the ship.',
  lengths: 'You hear "miss", "hit", or "sunk" with the length of the ship, but not where it lay.',
  hits: 'You hear only "miss" or "hit", even when a ship sinks.',
};

/** How to play, for the rules in force. */
export function storyOf(rules: Rules, canPoint: boolean): string[] {
  const { size, fleet, touch, turn } = rules;
  const shots = shotsPerTurn(rules);
  const turns =
    shots > 1 ? `You take turns, and choose ${shots} cells before you hear any answer.` : TURNS[turn];
  const aiming = canPoint ? 'Aim with the arrow keys, or type a cell such as B2' : 'Type a cell such as B2';
  return [
    `Each side hides ${plural(fleet.length, 'ship')} on a grid of ${sizeName(size)}${touch ? '' : ', none touching another'}. ${turns}`,
    '',
    `${aiming}, and fire with Enter. ${HEARD[answersOf(rules)]} After a hit, try the cells next to it.`,
    '',
    'The first to sink every ship wins.',
  ];
}

export function commandsToLearn({ randomize, destroy, coach }: Rules): HelpEntries {
  const words = [
    ['R', 'moves your ships that have not been hit, and costs no turn', randomize],
    ['D', `has each side fire at ${DESTROY_SHOTS} random cells`, destroy],
    ['hint, heat', 'ask the coach for the best shot, or for all chances', coach],
    ['Q', 'leaves the game, which is saved after every move', true],
    ['?', 'lists all keys and words; Esc always goes back', true],
  ] as const;
  return words.filter(([, , isOn]) => isOn !== false).map(([word, meaning]) => [word, meaning]);
}

export const HOW_TO_PLAY: MenuEntry = {
  name: 'How to play',
  description: 'The rules and the keys, on one screen',
};
export const SETTINGS = {
  value: 'settings',
  name: 'Settings',
  description: 'Your name, how the seas look, the mouse, the bell and the pace',
} as const;
export const QUIT = {
  value: 'quit',
  name: 'Quit',
  alias: 'exit',
  description: 'Unfinished games stay saved',
} as const;
export const DONE = { value: 'done', name: 'Done' } as const;
export const SAMPLE_FLEET = 'A sample fleet';
export const SAMPLE_GAME = 'How a game looks';

export function presetEntry(rules: Rules): Choice<'preset'> {
  const description = 'Sets the grid, the fleet, touching, turns and answers at once';
  return { value: 'preset', name: 'Preset', detail: rulesName(rules), description };
}

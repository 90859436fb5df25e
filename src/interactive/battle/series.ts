// A game, its end screen, and as many rematches as are wanted.

import { areTwoHumans, isHuman, opponent, PLAYERS, perPlayer } from '../../engine/players.ts';
import { type GameRecord, type Plan, unplacedHumans } from '../../engine/record.ts';
import { chooseFleet } from '../../features/placing/fleet-menu.ts';
import { newAutosave } from '../../store/saved-games.ts';
import { nameOf } from '../../view/names.ts';
import { watchGame } from '../history/viewer.ts';
import type { Ui } from '../ui.ts';
import { displayFor, type GameToPlay, playGame } from './game.ts';

/** `exit` names the way out of the end screen. Says whether the last game was left unfinished. */
export async function playSeries(ui: Ui, first: GameToPlay, exit: string): Promise<boolean> {
  const wins = perPlayer(() => 0);
  for (let toPlay = first; ; ) {
    const { start } = toPlay;
    const display = displayFor(ui, ('game' in start ? start.game : start).rules, { ...wins });
    const record = await playGame(ui, toPlay, display);
    if (!record.game.winner) return true;
    wins[record.game.winner]++;
    const plan = await askForRematch(ui, record, () => display.showEnding(record, wins), exit);
    if (!plan) return false;
    toPlay = { start: plan, files: [await newAutosave()] };
  }
}

async function withFleets(ui: Ui, plan: Plan): Promise<Plan | undefined> {
  const [player] = unplacedHumans(plan);
  if (!player) return plan;
  const { rules, occupants } = plan;
  const heading = `${nameOf(occupants, player)}'s fleet`;
  const board = await chooseFleet(ui, { heading, secret: true, rules, pinned: rules });
  return board && withFleets(ui, { ...plan, fleets: { ...plan.fleets, [player]: board.ships } });
}

async function askForRematch(
  ui: Ui,
  record: GameRecord,
  showEnding: () => void,
  exit: string,
): Promise<Plan | undefined> {
  const choices = [
    { name: 'Rematch', value: 'rematch' },
    { name: 'Review the game', value: 'review' },
    { name: exit, value: 'exit' },
  ];
  for (;;) {
    showEnding();
    const choice = (await ui.terminal.choose('What next?', choices, { inRow: true })) ?? 'exit';
    if (choice === 'exit') return undefined;
    if (choice === 'review') await watchGame(ui, record);
    const plan = choice === 'rematch' && (await withFleets(ui, rematchOf(record)));
    if (plan) return plan;
  }
}

/** The other side fires first. Two people have seen each other's ships, and place new ones. A computer forgets. */
function rematchOf(record: GameRecord): Plan {
  const { game, occupants } = record;
  const kept = PLAYERS.filter((player) => isHuman(occupants[player]) && !areTwoHumans(occupants));
  const fleets = Object.fromEntries(kept.map((player) => [player, record.fleets[player]?.placed]));
  const rules = { ...game.rules, first: opponent(game.rules.first ?? 1) };
  return { rules, occupants, fleets, notes: [] };
}

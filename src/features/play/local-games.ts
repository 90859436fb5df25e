// Games on this computer at a prompt: getting the first one ready without the menu, and playing a series.

import type { MenuContext } from '../../command/feature.ts';
import {
  areTwoHumans,
  isHuman,
  type Level,
  type Occupant,
  type OccupantKind,
  OFFERED_LEVELS,
  type PerPlayer,
  PLAYERS,
  type Player,
} from '../../engine/players.ts';
import type { GameRecord, Plan } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { Battle, chanceFor } from '../../game/battle.ts';
import { Preparation } from '../../game/preparation.ts';
import type { Seating } from '../../game/seating.ts';
import { type GameRequest, Setup } from '../../game/setup.ts';
import { isPreamble, parseDirective } from '../../notation/script/directive.ts';
import { type Line, printable } from '../../notation/text.ts';
import { recall, remember } from '../../store/remembered.ts';
import { GameSaves, type ResumedGame } from '../../store/saved-games.ts';
import { chooseFromList } from '../../ui/menu.ts';
import type { Session, Ui } from '../../ui/mode.ts';
import { passKeyboard } from '../../ui/page.ts';
import { captioned, type Demonstration, demonstrate } from '../../ui/samples.ts';
import { fleetTitle } from '../../view/names.ts';
import { chooseFleet } from '../placing/fleet-menu.ts';
import { placeByHand } from '../placing/model.ts';
import { BattleMode } from './model.ts';
import { type Exit, playSeries, rematchRules, type Venue } from './series.ts';
import * as words from './words.ts';

export interface LocalGame {
  /** A plan has the fleets of its people by now. */
  readonly start: Plan | GameRecord;
  readonly saves: GameSaves;
  readonly seating: Seating;
}

export function playLocally(ui: Ui, first: LocalGame, exit: Exit): Promise<void> {
  let { start, saves } = first;
  const venue: Venue = {
    play(wins): Promise<GameRecord | undefined> {
      if (areTwoHumans(start.occupants)) ui.wipe();
      if ('notes' in start) ui.notify(...start.notes.map(printable));
      const battle = new Battle(start, { ...chanceFor(ui.random), seating: first.seating });
      return ui.run(new BattleMode(ui, battle, wins), saves);
    },
    async prepareRematch(record): Promise<boolean> {
      const plan = await planRematch(ui, record);
      if (plan) [start, saves] = [plan, await GameSaves.auto()];
      return plan !== undefined;
    },
  };
  return playSeries(ui, venue, exit);
}

export function resumeLocally(
  ui: Ui,
  { record, file, notes }: ResumedGame,
  { seating }: MenuContext,
): Promise<void> {
  ui.notify(...notes);
  return playLocally(ui, { start: record, saves: new GameSaves([file]), seating }, 'menu');
}

/** Every fleet has been seen by now, so each person is offered a new one. Gives nothing if one of them goes back. */
async function planRematch(ui: Ui, { game, occupants, fleets: last }: GameRecord): Promise<Plan | undefined> {
  const rules = rematchRules(game);
  const fleets: Partial<PerPlayer<readonly Ship[]>> = {};
  for (const player of PLAYERS.filter((each) => isHuman(occupants[each]))) {
    const board = await chooseFleet(ui, {
      heading: fleetTitle(occupants, player),
      secret: areTwoHumans(occupants),
      rules,
      pinned: rules,
      rollsFirst: true,
      last: last[player]?.placed,
    });
    if (!board) return undefined;
    fleets[player] = board.ships;
  }
  return { rules, occupants, fleets, notes: [] };
}

/** Asks for what the command line has left open, with the lines of a script. Gives nothing if the person leaves. */
export async function askForPlan(ui: Ui, request: GameRequest): Promise<Plan | undefined> {
  const preparation = new Preparation(new Setup(request), ui.random);
  // Before any question, so that bad rules or boards are refused first.
  preparation.endSettings();
  if (!request.opponent && !request.boards?.length) {
    const occupant = await chooseOpponent(ui, preparation.plan.rules);
    if (!occupant) return undefined;
    preparation.amend({ kind: 'occupant', player: 2, occupant });
  }
  return (await placeFleets(ui, preparation)) ? withName(preparation.plan, ui) : undefined;
}

/** Says whether every person has placed a fleet. */
async function placeFleets(ui: Ui, preparation: Preparation): Promise<boolean> {
  const takesSetting = (line: Line): boolean => {
    const directive = parseDirective(line);
    if (!directive || !isPreamble(directive) || directive.kind === 'version') return false;
    preparation.amend(directive);
    return true;
  };
  let keyboardHolder: Player | undefined;
  for (let player = preparation.placer; player; player = preparation.placer) {
    const { occupants } = withName(preparation.plan, ui);
    const heading = fleetTitle(occupants, player);
    const secret = areTwoHumans(occupants);
    if (secret && keyboardHolder !== player) {
      if (!(await passKeyboard(ui, heading))) return false;
      keyboardHolder = player;
    }
    if (!(await placeByHand(ui, preparation.placementOf(player), { heading, secret, takesSetting })))
      return false;
  }
  return true;
}

/** The plan with the person's name in it, unless a line has named player 1. */
export function withName(plan: Plan, { preferences: { name } }: Session): Plan {
  const person = plan.occupants[1];
  if (!name || !isHuman(person)) return plan;
  return { ...plan, occupants: { ...plan.occupants, 1: { name, ...person } } };
}

/** Starts at `usual`, or else at the last opponent. */
export async function chooseOpponent(
  ui: Ui,
  rules: Rules,
  usual?: OccupantKind,
): Promise<Occupant | undefined> {
  const last = recall().memory.opponent;
  const samples: Partial<Record<Level, Demonstration>> = {};
  const sampleOf = (level: Level): Demonstration => (samples[level] ??= demonstrate(level));
  const kind = await chooseFromList(ui, {
    ...words.opponentList(rules),
    initial: [...OFFERED_LEVELS, 'human' as const].find((each) => each === (usual ?? last)) ?? 'normal',
    picture: (level, space) =>
      level === 'human' ? [] : captioned(ui, words.SAMPLE_CAPTION, sampleOf(level).sea, space),
    // The shots fall one by one. All at once, they would hold up the keys.
    animate: (level) => level !== 'human' && sampleOf(level).fire(),
  });
  // If the folder cannot be written, the game that follows says so.
  if (kind && kind !== last) remember({ opponent: kind });
  return kind && { kind };
}

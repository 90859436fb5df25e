// A network game at the prompt, and as many rematches as both want.

import { howToResume, type NetworkPlan, openConnector } from '../../adapters/network/plan.ts';
import { opponent, type PerPlayer, perPlayer } from '../../engine/players.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Connector } from '../../features/network/connection/connector.ts';
import { keepOnDisk } from '../../features/network/saves.ts';
import { chooseFleet } from '../../features/placing/fleet-menu.ts';
import { Placement } from '../../game/placement.ts';
import { printable } from '../../notation/text.ts';
import { introduce } from '../../session/network/introduction.ts';
import { Session } from '../../session/session.ts';
import { newAutosave } from '../../store/saved-games.ts';
import { nameOf } from '../../view/names.ts';
import { displayFor, dropSurplus } from '../battle/game.ts';
import { placeByHand } from '../placing/place-by-hand.ts';
import type { Ui } from '../ui.ts';
import { agreeOnRematch } from './end-screen.ts';
import { NetworkTurns } from './network-turns.ts';
import { Visit } from './visit.ts';
import { awaitFleet, awaitRules, showInvites } from './waiting-room.ts';

/** Someone who quits does not want to wait, and what has not arrived goes out on resuming. */
const LINGER_MS = 1000;

export interface NetworkGame extends NetworkPlan {
  /** Goes straight to placing by hand, as `play` does. Otherwise a menu offers every way to get a fleet. */
  readonly placesByHand?: boolean;
}

/** `exit` names the way out of the end screen. Gives the advice on resuming, if the last game needs any. */
export async function playNetworkSeries(
  ui: Ui,
  first: NetworkGame,
  exit: string,
): Promise<string | undefined> {
  const wins = perPlayer(() => 0);
  let game: NetworkGame = { ...first, name: first.name ?? (first.resumed ? undefined : ui.preferences.name) };
  let connector: Connector | undefined;
  let advice: string | undefined;
  try {
    connector = await openConnector(game);
    for (;;) {
      const visit = await playOne(ui, connector, game, wins);
      if (!visit || !(await agreeOnRematch(visit, wins, exit))) break;
      const { record, exchange } = connector.battle;
      const rules = { ...record.game.rules, first: opponent(record.game.rules.first ?? 1) };
      connector.beginRematch();
      for (const file of game.files) file.close();
      const { name } = record.occupants[exchange.self];
      game = { invite: game.invite, rules, name, files: [await newAutosave()] };
    }
  } finally {
    await connector?.leave(LINGER_MS);
    connector?.battle.tellStanding([]);
    advice = connector && howToResume(connector, game.files);
    if (advice) ui.terminal.sayOnLeaving(advice);
    for (const file of game.files) file.close();
  }
  return advice;
}

/** Counts the win. Gives nothing if the game is left before it is over. */
async function playOne(
  ui: Ui,
  connector: Connector,
  game: NetworkGame,
  wins: PerPlayer<number>,
): Promise<Visit | undefined> {
  const { battle } = connector;
  if (game.invite && !(await awaitRules(ui, connector))) return undefined;
  const notes = introduce(battle, game);
  keepOnDisk(battle, game.files);
  const visit = new Visit(ui, connector, displayFor(ui, battle.record.game.rules, { ...wins }));
  if (ui.format === 'json') for (const invite of connector.invites) visit.hear({ kind: 'invite', invite });
  visit.remark(...notes.map(printable));
  battle.listen(visit.hear);
  const needsInviting =
    !game.invite && wins[1] + wins[2] === 0 && (!battle.isPlaced || battle.exchange.hasBegun);
  if (needsInviting && !(await showInvites(visit))) return undefined;
  if (!battle.isPlaced) {
    const ships = await askForFleet(visit, game);
    if (!ships) return undefined;
    battle.place(ships);
  }
  if (!(await awaitFleet(visit))) return undefined;
  await new NetworkTurns(visit, Session.within(battle, { random: ui.random, listener: visit.hear })).play();
  const { winner } = battle.record.game;
  if (!winner) return undefined;
  dropSurplus(ui, visit.display);
  wins[winner]++;
  return visit;
}

async function askForFleet({ ui, battle }: Visit, game: NetworkGame): Promise<readonly Ship[] | undefined> {
  const { rules } = battle.record.game;
  const options = {
    heading: `${nameOf(battle.record.occupants, battle.exchange.self)}'s fleet`,
    secret: false,
  };
  if (!game.placesByHand)
    return (await chooseFleet(ui, { ...options, rules, pinned: rules, rollsFirst: true }))?.ships;
  const placement = new Placement(rules);
  return (await placeByHand(ui, placement, options)) === 'placed' ? placement.ships : undefined;
}

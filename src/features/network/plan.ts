// A network game that is about to be hosted or joined, and the steps that open and close it.

import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { sortedFleet } from '../../engine/ship.ts';
import { fleetOf } from '../../engine/table.ts';
import { type BoardFile, fitBoards } from '../../game/boards.ts';
import { disagreement, ruleValue } from '../../notation/rules.ts';
import { writeShips } from '../../notation/script/record.ts';
import type { GameSaves } from '../../store/saved-games.ts';
import type { Connector } from './connection/connector.ts';
import { Guest } from './connection/guest.ts';
import { Host, type Listening } from './connection/host.ts';
import { HOST } from './protocol/exchange.ts';
import { asArgument, type Invite } from './protocol/invite.ts';
import type { Peer } from './protocol/peer.ts';
import { keepOnDisk } from './saves.ts';
import { UNCONFIRMED, UNREVEALED } from './words.ts';

/** What a side brings to a game. A resumed game has some of it already. Making a plan opens no connection. */
export interface NetworkPlan extends Listening {
  /** Makes this side the guest. */
  readonly invite?: Invite;
  readonly resumed?: Peer;
  readonly saves: GameSaves;
  /** The rules of a new game, which only its host gives. */
  readonly rules?: Rules;
  /** Rules that this side insists on. */
  readonly demanded?: Partial<Rules>;
  readonly name?: string;
  readonly board?: BoardFile;
  /** What the person should be told about how the flags and the files were read. */
  readonly notes?: readonly string[];
}

export async function openConnector(plan: NetworkPlan): Promise<Connector> {
  const { invite, resumed } = plan;
  return invite ? new Guest(invite, resumed) : Host.open(plan, resumed);
}

/**
 * Sends the plan's rules, name and fleet, unless they were sent before, and begins to save the game. A guest
 * must have the host's rules by now. Gives the notes for the person.
 */
export function introduce(peer: Peer, plan: NetworkPlan): readonly string[] {
  const { rules, demanded = {}, name, board, notes = [] } = plan;
  const { self } = peer.exchange;
  if (rules && self === HOST) peer.send({ kind: 'rules', rules });
  const { game, occupants } = peer.record;
  assertAgreed(game.rules, demanded);
  if (self !== HOST && !board && !peer.isPlaced) assertFleetFits(game.rules);
  if (name && name !== occupants[self].name) peer.send({ kind: 'name', text: name });
  const notesOnBoard = board ? placeFrom(board, peer) : [];
  keepOnDisk(peer, plan.saves);
  return [...new Set([...notes, ...notesOnBoard])];
}

function assertAgreed(rules: Rules, demanded: Partial<Rules>): void {
  const name = disagreement(rules, demanded);
  if (!name) return;
  const [actual, wanted] = [ruleValue(rules, name), ruleValue(demanded, name)];
  fail('rules-conflict', `the host has set "${name} ${actual}", and the flags say "${name} ${wanted}"`);
}

function placeFrom(board: BoardFile, peer: Peer): readonly string[] {
  const { record, exchange } = peer;
  const { fleets, notes } = fitBoards([board], record.game.rules, "the host's rules");
  if (!peer.isPlaced) peer.place(fleets[0]!);
  else if (writeShips(sortedFleet(fleets[0]!)) !== writeShips(fleetOf(record, exchange.self).placed)) {
    fail('usage', 'this game has another fleet already: name no board with --resume', { file: board.file });
  }
  return notes;
}

/**
 * For someone who leaves. A game that is settled needs no resuming, and one that never got its rules has no save.
 * A script gives no `invite`, since its notes may end up in a log, and the code is a secret.
 */
export function howToResume(
  { exchange, isKept, isSettled, isVerified }: Peer,
  saves: GameSaves,
  invite?: Invite,
): string | undefined {
  if (!isKept || isSettled) return undefined;
  const where = saves.whereSaved(
    exchange.self === HOST ? 'host' : `join ${invite ? asArgument(invite) : 'INVITE'}`,
  );
  if (!exchange.isOver) return where;
  return `${isVerified ? UNCONFIRMED : UNREVEALED} ${where}`;
}

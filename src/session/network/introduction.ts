import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { sortedFleet } from '../../engine/ship.ts';
import { fleetOf } from '../../engine/table.ts';
import { HOST } from '../../features/network/protocol/exchange.ts';
import { type BoardFile, fitBoards } from '../../game/boards.ts';
import { PRESET_RULES, ruleValue } from '../../notation/rules.ts';
import { writeShips } from '../../notation/script/record.ts';
import type { NetworkBattle } from './network-battle.ts';

/** What a side brings to a game. A resumed game has some of it already. */
export interface Introduction {
  /** The rules of a new game, which only its host gives. */
  readonly rules?: Rules;
  /** Rules that this side insists on. */
  readonly demanded?: Partial<Rules>;
  readonly name?: string;
  readonly board?: BoardFile;
  /** What the person should be told about how the flags and the files were read. */
  readonly notes?: readonly string[];
}

/** Says all of it that is not yet said, and gives all the notes. A guest needs the rules first. */
export function introduce(battle: NetworkBattle, introduction: Introduction): readonly string[] {
  const { rules: given, demanded = {}, name, board, notes = [] } = introduction;
  const { self } = battle.exchange;
  if (given && self === HOST) battle.send({ kind: 'rules', rules: given });
  const { game, occupants } = battle.record;
  assertAgreed(game.rules, demanded);
  if (self !== HOST && !board && !battle.isPlaced) assertFleetFits(game.rules);
  if (name && name !== occupants[self].name) battle.send({ kind: 'name', text: name });
  if (!board) return notes;
  const { fleets, notes: onBoard } = fitBoards([board], game.rules, "the host's rules");
  if (!battle.isPlaced) battle.place(fleets[0]!);
  else if (writeShips(sortedFleet(fleets[0]!)) !== writeShips(fleetOf(battle.record, self).placed)) {
    fail('usage', 'this game has another fleet already: name no board with --resume', { file: board.file });
  }
  return [...new Set([...notes, ...onBoard])];
}

function assertAgreed(rules: Rules, demanded: Partial<Rules>): void {
  for (const name of PRESET_RULES) {
    const [actual, wanted = actual] = [ruleValue(rules, name), ruleValue(demanded, name)];
    if (wanted === actual) continue;
    fail('rules-conflict', `the host has set "${name} ${actual}", and the flags say "${name} ${wanted}"`);
  }
}

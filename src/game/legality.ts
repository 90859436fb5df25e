// Whether an instruction may be carried out now. Asking changes nothing, so a script can expect a refusal safely.

import type { Cell } from '../engine/grid.ts';
import { isHuman, opponent, type Player } from '../engine/players.ts';
import { fail, locate, ProblemError } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { type GameRecord, hasFleet, isNetworkGame } from '../engine/record.ts';
import { plural } from '../engine/words.ts';
import type { Action } from '../notation/script/moves/action.ts';
import type { Instruction } from './instructions.ts';

/** `chosen` are the cells of a volley that is not yet complete. */
export function assertLegal(instruction: Instruction, record: GameRecord, chosen: readonly Cell[]): void {
  const { game } = record;
  switch (instruction.kind) {
    case 'bad':
      throw new ProblemError([instruction.problem]);
    case 'shot':
      assertTurn(game, instruction.player);
      game.assertTarget(game.turn, instruction.cell, chosen);
      break;
    case 'hint':
    case 'heat':
      assertTurn(game, instruction.player);
      game.assertAllows('coach');
      break;
    case 'fleet':
    case 'status': {
      const person = personToMove(record);
      if (instruction.player === opponent(person))
        fail('out-of-turn', `only player ${person} can ask for that now`);
      if (instruction.kind === 'fleet' && !hasFleet(record))
        fail('forbidden', 'you have no fleet in this game: "status" says what is left to sink');
      break;
    }
    case 'randomize':
      assertNoVolley(game, instruction, chosen);
      game.assertAllows('randomize');
      break;
    case 'destroy':
      assertNoVolley(game, instruction, chosen);
      game.assertAllows('destroy');
      if (game.solo) fail('out-of-turn', 'a target does not fire, so there is no destroy');
      instruction.targets?.forEach(({ cell, at }, index) => {
        locate(at, () => game.assertTarget(index % 2 ? opponent(game.turn) : game.turn, cell, []));
      });
      break;
    case 'resign':
    case 'forfeit':
      game.assertUnfinished();
      break;
    case 'cheated':
      if (!isNetworkGame(record)) fail('syntax', 'only the record of a network game says who cheated');
  }
}

/** The person who gives the instructions. In a record it can be a computer's turn, whose fleet is secret. */
export function personToMove({ game, occupants }: GameRecord): Player {
  const person = [game.turn, opponent(game.turn)].find((player) => isHuman(occupants[player]));
  return person ?? fail('out-of-turn', "no person is playing, and a computer's fleet is a secret");
}

/** `claimed` is whose turn a script says it is. */
function assertTurn(game: PublicGame, claimed: Player | undefined): void {
  game.assertUnfinished();
  if (claimed && claimed !== game.turn) {
    fail('out-of-turn', `it is player ${game.turn}'s turn, not player ${claimed}'s`);
  }
}

function assertNoVolley(game: PublicGame, { kind, player }: Action, chosen: readonly Cell[]): void {
  assertTurn(game, player);
  if (chosen.length === 0) return;
  const left = plural(game.shotsDue - chosen.length, 'more shot');
  fail('out-of-turn', `${kind} must come before a volley's first cell: choose ${left} first`);
}

// The one way from a line of moves to orders, whether the line was typed, piped or saved.

import { type Cell, cellName, sameCell } from '../engine/grid.ts';
import { type Order, shotsOf } from '../engine/move.ts';
import { isHuman, opponent, type Player } from '../engine/players.ts';
import { fail, type Location, locate, type Problem, ProblemError, problem } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import { drawDestroy, drawRandomize } from '../engine/random-moves.ts';
import type { GameRecord } from '../engine/record.ts';
import { answersTo } from '../engine/table.ts';
import { type Answer, answerName, sinksAll } from '../engine/view.ts';
import { plural } from '../engine/words.ts';
import type { Action, Target } from '../notation/script/moves/action.ts';
import type { Statement } from '../notation/script/statement.ts';
import { isRequest } from '../notation/vocabulary.ts';

/** One thing that a line asks for, in a game under way. */
export type Instruction =
  Action | { readonly kind: 'winner'; readonly player: Player; readonly at: Location };

/**
 * Turns instructions into orders, and checks what a script expects of them. It plays nothing itself: the
 * caller carries out each order before asking for the next, at once for a record and in time for a game.
 */
export class Interpreter {
  #volley: Target[] = [];
  #hinted: readonly Cell[] = [];

  constructor(
    private readonly record: GameRecord,
    private readonly random: Random,
  ) {}

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#volley.map(({ cell }) => cell);
  }

  /** The person who is asking. In a record it can be a computer's turn, whose fleet is not for showing. */
  get asker(): Player {
    const { game, occupants } = this.record;
    const asker = [game.turn, opponent(game.turn)].find((player) => isHuman(occupants[player]));
    return asker ?? fail('out-of-turn', "no person is playing, and a computer's fleet is a secret");
  }

  instructionsIn(statement: Statement): Instruction[] {
    const { at } = statement;
    const { rules, turn } = this.record.game;
    if (statement.kind === 'words') return statement.asMoves({ size: rules.size, turn });
    if (statement.kind === 'winner') return [statement];
    const late =
      statement.kind === 'ships'
        ? problem('fleet', `player ${statement.player} has ships already`, at)
        : problem('syntax', 'settings must come before the first ship or move', at);
    return [{ kind: 'bad', at, problem: late }];
  }

  /** A request, such as `hint`, orders nothing. */
  *ordersFor(instruction: Instruction): Generator<Order> {
    if (instruction.kind === 'bad') throw new ProblemError([instruction.problem]);
    if (isRequest(instruction.kind)) return;
    if (instruction.kind === 'winner') return yield* this.#expectWinner(instruction.player);
    if (instruction.kind === 'resign' || instruction.kind === 'forfeit') {
      return yield { kind: instruction.kind, player: instruction.player ?? this.asker };
    }
    this.assertTurn(instruction.player);
    if (instruction.kind === 'shot') return yield* this.#aim(instruction);
    if (this.#volley.length > 0) {
      const left = plural(this.record.game.shotsDue - this.#volley.length, 'more shot');
      fail('out-of-turn', `${instruction.kind} must come before a volley's first cell: choose ${left} first`);
    }
    if (instruction.kind === 'destroy') yield* this.#destroy(instruction.targets);
    if (instruction.kind === 'randomize') {
      yield { kind: 'randomize', ships: instruction.fleet ?? drawRandomize(this.record, this.random) };
    }
  }

  /**
   * For the end of the moves: a record leaves out the shots that a winning volley never fired. It says that
   * the last one sank a ship, which a player's own list of shots need not.
   */
  *lastOrders(mayWin = this.#volley.at(-1)?.expected === 'sunk'): Generator<Order> {
    const { game } = this.record;
    if (game.winner || !mayWin || this.#volley.length === 0) return;
    if (sinksAll(game.view(game.turn), answersTo(this.record, this.#volleyOrder()))) yield* this.#fire();
  }

  /** `claimed` is whose turn a script says it is. */
  assertTurn(claimed: Player | undefined): void {
    const { game } = this.record;
    game.assertUnfinished();
    if (claimed && claimed !== game.turn) {
      fail('out-of-turn', `it is player ${game.turn}'s turn, not player ${claimed}'s`);
    }
  }

  /** Takes the latest cell out of an incomplete volley. */
  takeBack(): void {
    this.#volley.pop();
  }

  /** A shot at one of these cells in this turn is the coach's, not the player's own. */
  noteHint(cells: readonly Cell[]): void {
    this.#hinted = [...this.#hinted, ...cells];
  }

  *#aim(target: Target): Generator<Order> {
    const { game } = this.record;
    game.assertTarget(game.turn, target.cell, this.chosen);
    this.#volley.push(target);
    if (this.#volley.length === game.shotsDue) yield* this.#fire();
  }

  *#fire(): Generator<Order> {
    const [targets, order] = [this.#volley, this.#volleyOrder()];
    this.#volley = [];
    this.#hinted = [];
    yield order;
    this.#checkAnswers(targets);
  }

  #volleyOrder(): Extract<Order, { kind: 'fire' }> {
    const stated = this.#volley.flatMap((target) => statedAnswer(target) ?? []);
    return {
      kind: 'fire',
      cells: this.chosen,
      answers: stated.length > 0 ? stated : undefined,
      hinted: this.#volley.some(
        ({ cell, hinted }) => hinted || this.#hinted.some((each) => sameCell(each, cell)),
      ),
    };
  }

  *#destroy(targets: readonly Target[] | undefined): Generator<Order> {
    const { game } = this.record;
    if (game.solo) fail('out-of-turn', 'a target does not fire, so there is no destroy');
    targets?.forEach(({ cell, at }, index) => {
      locate(at, () => game.assertTarget(index % 2 ? opponent(game.turn) : game.turn, cell, []));
    });
    yield {
      kind: 'destroy',
      cells: targets?.map(({ cell }) => cell) ?? drawDestroy(this.record, this.random),
    };
    this.#checkAnswers(targets ?? []);
  }

  *#expectWinner(player: Player): Generator<Order> {
    yield* this.lastOrders();
    const { winner } = this.record.game;
    if (winner === player) return;
    const outcome = winner ? `player ${winner} won` : 'the game is not over';
    fail('expectation', `expected player ${player} to win, but ${outcome}`);
  }

  /** Holds the move just made against what its line said of it. The move stands either way. */
  #checkAnswers(targets: readonly Target[]): void {
    const shots = shotsOf(this.record.game.moves.at(-1)!);
    const failed = targets.flatMap((target, index) => surprise(target, shots[index]) ?? []);
    if (failed.length > 0) throw new ProblemError(failed);
  }
}

/** A ship that sinks unnamed is the one cell itself. */
function statedAnswer({ cell, expected, ship = { from: cell, to: cell } }: Target): Answer | undefined {
  if (expected === 'sunk') return { cell, result: expected, ship };
  return expected && { cell, result: expected };
}

function surprise(
  { cell, expected, strikes, ship, at }: Target,
  shot: Answer | undefined,
): Problem | undefined {
  if (strikes && shot?.result === 'miss')
    return problem('expectation', `expected a hit at ${cellName(cell)}, but it was a miss`, at);
  if (!expected) return undefined;
  const wanted = answerName({ cell, result: expected, ship });
  const actual = !shot ? 'not fired, as the game was over' : ship ? answerName(shot) : shot.result;
  if (wanted === actual) return undefined;
  return problem('expectation', `expected "${wanted}" at ${cellName(cell)}, but it was ${actual}`, at);
}

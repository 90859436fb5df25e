// The bot's side of the protocol, for a strategy.

import type { AsyncStrategy } from '../../computer/strategy.ts';
import { assertAnswers } from '../../engine/audit.ts';
import { Chart } from '../../engine/chart.ts';
import { type Cell, cellName, offBoard } from '../../engine/grid.ts';
import { assertLayout, positionProblems } from '../../engine/layouts/judge.ts';
import { fail, locate, type Problem, ProblemError, refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { answersOf } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { shipLength } from '../../engine/ship.ts';
import { cellsIn, RESULTS } from '../../engine/view.ts';
import { ComputerSeat } from '../../game/computer-seat.ts';
import { parseCell } from '../../notation/cell.ts';
import { disagreement, IMPLIED_RULES, PRESET_RULES, parseRule } from '../../notation/rules.ts';
import { writeShips } from '../../notation/script/record.ts';
import { parseShips } from '../../notation/ship.ts';
import { type Line, locationIn } from '../../notation/text.ts';
import { parseWord } from '../../notation/vocabulary.ts';
import { scriptLines } from '../../system/input.ts';
import { stdout } from '../../system/output.ts';
import { detailsIn, fieldIn } from './answer-fields.ts';

const PROTOCOL_WORDS = ['battleship', 'newgame', 'place', 'shoot', 'result', 'incoming', 'moved', 'gameover'];

/** Unknown lines are ignored, but so many in a row come from no referee. */
const MAX_UNKNOWN_LINES = 10_000;

/** A line for the referee, or the promise of one from a strategy that is `async`. */
type Reply = string | Promise<string>;

export class BotServer {
  readonly #seat: ComputerSeat;
  #chart!: Chart;
  #unknownLines = 0;
  #fired: Cell[] = [];
  #incoming: Cell[] = [];

  /** `rules` and `seed` are used where a `newgame` line leaves them out. */
  constructor(
    private readonly name: string,
    private readonly strategy: AsyncStrategy,
    private readonly rules: Rules,
    private readonly seed: number,
    private readonly warn: (problem: Problem) => void,
  ) {
    this.#seat = new ComputerSeat(strategy);
    this.#newGame([]);
  }

  /** Handles a line from the referee, and returns the answer if the line needs one. */
  hear(line: Line): Reply | undefined {
    const [word = '', ...rest] = line.text.trim().toLowerCase().split(/\s+/);
    const values = rest.filter((each) => !each.includes('='));
    this.#unknownLines = PROTOCOL_WORDS.includes(word) ? 0 : this.#unknownLines + 1;
    return locate(locationIn(line), () => {
      if (this.#unknownLines === MAX_UNKNOWN_LINES) {
        fail('syntax', `gave up after ${MAX_UNKNOWN_LINES} lines in a row that are not the bot protocol`);
      }
      if (word === 'battleship') return `ok ${this.name}`;
      if (word === 'place') return answerWith(this.#seat.place(), writeShips);
      if (word === 'shoot') return this.#shoot(values[0] ?? '1');
      if (word === 'newgame') this.#newGame(rest);
      if (word === 'result') this.#mark(values, rest);
      if (this.strategy.learn) this.#observe(word, rest, line);
      return undefined;
    });
  }

  #newGame(fields: readonly string[]): void {
    const field = (name: string): string | undefined => fieldIn(fields, name);
    const rules = { ...this.rules };
    for (const name of PRESET_RULES) {
      const text = field(name);
      if (text) Object.assign(rules, parseRule(name, text));
      // A referee leaves out a rule that is at its default.
      else if (name in IMPLIED_RULES && field('fleet')) Reflect.deleteProperty(rules, name);
    }
    // Strategies cache their tables by the rules object, so it is kept while the rules stay the same.
    const isSame = this.#chart && !disagreement(this.#chart.rules, { ...IMPLIED_RULES, ...rules });
    this.#chart = new Chart(isSame ? this.#chart.rules : rules);
    const seed = field('seed');
    if (seed !== undefined && !/^\d+$/.test(seed)) fail('syntax', 'seed must be a whole number');
    this.#seat.newGame(this.#chart.rules, Number(seed ?? this.seed));
    this.#fired = [];
    this.#incoming = [];
  }

  /**
   * Only a strategy that learns needs `incoming` and `gameover`. It can play on without them,
   * so a line that cannot be read is only a warning.
   */
  #observe(word: string, fields: readonly string[], line: Line): void {
    const refusal = refusalOf(() => {
      if (word === 'incoming') this.#incoming.push(this.#cellNamed(fields[0] ?? ''));
      if (word === 'gameover') this.#study(fieldIn(fields, 'ships'));
    });
    if (refusal) this.warn({ ...locationIn(line), ...refusal.problems[0]!, severity: 'warning' });
  }

  #study(ships: string | undefined): void {
    if (!ships) return;
    const { rules } = this.#chart;
    const fleet = parseShips(ships);
    assertLayout(rules, fleet);
    this.#seat.study({ rules, fleet, fired: this.#fired, incoming: this.#incoming });
  }

  #cellNamed(name: string): Cell {
    const cell = parseCell(name);
    const complaint = offBoard(this.#chart.rules.size, cell);
    return complaint ? fail('off-board', complaint) : cell;
  }

  #shoot(count: string): Reply {
    const untried = cellsIn(this.#chart, 'untried').length;
    if (this.#chart.afloat.length === 0) fail('game-over', 'every ship is sunk: send "newgame" first');
    if (!/^[1-9]\d*$/.test(count) || Number(count) > untried)
      fail('syntax', `shoot takes a number from 1 to ${untried}`);
    return answerWith(this.#seat.shoot(this.#chart, Number(count)), (cells) => cells.map(cellName).join(' '));
  }

  #mark([name = '', word = '', shipText = '']: readonly string[], fields: readonly string[]): void {
    const { rules } = this.#chart;
    const cell = this.#cellNamed(name);
    const result = parseWord('a result', RESULTS, word);
    if (answersOf(rules) === 'cells') {
      this.#chart.mark({ cell, result, ship: result === 'sunk' ? this.#wreckNamed(shipText) : undefined });
    } else {
      const answer = { cell, result, ...detailsIn(rules, fields) };
      assertAnswers(this.#chart, [cell], [answer]);
      this.#chart.mark(answer);
    }
    this.#fired.push(cell);
  }

  #wreckNamed(text: string): Ship {
    const { rules, afloat, sunk } = this.#chart;
    const [ship] = parseShips(text);
    if (!ship || !afloat.includes(shipLength(ship))) {
      fail('fleet', 'after "sunk" comes a ship that was afloat, as in "result B7 sunk B6-B7"');
    }
    const problems = positionProblems(rules, sunk, ship);
    if (problems.length > 0) throw new ProblemError(problems);
    return ship;
  }
}

function answerWith<T>(reply: T | Promise<T>, write: (value: T) => string): Reply {
  return reply instanceof Promise ? reply.then(write) : write(reply);
}

/**
 * Answers a referee on stdin and stdout, until it says `quit` or goes. This blocks, as callers of `runBot` expect,
 * unless an answer has to be waited for. Then it returns a promise of the rest of the conversation.
 */
export function serve(server: BotServer): void | Promise<void> {
  const answers = repliesOf(server);
  // `for...of` would close the generator on returning.
  for (let next = answers.next(); !next.done; next = answers.next()) {
    if (next.value instanceof Promise) return sendWhenReady(next.value, answers);
    stdout.write(`${next.value}\n`);
  }
}

async function sendWhenReady(first: Reply, rest: Iterable<Reply>): Promise<void> {
  stdout.write(`${await first}\n`);
  for (const answer of rest) stdout.write(`${await answer}\n`);
}

/** Reads the referee's lines only as far as the next one that needs an answer. */
function* repliesOf(server: BotServer): Generator<Reply> {
  let hasInput = false;
  for (const line of scriptLines('-')) {
    hasInput = true;
    if (/^\s*quit\b/i.test(line.text)) return;
    const answer = server.hear(line);
    if (answer !== undefined) yield answer;
  }
  if (!hasInput) fail('no-input', 'no input: a referee starts with "battleship 1"', { file: 'stdin' });
}

// The referee's side of the bot protocol.

import type { Cell } from '../../engine/grid.ts';
import { type Move, shotsOf } from '../../engine/move.ts';
import type { Occupant, Player } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { View } from '../../engine/view.ts';
import { plural } from '../../engine/words.ts';
import { Forfeit, type IllegalMove, orForfeit, type Seat } from '../../game/seat.ts';
import { CELL_PATTERN, parseCell } from '../../notation/cell.ts';
import { rulesToWrite, ruleValue } from '../../notation/rules.ts';
import { writeShips } from '../../notation/script/record.ts';
import { parseShips } from '../../notation/ship.ts';
import { truncated } from '../../notation/text.ts';
import { writeAnswer } from './answer-fields.ts';
import { type BotOptions, BotProcess } from './bot-process.ts';
import { LOG_ADVICE } from './causes.ts';
import { type Entrant, provisionalName } from './entrant.ts';
import { shortName } from './names.ts';

const PROTOCOL_VERSION = 1;

/** Interpreters start slowly, and all the more on a busy machine. */
const LEAST_GREETING_MS = 3000;

/** How much of an answer that cannot be read goes into a message. */
const SHOWN_LENGTH = 100;

const CELL = new RegExp(String.raw`${CELL_PATTERN}(?![a-z\d])|[^\s,]+`, 'gi');

export class BotSeat implements Seat {
  occupant: Occupant;
  /** Its latest answer in this game, which the record of a forfeit quotes. */
  lastAnswer?: string;
  #process?: BotProcess;
  #rules!: Rules;

  /** The program is not started until `start` is called. */
  constructor(
    private readonly entrant: Entrant,
    private readonly options: BotOptions,
  ) {
    this.occupant = { kind: 'bot', name: provisionalName(entrant) };
  }

  /** Starts the program and greets it, unless it runs. If that fails, ends the program and returns the reason. */
  async start(): Promise<Forfeit | undefined> {
    if (this.#process) return undefined;
    this.lastAnswer = undefined;
    try {
      const name = await this.#greet();
      if (name && !this.entrant.name) this.occupant = { kind: 'bot', name };
      return undefined;
    } catch (error) {
      await this.stop();
      if (error instanceof Forfeit) return error;
      throw error;
    }
  }

  newGame(rules: Rules, seed: number): void {
    this.lastAnswer = undefined;
    this.#rules = rules;
    const fields = rulesToWrite(rules).map((name) => `${name}=${ruleValue(rules, name)}`);
    this.#process!.send(`newgame ${fields.join(' ')} seed=${seed}`);
  }

  place(): Promise<Ship[]> {
    return this.#ask('place', 'illegal-fleet', parseShips);
  }

  async shoot(_: View, count: number): Promise<Cell[]> {
    const question = `shoot ${count}`;
    const cells = await this.#ask(question, 'illegal-shot', (answer) =>
      (answer.match(CELL) ?? []).map(parseCell),
    );
    // An answer that holds only cells is no stray log line, so this gives no advice on logging.
    return orForfeit(
      'illegal-shot',
      () =>
        cells.length === count
          ? cells
          : fail('syntax', `it has ${plural(cells.length, 'cell')}, not ${count}`),
      (complaint) => `it ${answered(question, this.lastAnswer!)}: ${complaint}`,
    );
  }

  hear(move: Move, self: Player): void {
    if (move.kind === 'randomize' && move.player !== self) this.#process?.send('moved');
    for (const shot of shotsOf(move)) {
      const word = shot.player === self ? 'result' : 'incoming';
      this.#process?.send(`${word} ${writeAnswer(this.#rules, shot)}`);
    }
  }

  hearEnd(won: boolean, enemyFleet: readonly Ship[]): void {
    this.#process?.send(`gameover ${won ? 'win' : 'loss'} ships=${writeShips(enemyFleet, ',')}`);
  }

  async stop(): Promise<void> {
    const running = this.#process;
    this.#process = undefined;
    running?.send('quit');
    await running?.close();
  }

  /** Unlike `stop`, this leaves it to the bot to end. */
  awaitQuit(): Promise<void> {
    return this.#process!.awaitExit('quit');
  }

  /** Starts the program, and returns the name in its "ok NAME", which may be empty. */
  async #greet(): Promise<string> {
    this.#process = new BotProcess(this.entrant, this.options);
    const greeting = `battleship ${PROTOCOL_VERSION}`;
    const answer = await this.#process.ask(greeting, Math.max(this.options.timeout, LEAST_GREETING_MS));
    const match = /^\s*ok(?:\s+(.*))?$/is.exec(answer);
    if (match) return shortName(match[1] ?? '');
    throw new Forfeit('bad-output', `${answered(greeting, answer)}, not "ok NAME"; ${LOG_ADVICE}`);
  }

  async #ask<T>(question: string, reason: IllegalMove, parse: (answer: string) => T): Promise<T> {
    const answer = await this.#process!.ask(question);
    this.lastAnswer = answer;
    return orForfeit(
      reason,
      () => parse(answer),
      (complaint) => `it ${answered(question, answer)}: ${complaint}; ${LOG_ADVICE}`,
    );
  }
}

/** A bot that fails its first start is an error, except in a tournament. */
export function failToStart({ command }: Entrant, { message }: Forfeit): never {
  return fail('bot', `the bot "${command}" ${message}`);
}

function answered(question: string, answer: string): string {
  const shown = answer.length > SHOWN_LENGTH ? `${truncated(answer, SHOWN_LENGTH)}...` : answer;
  return `answered "${question}" with "${shown}"`;
}

// The referee's side of the bot protocol.
import { type Cell, cellName } from '../../engine/grid.ts';
import { type Move, shotsOf } from '../../engine/move.ts';
import type { Occupant } from '../../engine/occupant.ts';
import type { Player } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { answerName, type View } from '../../engine/view.ts';
import { CELL_PATTERN, parseCell } from '../../notation/cell.ts';
import { MAX_NAME_LENGTH } from '../../notation/script/directive.ts';
import { writeShips } from '../../notation/script/record.ts';
import { RULE_NAMES, ruleValue } from '../../notation/settings.ts';
import { parseShips } from '../../notation/ship.ts';
import { quoted } from '../../notation/text.ts';
import { Forfeit, orForfeit } from '../../session/seats/forfeit.ts';
import type { Seat } from '../../session/seats/seat.ts';

const PROTOCOL_VERSION = 1;

/** Interpreters start slowly, and all the more on a busy machine. */
const LEAST_GREETING_MS = 3000;

const CELL = new RegExp(String.raw`${CELL_PATTERN}(?![a-z\d])|[^\s,]+`, 'gi');

/** A running program, as lines. */
export interface Channel {
  send(line: string): void;
  /** Sends a line and waits for one. Throws a `Forfeit` if the program misbehaves, or has since the last. */
  ask(line: string, timeout: number): Promise<string>;
  /** Lets the program read what was sent and exit, then ends it and all that it started. */
  close(): Promise<void>;
}

export class BotSeat implements Seat {
  occupant: Occupant = { kind: 'bot' };
  #channel?: Channel;

  constructor(
    private readonly command: string,
    private readonly launch: () => Channel,
    private readonly timeout: number,
  ) {}

  /** The first start: a bot that fails here is no player at all. */
  async start(): Promise<this> {
    try {
      await this.#greet();
      return this;
    } catch (error) {
      await this.stop();
      if (!(error instanceof Forfeit)) throw error;
      return fail('bot', `the bot "${this.command}" ${error.message}`);
    }
  }

  async newGame(rules: Rules, seed: number): Promise<void> {
    if (!this.#channel) await this.#greet();
    const fields = RULE_NAMES.map((name) => `${name}=${ruleValue(rules, name)}`);
    this.#channel!.send(`newgame ${fields.join(' ')} seed=${seed}`);
  }

  async place(): Promise<Ship[]> {
    const answer = await this.#channel!.ask('place', this.timeout);
    return orForfeit('illegal-fleet', () => parseShips(answer));
  }

  async shoot(_: View, count: number): Promise<Cell[]> {
    const answer = await this.#channel!.ask(`shoot ${count}`, this.timeout);
    return orForfeit('illegal-shot', () => {
      const cells = (answer.match(CELL) ?? []).map(parseCell);
      return cells.length === count
        ? cells
        : fail('syntax', `${quoted(answer)} does not answer "shoot ${count}"`);
    });
  }

  hear(move: Move, self: Player): void {
    if (move.kind === 'randomize' && move.player !== self) this.#channel?.send('moved');
    for (const shot of shotsOf(move)) {
      const word = shot.player === self ? 'result' : 'incoming';
      this.#channel?.send(`${word} ${cellName(shot.cell)} ${answerName(shot)}`);
    }
  }

  hearEnd(won: boolean, enemyFleet: readonly Ship[]): void {
    this.#channel?.send(`gameover ${won ? 'win' : 'loss'} ships=${writeShips(enemyFleet, ',')}`);
  }

  async stop(): Promise<void> {
    const channel = this.#channel;
    this.#channel = undefined;
    channel?.send('quit');
    await channel?.close();
  }

  async #greet(): Promise<void> {
    this.#channel = this.launch();
    const greeting = `battleship ${PROTOCOL_VERSION}`;
    const answer = await this.#channel.ask(greeting, Math.max(this.timeout, LEAST_GREETING_MS));
    const match = /^\s*ok(?:\s+(.*))?$/is.exec(answer);
    if (!match)
      throw new Forfeit('bad-output', `answered "${greeting}" with ${quoted(answer)}, not "ok NAME"`);
    this.occupant = {
      kind: 'bot',
      name: (match[1]?.trim() || this.command).slice(0, MAX_NAME_LENGTH).trim(),
    };
  }
}

import { type Cell, sameCell } from '../../engine/grid.ts';
import { locate } from '../../engine/problem.ts';
import type { ScriptOptions } from '../../game/script.ts';
import { parseSay } from '../../notation/network/chat.ts';
import { type Statement, StatementReader } from '../../notation/script/statement.ts';
import { contentStart, type Line } from '../../notation/text.ts';
import { keywordOf } from '../../notation/vocabulary.ts';
import type { Instruction } from '../interpreter.ts';
import { Outcomes } from '../outcomes.ts';
import { Session } from '../session.ts';
import type { NetworkBattle } from './network-battle.ts';
import { NetworkPreparation } from './preparation.ts';

type Options = Pick<ScriptOptions, 'random' | 'listener' | 'onOutcome' | 'numbering'>;

/**
 * One side of a network game, read from lines. Unlike a `Script`, it asks for a line only when its turn comes,
 * and stops waiting for one if the other side ends the game.
 */
export class NetworkScript {
  readonly #session: Session;
  readonly #preparation: NetworkPreparation;
  readonly #reader: StatementReader;
  readonly #outcomes: Outcomes;
  /** A shot that was saved, but never shown with an answer. Whoever writes the script may well give it again. */
  #unshown: readonly Cell[];
  #hasQuit = false;

  constructor(
    private readonly battle: NetworkBattle,
    private readonly options: Options,
  ) {
    this.#session = Session.within(battle, options);
    this.#preparation = new NetworkPreparation(battle, options.random);
    this.#reader = new StatementReader(options.numbering);
    this.#outcomes = new Outcomes((error) => {
      // What stops the game is no fault of the move that was waiting, and cannot be skipped.
      battle.monitor.assertRunning();
      options.onOutcome(error);
    });
    this.#unshown = battle.exchange.unanswered?.cells ?? [];
  }

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#session.chosen;
  }

  /** Goes on until the game is verified, or is left: with `quit`, or for want of a line. */
  async run(lines: AsyncIterator<Line>): Promise<void> {
    const { exchange, monitor } = this.battle;
    const ending = monitor.until(() => exchange.isOver);
    // A failure is thrown by whichever wait comes next.
    ending.catch(() => {});
    while (await this.#awaitTurn()) {
      const next = await Promise.race([lines.next(), ending]);
      if (next?.done) return this.#outcomes.read(() => this.#reader.end());
      if (next) await this.#take(next.value);
    }
    if (exchange.isOver) await monitor.until(() => this.battle.isVerified);
  }

  /** Says whether a turn to place or to fire has come. None does after `quit`, or the game's end. */
  async #awaitTurn(): Promise<boolean> {
    if (this.#hasQuit) return false;
    if (this.battle.isPlaced) await this.#session.advance();
    return !this.battle.exchange.isOver;
  }

  async #take(line: Line): Promise<void> {
    const statement = this.#outcomes.read(() => locate(contentStart(line), () => this.#read(line)));
    if (statement?.kind === 'words' && this.battle.isPlaced) await this.#play(statement);
    else if (statement) await this.#prepare(statement, line);
  }

  /** Chat is sent at once, and is no statement. */
  #read(line: Line): Statement | undefined {
    const text = parseSay(line);
    if (!text) return this.#reader.read(line);
    this.battle.send({ kind: 'say', text });
    return undefined;
  }

  async #prepare(statement: Statement, line: Line): Promise<void> {
    const keyword = statement.kind === 'words' ? keywordOf(statement.line) : undefined;
    if (keyword === 'quit') this.#hasQuit = true;
    else if (keyword === 'help') this.options.listener?.({ kind: 'help' });
    else
      await this.#outcomes.attempt(() => locate(contentStart(line), () => this.#preparation.take(statement)));
  }

  async #play(statement: Statement): Promise<void> {
    for (const instruction of this.#outcomes.read(() => this.#session.instructionsIn(statement)) ?? []) {
      if (instruction.kind === 'quit') this.#hasQuit = true;
      else if (!this.#wasFired(instruction))
        await this.#outcomes.attempt(() => this.#session.execute(instruction));
      if (!(await this.#awaitTurn())) return;
    }
  }

  #wasFired(instruction: Instruction): boolean {
    if (instruction.kind !== 'shot') return false;
    const [first, ...rest] = this.#unshown;
    const isRepeated = first !== undefined && sameCell(first, instruction.cell);
    this.#unshown = isRepeated ? rest : [];
    return isRepeated;
  }
}

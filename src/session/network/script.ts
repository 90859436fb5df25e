import { type Cell, sameCell } from '../../engine/grid.ts';
import { fail, locate, ProblemError, refusalOf } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import { parseSay } from '../../notation/network/chat.ts';
import { keywordOf } from '../../notation/script/keywords.ts';
import { type Statement, StatementReader, type Words } from '../../notation/script/statement.ts';
import { RULE_NAMES, Settings } from '../../notation/settings.ts';
import { contentStart, type Line } from '../../notation/text.ts';
import type { Listener } from '../events.ts';
import type { Instruction } from '../interpreter.ts';
import { Placement } from '../placement.ts';
import type { ScriptOptions } from '../script.ts';
import { Session } from '../session.ts';
import type { NetworkBattle } from './network-battle.ts';

type Options = Pick<ScriptOptions, 'onOutcome' | 'numbering'> & {
  readonly random: Random;
  readonly listener: Listener;
};

/** One side of a network game, read from lines: its own ships, and then a line whenever its turn comes. */
export class NetworkScript {
  readonly #session: Session;
  readonly #placement: Placement;
  readonly #reader: StatementReader;
  readonly #settings = new Settings();
  /** A shot that was saved, but never shown with an answer. Whoever writes the script may well give it again. */
  #unshown: readonly Cell[];
  #hasQuit = false;

  constructor(
    private readonly battle: NetworkBattle,
    private readonly options: Options,
  ) {
    this.#session = Session.at(battle, options);
    this.#reader = new StatementReader(options.numbering);
    this.#placement = new Placement(battle.record.game.rules);
    this.#unshown = battle.exchange.unanswered?.cells ?? [];
  }

  /** Goes on until the game is verified, or is left: with `quit`, or for want of a line. */
  async run(lines: AsyncIterator<Line>): Promise<void> {
    const { exchange, watch } = this.battle;
    const ending = watch.until(() => exchange.isOver);
    // A failure is thrown by whichever wait comes next.
    ending.catch(() => {});
    while (!this.#hasQuit && (await this.#isWanted())) {
      const next = await Promise.race([lines.next(), ending]);
      if (next?.done) return this.options.onOutcome(refusalOf(() => this.#reader.end()));
      if (next) await this.#take(next.value);
    }
    if (exchange.isOver) await watch.until(() => this.battle.isVerified);
  }

  /** The cells of a volley that is not yet complete. */
  get chosen(): Cell[] {
    return this.#session.chosen;
  }

  /** Waits until it is this side's turn to place or to fire, or the game is over. */
  async #isWanted(): Promise<boolean> {
    if (this.battle.isPlaced) await this.#session.advance();
    return !this.battle.exchange.isOver;
  }

  async #take(line: Line): Promise<void> {
    let instructions: Instruction[] = [];
    const refusal = refusalOf(() => {
      instructions = locate(contentStart(line), () => this.#read(line));
    });
    if (refusal) this.options.onOutcome(refusal);
    for (const instruction of instructions) {
      if (instruction.kind === 'quit') this.#hasQuit = true;
      else if (!this.#wasFired(instruction)) this.options.onOutcome(await this.#execute(instruction));
      if (this.#hasQuit || !(await this.#isWanted())) return;
    }
  }

  /** Gives a line's moves. Any other line is carried out at once. */
  #read(line: Line): Instruction[] {
    const text = parseSay(line);
    const statement = text ? undefined : this.#reader.read(line);
    if (statement?.kind === 'words' && this.battle.isPlaced) return this.#session.instructionsIn(statement);
    if (text) this.battle.send({ kind: 'say', text });
    if (statement) this.#prepare(statement);
    return [];
  }

  #prepare(statement: Statement): void {
    const { battle } = this;
    const { rules } = battle.record.game;
    const isOwn = 'player' in statement && statement.player === battle.exchange.self;
    if (statement.kind === 'words') this.#place(statement);
    else if (statement.kind === 'rule') {
      this.#settings.read(statement.line);
      this.#settings.assertAgrees(rules, "the host's command line", RULE_NAMES);
    } else if (statement.kind === 'occupant' && isOwn && statement.occupant.name) {
      battle.send({ kind: 'name', text: statement.occupant.name });
    } else if (statement.kind === 'ships' && isOwn && statement.shipsUnder && !battle.isPlaced) {
      battle.place(statement.shipsUnder(rules));
    } else fail('syntax', `here a script gives only player ${battle.exchange.self}'s name, fleet and moves`);
  }

  #place({ line, numbering }: Words): void {
    const keyword = keywordOf(line);
    if (keyword === 'quit') this.#hasQuit = true;
    else if (keyword === 'help') this.options.listener({ kind: 'help' });
    else this.#placement.enter(line, this.options.random, numbering);
    if (this.#placement.isComplete) this.battle.place(this.#placement.ships);
  }

  #wasFired(instruction: Instruction): boolean {
    if (instruction.kind !== 'shot') return false;
    const [first, ...rest] = this.#unshown;
    const isRepeated = first !== undefined && sameCell(first, instruction.cell);
    this.#unshown = isRepeated ? rest : [];
    return isRepeated;
  }

  /** Gives the refusal, if any. What stops the game is no fault of the move that was waiting, and is thrown. */
  async #execute(instruction: Instruction): Promise<ProblemError | undefined> {
    try {
      await this.#session.execute(instruction);
      return undefined;
    } catch (error) {
      this.battle.watch.assertRunning();
      if (error instanceof ProblemError) return error;
      throw error;
    }
  }
}

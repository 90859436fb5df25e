import { type Cell, sameCell } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import type { PublicGame } from '../../engine/public-game.ts';
import type { Random } from '../../engine/random.ts';
import { type BattleMessage, chanceFor } from '../../game/battle.ts';
import type { Save } from '../../game/events.ts';
import { type Instruction, instructionsIn } from '../../game/instructions.ts';
import { Placement } from '../../game/placement.ts';
import { attempt, deliver, type Effect, type Message, type Model, tryStep } from '../../loop.ts';
import type { CellNumbering } from '../../notation/cell.ts';
import { keywordIn, type Statement, StatementReader } from '../../notation/script/statement.ts';
import { isHouseRule, StatedSettings } from '../../notation/setting-lines.ts';
import { contentStart, type Line } from '../../notation/text.ts';
import { type NetworkEvent, NetworkGame, type PeerChanged } from './model.ts';
import { GUEST } from './protocol/exchange.ts';
import { parseSay } from './protocol/messages.ts';
import type { Peer } from './protocol/peer.ts';
import * as words from './words.ts';

type Events = Generator<NetworkEvent | Save | Effect<BattleMessage | PeerChanged>>;

/** One side of a network game, read from lines. It takes a line only when it is its turn to place or to fire. */
export class NetworkScript implements Model<NetworkEvent | Save, BattleMessage | PeerChanged> {
  readonly #peer: Peer;
  readonly #game: NetworkGame;
  readonly #reader: StatementReader;
  readonly #placement: Placement;
  readonly #settings = new StatedSettings();
  /**
   * The cells of a shot that was sent but not answered before the game was resumed. The script's writer never saw
   * it in a transcript, and may well give it again.
   */
  #sentBefore: readonly Cell[];

  constructor(
    peer: Peer,
    private readonly random: Random,
    numbering: CellNumbering,
  ) {
    this.#peer = peer;
    this.#game = new NetworkGame(peer, chanceFor(random).draws);
    this.#reader = new StatementReader(numbering);
    this.#placement = new Placement(peer.record.game.rules);
    this.#sentBefore = peer.exchange.unanswered?.cells ?? [];
  }

  get isBusy(): boolean {
    const { exchange, presence, isPlaced } = this.#peer;
    const { battle } = this.#game;
    // A guest with nothing to read must still learn of a wrong invite.
    if (exchange.self === GUEST && presence === 'awaited') return true;
    return battle?.hasBegun
      ? battle.isBusy || exchange.isOver || exchange.unanswered !== undefined
      : isPlaced;
  }

  get isOver(): boolean {
    return this.#game.hasEnded;
  }

  *update(message: Message | BattleMessage | PeerChanged): Events {
    for (const event of this.#eventsOf(message)) {
      yield event.kind === 'help'
        ? { ...event, words: words.scriptHelp(this.#peer.record.game.rules) }
        : event;
    }
  }

  *#eventsOf(message: Message | BattleMessage | PeerChanged): Events {
    const game = this.#game;
    switch (message.kind) {
      case 'start':
      case 'peer':
        yield game.listen();
        return yield* this.#catchUp();
      case 'line':
        return yield* attempt(() => this.#take(message.line), contentStart(message.line));
      case 'end':
        return yield* message.quit ? [] : attempt<never>(() => this.#reader.end());
      case 'leave':
        // The rest of a line must not be played by a side that has left.
        if (game.battle) deliver(game.battle, { kind: 'instructions', instructions: [] });
        yield* game.catchUp();
        yield* game.leave();
    }
    yield* game.battle?.update(message) ?? [];
  }

  /** Cheating is an error too, and like every error it comes just before the end. */
  *#catchUp(): Events {
    for (const event of this.#game.catchUp()) {
      if (event.kind === 'end' && this.#peer.cheating) throw this.#peer.cheating;
      yield event;
    }
  }

  *#take(line: Line): Events {
    const text = parseSay(line);
    if (text) return this.#peer.send({ kind: 'say', text });
    const statement = this.#reader.read(line);
    const { battle } = this.#game;
    if (!statement) return;
    if (battle && statement.kind === 'words') {
      yield* battle.update({
        kind: 'instructions',
        instructions: this.#instructionsOf(statement, battle.game),
      });
    } else if (keywordIn(statement) === 'help') yield { kind: 'help' };
    else yield* tryStep<never>(() => this.#prepare(statement), statement.at);
  }

  *#instructionsOf(statement: Statement, game: PublicGame): Generator<Instruction> {
    for (const instruction of instructionsIn(statement, game)) {
      if (game.winner) return;
      if (!this.#crossOff(instruction)) yield instruction;
    }
  }

  /** Crosses the shot off those that were sent before, and says whether it was one of them. */
  #crossOff(instruction: Instruction): boolean {
    if (instruction.kind !== 'shot') return false;
    const [first, ...rest] = this.#sentBefore;
    const isRepeated = first !== undefined && sameCell(first, instruction.cell);
    this.#sentBefore = isRepeated ? rest : [];
    return isRepeated;
  }

  /** Besides its moves, a script gives its own name and ships, and rules, which can only confirm the host's. */
  #prepare(statement: Statement): void {
    const peer = this.#peer;
    const { self } = peer.exchange;
    const { rules } = peer.record.game;
    const isOwn = 'player' in statement && statement.player === self;
    if (statement.kind === 'words') {
      this.#placement.enter(statement.line, this.random, statement.numbering);
      if (this.#placement.isComplete) peer.place(this.#placement.ships);
    } else if (statement.kind === 'setting' && !isHouseRule(statement.setting.name)) {
      this.#settings.set(statement.setting);
      this.#settings.assertAgrees(rules, "the host's command line");
    } else if (statement.kind === 'occupant' && isOwn && statement.occupant.name) {
      peer.send({ kind: 'name', text: statement.occupant.name });
    } else if (statement.kind === 'ships' && isOwn && statement.shipsUnder && !peer.isPlaced) {
      peer.place(statement.shipsUnder(rules));
    } else fail('syntax', `here a script gives only player ${self}'s name, fleet and moves`);
  }
}

import { Fleet } from '../../engine/fleet.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Order } from '../../engine/move.ts';
import { PLAYERS } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { type Ship, sortedFleet } from '../../engine/ship.ts';
import { fleetOf } from '../../engine/table.ts';
import type { Exchange } from '../../features/network/protocol/exchange.ts';
import { assertHonest, type Hash } from '../../features/network/protocol/honesty.ts';
import type { Entry, Ticket } from '../../features/network/protocol/journal.ts';
import { committedText, type Message, writeMessage } from '../../features/network/protocol/messages.ts';
import type { AnyBattle } from '../../game/battle.ts';
import type { GameEvent, Listener } from '../../game/events.ts';
import { Monitor } from './monitor.ts';
import { Outbox } from './outbox.ts';

/**
 * This side of a game against another computer. It does not know whether there is a connection: what it
 * sends stays in the exchange until that is delivered. Every change is first saved, and only then sent or shown.
 */
export class NetworkBattle implements AnyBattle {
  readonly monitor = new Monitor();
  readonly outbox: Outbox;
  #save?: () => void;
  #listener?: Listener;
  /** What was said before anyone listened. */
  readonly #untold: GameEvent[] = [];
  #isSettled = false;

  constructor(
    readonly exchange: Exchange,
    readonly ticket: Ticket,
    private readonly hash: Hash,
  ) {
    this.outbox = new Outbox(exchange.linesOf(exchange.self));
  }

  get record(): GameRecord {
    return this.exchange.record;
  }

  get isKept(): boolean {
    return this.#save !== undefined;
  }

  get isPlaced(): boolean {
    return this.exchange.hasSent(this.exchange.self, 'commit');
  }

  /** Whether the other side's fleet was revealed, and has passed the audit. */
  get isVerified(): boolean {
    return this.exchange.hasSent(this.exchange.other, 'reveal');
  }

  /** Once each side holds the other's fleet, the game needs its secrets no more. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  get awaitsSeat(): boolean {
    return !this.exchange.isOwnTurn && !this.exchange.isOver;
  }

  /** From now on, `save` puts every change on disk, or throws. */
  keep(save: () => void): void {
    this.#save = save;
    this.#publish([]);
    this.monitor.assertRunning();
  }

  /** The listener first hears how the game stands. */
  listen(listener: Listener): void {
    this.#listener = listener;
    for (const event of this.#untold.splice(0)) listener(event);
    if (this.exchange.hasBegun) listener({ kind: 'start', record: this.record });
    if (this.isVerified) listener(endOf(this.record));
  }

  /** For whoever leaves: tells how the game stands, unless its end was told already. */
  tellStanding(chosen: readonly Cell[]): void {
    const { self, other, hasBegun, isOver } = this.exchange;
    if (!hasBegun) this.#listener?.({ kind: 'unstarted', player: this.isPlaced ? other : self });
    else if (!isOver) this.#listener?.({ kind: 'end', record: this.record, chosen });
    else if (!this.isVerified) this.#listener?.(endOf(this.record));
  }

  place(ships: readonly Ship[]): void {
    const { self } = this.exchange;
    const sorted = sortedFleet(ships);
    this.record.fleets[self] = new Fleet(this.record.game.rules, sorted);
    this.send({ kind: 'commit', hash: this.hash(committedText(self, this.ticket.salt, sorted)) });
  }

  /** Throws if the message is out of turn. */
  send(message: Message, hinted?: boolean): void {
    this.monitor.assertRunning();
    this.#publish(this.#take({ isOwn: true, line: writeMessage(message), hinted }));
  }

  /** Throws if the other side had no right to send this line. */
  receive(line: string): void {
    this.#publish(this.#take({ isOwn: false, line }));
  }

  /** The other side has saved so many of this side's messages. */
  confirm(count: number): void {
    this.outbox.confirm(count);
    this.#publish([]);
  }

  /** A shot is over when it is answered, or the other side has resigned instead. */
  async play(order: Order): Promise<void> {
    const { exchange } = this;
    if (order.kind === 'randomize' || order.kind === 'destroy')
      return this.record.game.assertAllows(order.kind);
    if (order.kind === 'fire') this.send({ kind: 'fire', cells: order.cells }, order.hinted);
    else if (order.kind === 'resign' && order.player === exchange.self) this.send({ kind: 'resign' });
    else fail('out-of-turn', 'a side can only give up its own game, with "resign"');
    await this.monitor.until(() => exchange.unanswered?.player !== exchange.self);
  }

  /** The other side's moves come at their own pace, and cannot be had one by one. */
  step(): Promise<void> {
    return this.advance();
  }

  advance(): Promise<void> {
    return this.monitor.until(() => !this.awaitsSeat);
  }

  #take(entry: Entry): GameEvent[] {
    const { exchange } = this;
    const made = exchange.hasRules ? this.record.game.moves.length : 0;
    const message = exchange.take(entry, (each) => entry.isOwn || assertHonest(exchange, each, this.hash));
    const { record } = this;
    const player = entry.isOwn ? exchange.self : exchange.other;
    if (message.kind === 'say') return [{ kind: 'say', record, player, text: message.text }];
    if (message.kind === 'commit' && exchange.hasBegun) return [{ kind: 'start', record }];
    if (message.kind === 'reveal' && !entry.isOwn) return [endOf(record)];
    return record.game.moves.slice(made).map((move) => ({ kind: 'move', record, move }));
  }

  /** A shot is saved together with its answer, so there is no moment at which it could get another. */
  #publish(events: GameEvent[]): void {
    for (let owed = this.#owed(); owed; owed = this.#owed()) {
      events.push(...this.#take({ isOwn: true, line: writeMessage(owed) }));
    }
    this.#isSettled ||= this.isVerified && this.outbox.hasDeliveredReveal;
    try {
      this.#save?.();
      if (this.#save) this.outbox.lines = this.exchange.linesOf(this.exchange.self);
      // This closes an open prompt, so that no event is printed into it.
      this.monitor.changed();
      if (this.#listener) for (const event of events) this.#listener(event);
      else this.#untold.push(...events.filter(({ kind }) => kind === 'say'));
    } catch (error) {
      this.monitor.stop(error);
    }
  }

  /** The messages that take no decision. */
  #owed(): Message | undefined {
    const { self, other, unanswered, isOver } = this.exchange;
    if (unanswered?.player === other) {
      const answers = fleetOf(this.record, self).answer(this.record.game.view(other), unanswered.cells);
      return { kind: 'answer', answers };
    }
    if (!isOver || this.exchange.hasSent(self, 'reveal')) return undefined;
    return { kind: 'reveal', salt: this.ticket.salt, ships: fleetOf(this.record, self).placed };
  }
}

/** The end of a finished game. The other side's fleet enters a record only by passing the audit. */
export function endOf(record: GameRecord): GameEvent {
  return { kind: 'end', record, chosen: [], verified: PLAYERS.every((player) => record.fleets[player]) };
}

import { Fleet } from '../../../engine/fleet.ts';
import { type Assistance, type Attack, isConcession, type Move, type Order } from '../../../engine/move.ts';
import type { Player } from '../../../engine/players.ts';
import { fail, ProblemError } from '../../../engine/problem.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { type Ship, sortedFleet } from '../../../engine/ship.ts';
import { fleetOf, play } from '../../../engine/table.ts';
import type { Defender } from '../../../game/battle.ts';
import type { Exchange } from './exchange.ts';
import { assertHonest, type Hash } from './honesty.ts';
import type { JournalEntry, Ticket } from './journal.ts';
import { committedText, type ProtocolMessage, writeMessage } from './messages.ts';
import { Monitor } from './monitor.ts';

/** The other side has not come yet, is here, was cut off, or has said goodbye. */
export type Presence = 'awaited' | 'connected' | 'lost' | 'left';

/** What has happened between the two sides, in its order, for the battle and the person to catch up with. */
export type PeerNews =
  | { readonly kind: 'began' }
  | { readonly kind: 'order'; readonly order: Order }
  | { readonly kind: 'revealed'; readonly fleet: Fleet }
  | { readonly kind: 'caught' }
  | { readonly kind: 'said'; readonly player: Player; readonly text: string }
  | { readonly kind: 'presence'; readonly presence: Presence };

/**
 * The other computer, as the defender of a battle. It answers that side's shots by itself, whatever is on the
 * screen. It does not know whether there is a connection: what it sends stays in the exchange until that is
 * delivered. Every change is first saved, and only then sent or shown.
 */
export class Peer implements Defender {
  readonly firesBack = true;
  readonly monitor = new Monitor();
  readonly news: PeerNews[] = [];
  /** This side's messages as far as they are saved. No others may leave this computer. */
  outbox: readonly string[];
  /** The game as it stood when it began or was resumed. The `order`s in the news follow from there. */
  opening?: GameRecord;
  #presence: Presence = 'awaited';
  /** How many of the outbox's messages the other side has saved. */
  #confirmed = 0;
  #save?: () => void;
  #isSettled = false;
  #cheating?: ProblemError;

  constructor(
    readonly exchange: Exchange,
    readonly ticket: Ticket,
    private readonly hash: Hash,
  ) {
    this.outbox = exchange.linesOf(exchange.self);
    if (exchange.hasBegun) this.news.push(this.#begin());
    if (this.isVerified) this.news.push(this.#revealed());
  }

  get record(): GameRecord {
    return this.exchange.record;
  }

  get presence(): Presence {
    return this.#presence;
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

  /** What proves that the other side has cheated, if anything does. */
  get cheating(): ProblemError | undefined {
    return this.#cheating;
  }

  /** Once each side holds the other's fleet, or one is caught cheating, the saved game needs its secrets no more. */
  get isSettled(): boolean {
    return this.#isSettled || this.#cheating !== undefined;
  }

  get isDelivered(): boolean {
    return this.#confirmed === this.outbox.length;
  }

  /** From now on, `save` puts every change on disk, or throws. */
  keep(save: () => void): void {
    this.#save = save;
    this.#publish([]);
    this.monitor.assertRunning();
  }

  place(ships: readonly Ship[]): void {
    const { self } = this.exchange;
    const sorted = sortedFleet(ships);
    this.record.fleets[self] = new Fleet(this.record.game.rules, sorted);
    this.send({ kind: 'commit', hash: this.hash(committedText(self, this.ticket.salt, sorted)) });
  }

  /** Sends this side's order. It comes back in the news when it is answered, unless the other side resigns instead. */
  answer(order: Order): undefined {
    if (order.kind === 'randomize' || order.kind === 'destroy') this.record.game.assertAllows(order.kind);
    else if (order.kind === 'fire') this.send({ kind: 'fire', cells: order.cells }, order);
    else if (order.kind === 'resign' && order.player === this.exchange.self) this.send({ kind: 'resign' });
    else fail('out-of-turn', 'a side can only give up its own game, with "resign"');
  }

  /** Throws if the message is out of turn. */
  send(message: ProtocolMessage, { hinted, advised }: Assistance = {}): void {
    this.monitor.assertRunning();
    this.#publish(this.#take({ isOwn: true, line: writeMessage(message), hinted, advised }));
  }

  /** Throws if the other side had no right to send this line. If it proves cheating, that side first loses the game. */
  receive(line: string): void {
    try {
      this.#publish(this.#take({ isOwn: false, line }));
    } catch (error) {
      if (error instanceof ProblemError && error.code === 'cheating') this.#endForCheating(error);
      throw error;
    }
  }

  /** The other side has saved so many of this side's messages. */
  confirm(count: number): void {
    if (count > this.outbox.length) fail('network', `it confirms ${count} messages of ${this.outbox.length}`);
    this.#confirmed = count;
    this.#publish([]);
  }

  become(presence: Presence): void {
    const isNews = presence !== this.#presence && this.#presence !== 'awaited' && !this.exchange.isOver;
    if (isNews) this.news.push({ kind: 'presence', presence });
    this.#presence = presence;
    this.monitor.changed();
  }

  #take(entry: JournalEntry): PeerNews[] {
    const { exchange } = this;
    const movesBefore = exchange.hasRules ? this.record.game.moves.length : 0;
    const message = exchange.take(entry, (each) => entry.isOwn || assertHonest(exchange, each, this.hash));
    const player = entry.isOwn ? exchange.self : exchange.other;
    if (message.kind === 'say') return [{ kind: 'said', player, text: message.text }];
    if (message.kind === 'commit' && exchange.hasBegun) return [this.#begin()];
    if (message.kind === 'reveal' && !entry.isOwn) return [this.#revealed()];
    return this.record.game.moves
      .slice(movesBefore)
      .map((move) => ({ kind: 'order', order: orderFor(move) }));
  }

  #endForCheating(proof: ProblemError): void {
    const order = { kind: 'cheated', player: this.exchange.other } as const;
    play(this.record, order);
    this.#cheating = proof;
    this.#publish([{ kind: 'order', order }, { kind: 'caught' }]);
  }

  #begin(): PeerNews {
    const { game, occupants, fleets } = this.record;
    const { self } = this.exchange;
    this.opening = { game: game.after(game.moves.length), occupants, fleets: { [self]: fleets[self] } };
    return { kind: 'began' };
  }

  #revealed(): PeerNews {
    return { kind: 'revealed', fleet: fleetOf(this.record, this.exchange.other) };
  }

  /** A shot is saved together with its answer, so there is no moment at which it could get another. */
  #publish(news: PeerNews[]): void {
    for (let owed = this.#owed(); owed; owed = this.#owed()) {
      news.push(...this.#take({ isOwn: true, line: writeMessage(owed) }));
    }
    const hasDeliveredReveal = this.outbox
      .slice(0, this.#confirmed)
      .some((line) => line.startsWith('reveal'));
    this.#isSettled ||= this.isVerified && hasDeliveredReveal;
    try {
      this.#save?.();
      if (this.#save) this.outbox = this.exchange.linesOf(this.exchange.self);
      this.news.push(...news);
      this.monitor.changed();
    } catch (error) {
      this.monitor.stop(error);
    }
  }

  /** The next message that needs no decision: the answer to a shot, or the fleet at the end. */
  #owed(): ProtocolMessage | undefined {
    const { self, other, unanswered, isOver } = this.exchange;
    if (unanswered?.player === other) {
      const answers = fleetOf(this.record, self).answer(this.record.game.view(other), unanswered.cells);
      return { kind: 'answer', answers };
    }
    if (!isOver || this.#cheating || this.exchange.hasSent(self, 'reveal')) return undefined;
    return { kind: 'reveal', salt: this.ticket.salt, ships: fleetOf(this.record, self).placed };
  }
}

/** The order that makes the same move on another table. Over a network, that is a volley or a resignation. */
function orderFor(move: Move): Order {
  if (isConcession(move)) return move;
  const { shots, hinted, advised } = move as Attack;
  return { kind: 'fire', cells: shots.map(({ cell }) => cell), answers: shots, hinted, advised };
}

import type { Player } from '../../../engine/players.ts';
import { fail, ProblemError, problem } from '../../../engine/problem.ts';
import { listed, plural } from '../../../engine/words.ts';
import { rulesToWrite, ruleValue } from '../../../notation/rules.ts';
import { HOST } from '../protocol/exchange.ts';
import { LATER_RULES } from '../protocol/messages.ts';
import type { Peer } from '../protocol/peer.ts';
import { type Hello, parseSignal, type Signal } from '../protocol/signals.ts';
import type { Channel } from './channel.ts';
import { ABSENCE_MS, HEARTBEAT_MS, SILENCE_MS } from './limits.ts';
import { sha256 } from './secrets.ts';

/** How long a goodbye waits for its echo. */
const FAREWELL_MS = 2000;

/** Carries one game's messages, each exactly once, over as many connections as it takes. */
export class Link {
  #connection?: {
    readonly channel: Channel;
    readonly heartbeat: NodeJS.Timeout;
    /** How many of this side's messages the other side said that it held, when the connection began. */
    readonly held: number;
    sent: number;
    isAgreed: boolean;
  };
  #lastHeard = performance.now();
  #isLeaving = false;

  constructor(readonly peer: Peer) {
    peer.monitor.onChange(() => this.#flush());
  }

  get silenceMs(): number {
    return performance.now() - this.#lastHeard;
  }

  get hello(): Hello {
    const { round, guest } = this.peer.ticket;
    return { kind: 'hello', round, guest: guest!, count: this.#heard.length };
  }

  get #heard(): string[] {
    return this.peer.exchange.linesOf(this.peer.exchange.other);
  }

  /** Takes over a connection on which both have said hello, unless one of them has gone on to the rematch. */
  attach(channel: Channel, hello: Hello): void {
    if (this.peer.cheating) throw this.peer.cheating;
    if (hello.round === this.peer.ticket.round) this.#connect(channel, hello);
    else this.#closeOtherRound(channel, hello.round);
  }

  #connect(channel: Channel, hello: Hello): void {
    const { peer } = this;
    this.drop();
    const sent = Math.min(hello.count, peer.outbox.length);
    const heartbeat = setInterval(() => this.#acknowledge(), HEARTBEAT_MS);
    this.#connection = { channel, heartbeat, held: sent, sent, isAgreed: false };
    channel.reader = { onLine: (line) => this.#read(line), onEnd: (fault) => this.#lose(fault) };
    channel.send(afterSignal(peer.outbox.slice(0, sent)));
    if (sent < hello.count) {
      this.#stopOutdated(
        `the other side holds ${plural(hello.count - sent, 'message')} that this save has not sent`,
      );
      return;
    }
    peer.confirm(sent);
    this.peer.become('connected');
    if (this.#isLeaving) channel.send({ kind: 'bye' });
  }

  /** Gives what was sent some time to arrive, and then says goodbye. */
  async leave(milliseconds: number): Promise<void> {
    const { peer } = this;
    const isNobodyThere = (): boolean => peer.presence === 'left' || !peer.ticket.guest;
    const wait = (isDone: () => boolean, limit: number): Promise<void> =>
      peer.monitor.until(isDone, AbortSignal.timeout(limit)).catch(() => {});
    await wait(() => peer.isDelivered || isNobodyThere(), milliseconds);
    this.#isLeaving = true;
    this.#connection?.channel.send({ kind: 'bye' });
    // The other side's `bye` shows that it has this side's last `have`. Without that, its save would keep the code.
    if (peer.isSettled && peer.presence !== 'awaited') await wait(isNobodyThere, FAREWELL_MS);
    this.drop();
  }

  drop(): void {
    this.#connection?.channel.close();
    clearInterval(this.#connection?.heartbeat);
    this.#connection = undefined;
  }

  stop(reason: string): void {
    this.drop();
    this.peer.monitor.stop(new ProblemError([problem('network', reason)]));
  }

  /**
   * The two sides are in different rounds, so this connection is closed, and the guest calls again. A side that
   * is one round ahead must have agreed to the rematch, even if its `rematch` message was lost.
   */
  #closeOtherRound(channel: Channel, round: number): void {
    const { exchange, ticket } = this.peer;
    const isAhead = round === ticket.round + 1 && exchange.hasSent(exchange.self, 'rematch');
    if (!isAhead && round > ticket.round) fail('network', 'the two sides are in different games');
    if (isAhead && !exchange.hasSent(exchange.other, 'rematch')) {
      this.peer.confirm(this.peer.outbox.length);
      this.peer.receive('rematch');
    }
    channel.close();
  }

  #flush(): void {
    const connection = this.#connection;
    const { outbox } = this.peer;
    if (!connection) return;
    if (connection.sent === 0 && outbox.length > 0) connection.channel.send(...this.#laterRules);
    connection.channel.send(...outbox.slice(connection.sent));
    connection.sent = outbox.length;
  }

  /** The host's rules that the first release of protocol 1 does not know. */
  get #laterRules(): Extract<Signal, { kind: 'update' }>[] {
    const { self, hasRules } = this.peer.exchange;
    if (self !== HOST || !hasRules) return [];
    const { rules } = this.peer.record.game;
    return rulesToWrite(rules, LATER_RULES).map((rule) => ({
      kind: 'update',
      rule,
      value: ruleValue(rules, rule)!,
    }));
  }

  /** A guest who finds fault with the very first lines does not know the rules. */
  #explainError(reason: string): string {
    const rules = this.#laterRules.map(({ rule, value }) => `"${rule} ${value}"`);
    if (rules.length === 0 || !/^"(?:update battleship|rules) /.test(reason)) {
      return `the other side ended the connection: ${reason}`;
    }
    return `the guest's battleship is too old for ${listed(rules)}: ask them to update it, or host with other rules`;
  }

  #acknowledge(): void {
    if (!this.peer.monitor.isStopped)
      this.#connection?.channel.send({ kind: 'have', count: this.#heard.length });
  }

  #read(line: string): void {
    if (this.peer.monitor.isStopped) return;
    this.#lastHeard = performance.now();
    const signal = parseSignal(line);
    if (signal?.kind === 'error') this.stop(this.#explainError(signal.reason));
    else if (!this.#connection!.isAgreed) this.#agree(signal);
    else if (signal?.kind === 'have') this.peer.confirm(signal.count);
    else if (signal?.kind === 'bye') this.#hearGoodbye();
    else if (signal?.kind === 'update') assertKnown(signal.rule);
    else if (signal) fail('out-of-turn', `"${signal.kind}" comes only once`);
    else this.#receive(line);
  }

  /**
   * A side that is resumed from an old save may fire at B2 where it once fired at A1. The other side still holds A1,
   * and honestly answers that. So an answer to the wrong cell proves cheating only if the shot went over this connection.
   */
  #receive(line: string): void {
    const { exchange, outbox } = this.peer;
    const hasFiredHere = outbox.slice(this.#connection!.held).some((each) => each.startsWith('fire'));
    if (!hasFiredHere && exchange.answersOtherCells(line)) {
      this.#stopOutdated('the other side answers another shot than this save has fired');
      return;
    }
    this.peer.receive(line);
    this.#acknowledge();
  }

  #stopOutdated(evidence: string): void {
    this.stop(`${evidence}: resume from the latest copy of the save`);
  }

  #agree(signal: Signal | undefined): void {
    assertContinues(this.peer.exchange.other, signal, this.#heard);
    this.#connection!.isAgreed = true;
  }

  #hearGoodbye(): void {
    if (!this.#isLeaving) this.#connection!.channel.send({ kind: 'bye' });
    this.drop();
    this.peer.become('left');
  }

  #lose(fault: ProblemError | undefined): void {
    this.drop();
    if (!fault) this.peer.become('lost');
    else if (this.peer.cheating) this.peer.become('left');
    // A changed past may come from an out-of-date save, so it only stops the game, which can be resumed.
    else if (fault.code === 'cheating') this.peer.monitor.stop(fault);
    else this.stop(`the other side broke the protocol: ${fault.message}`);
  }
}

/** Says that the messages to come follow these. By it, two sides that meet again make sure that they remember the same game. */
function afterSignal(lines: readonly string[]): Extract<Signal, { kind: 'after' }> {
  return { kind: 'after', count: lines.length, hash: sha256(lines.map((line) => `${line}\n`).join('')) };
}

function assertKnown(rule: string): void {
  if (LATER_RULES.some((name) => name === rule)) return;
  fail('network', `"update battleship for ${rule}": this release does not know that rule`);
}

/** A player must go on from exactly what was heard from that player before. */
function assertContinues(player: Player, signal: Signal | undefined, heard: readonly string[]): void {
  if (signal?.kind !== 'after') fail('out-of-turn', '"after" must follow "hello"');
  if (signal.count < heard.length) {
    const lost = plural(heard.length - signal.count, 'message');
    fail('cheating', `player ${player} has taken back ${lost}, as an older copy of a save would`);
  }
  if (signal.count > heard.length || signal.hash !== afterSignal(heard).hash) {
    fail('cheating', `player ${player} tells the game so far differently than it was played`);
  }
}

/** Stops a script's game if the other side stays away, or does not reveal its fleet. A host waits for its first guest without a limit. */
export function limitAbsence(link: Link): void {
  const { peer } = link;
  let deadline: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    const fault = peer.presence === 'connected' ? 'has held its fleet back' : 'has been gone';
    link.stop(`the other side ${fault} for ${ABSENCE_MS / 1000} seconds`);
  };
  const check = (): void => {
    const isGone = peer.presence !== 'connected' && peer.ticket.guest !== undefined;
    if (!peer.isVerified && (isGone || peer.exchange.isOver)) {
      // A connection that died in silence was noticed late, and that time counts too.
      const late = peer.presence === 'lost' ? Math.min(link.silenceMs, SILENCE_MS) : 0;
      deadline ??= setTimeout(giveUp, ABSENCE_MS - late).unref();
    } else {
      clearTimeout(deadline);
      deadline = undefined;
    }
  };
  peer.monitor.onChange(check);
  check();
}

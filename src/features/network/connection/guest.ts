import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type TLSSocket } from 'node:tls';
import { fail, type ProblemError } from '../../../engine/problem.ts';
import { errorCode, errorReason } from '../../../system/errors.ts';
import { GUEST } from '../protocol/exchange.ts';
import { type Invite, writeEndpoint } from '../protocol/invite.ts';
import type { Peer } from '../protocol/peer.ts';
import { parseSignal } from '../protocol/signals.ts';
import { Channel } from './channel.ts';
import { Connector, newPeer } from './connector.ts';
import { GREETING_MS } from './limits.ts';
import { guestTls, newSecret } from './secrets.ts';

const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 1000;

/** How long a new game's first call is repeated, if it is taken and then cut off. */
const FIRST_CALL_MS = 5000;

/** Calls the host, and calls again whenever the connection is lost. */
export class Guest extends Connector {
  readonly #closing = new AbortController();
  readonly #started = performance.now();
  #hasMet = false;
  #pause = FIRST_PAUSE_MS;
  /** The connection that is not yet the link's. */
  #calling?: TLSSocket;

  constructor(invite: Invite, resumed?: Peer) {
    super(resumed ?? newPeer(GUEST, { invite, round: 1, guest: newSecret() }));
    if (invite.code !== this.peer.ticket.invite.code) {
      fail('network', 'the code is wrong: this invite is for another game than the saved one');
    }
    this.peer.ticket.invite = invite;
    this.#keepCalling().catch((error) => this.peer.monitor.stop(error));
  }

  protected close(): void {
    this.#closing.abort();
    this.#calling?.destroy();
  }

  async #keepCalling(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted && !this.peer.monitor.isStopped) {
      const failure = await this.#call();
      if (!this.#hasMet && !signal.aborted) this.#assertWorthCallingAgain(failure);
      if (this.peer.isSettled && this.peer.presence === 'left') return;
      await sleep(this.#pause, undefined, { signal }).catch(() => {});
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    }
  }

  /** Lasts as long as the connection, and gives the error that broke it. Throws if the host refuses. */
  async #call(): Promise<unknown> {
    const { address, port, code } = this.peer.ticket.invite;
    const socket = connect({ ...guestTls(code), host: address, port });
    this.#calling = socket;
    const deadline = setTimeout(() => socket.destroy(), GREETING_MS);
    let refusal: ProblemError | undefined;
    socket.once('secureConnect', () => {
      const channel: Channel = new Channel(socket, {
        onLine: (line) => this.#hearGreeting(channel, line),
        onEnd: (fault) => {
          refusal = fault;
        },
      });
      clearTimeout(deadline);
      channel.send(this.link.hello);
    });
    const failure = await once(socket, 'close').then(
      () => undefined,
      (error) => error,
    );
    clearTimeout(deadline);
    if (refusal) fail('network', `cannot join: ${refusal.message}`);
    return failure;
  }

  #hearGreeting(channel: Channel, line: string): void {
    const greeting = parseSignal(line);
    if (greeting?.kind === 'error') fail('network', greeting.reason);
    if (greeting?.kind !== 'hello') fail('network', 'the first line must be "hello"');
    const { exchange, ticket } = this.peer;
    if (!exchange.hasRules && greeting.round > ticket.round) {
      // The host has begun a rematch of which this side has no save, so the next call joins that.
      ticket.round = greeting.round;
      channel.close();
      return;
    }
    this.#hasMet = true;
    this.#calling = undefined;
    this.link.attach(channel, greeting);
    if (this.peer.presence === 'connected') this.#pause = FIRST_PAUSE_MS;
  }

  /** A new game needs its host to be there. A saved one waits for the host to resume too. */
  #assertWorthCallingAgain(failure: unknown): void {
    const where = writeEndpoint(this.peer.ticket.invite);
    const isCutOff = !failure || ['ECONNRESET', 'EPIPE'].includes(errorCode(failure));
    // A system error, such as ECONNREFUSED. Those of a failed handshake are ERR_SSL_… and EPROTO.
    const isUnreachable = !isCutOff && /^E(?!RR_|PROTO)/.test(errorCode(failure));
    if (!isCutOff && !isUnreachable) fail('network', `the code is wrong, or ${where} is no battleship host`);
    if (this.peer.exchange.hasRules || (isCutOff && performance.now() - this.#started < FIRST_CALL_MS))
      return;
    const why = isCutOff
      ? 'no answer'
      : errorReason(failure instanceof AggregateError ? failure.errors[0] : failure);
    fail('network', `nobody is hosting at ${where} (${why}): the host must be waiting, on the same network`);
  }
}

import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createServer, type Server, type TLSSocket } from 'node:tls';
import { fail } from '../../../engine/problem.ts';
import { errorReason } from '../../../system/errors.ts';
import { GUEST, HOST } from '../protocol/exchange.ts';
import { DEFAULT_PORT, type Invite, writeEndpoint } from '../protocol/invite.ts';
import type { Peer } from '../protocol/peer.ts';
import { parseSignal } from '../protocol/signals.ts';
import { addressesWorthTrying, EVERYWHERE, LOOPBACK } from './addresses.ts';
import { Channel } from './channel.ts';
import { Connector, newPeer } from './connector.ts';
import { GREETING_MS, MAX_WAITING_CALLERS } from './limits.ts';
import { hostTls, newCode } from './secrets.ts';

export interface Listening {
  readonly listen?: string;
  readonly port?: number;
}

/** Listens for the one guest, as often as that guest has to call. */
export class Host extends Connector {
  readonly #server: Server;
  readonly #callers = new WaitingCallers();

  private constructor(peer: Peer) {
    super(peer);
    this.#server = createServer(hostTls(peer.ticket.invite.code), (socket) => this.#greet(socket));
    this.#server.on('connection', (socket) => this.#callers.add(socket));
    // Once it listens, an error is one connection that could not be accepted, and a guest calls again.
    this.#server.on('error', () => {});
  }

  /** Unless told otherwise, a resumed game listens where it did, so that a guest who is waiting finds it. */
  static async open({ listen, port }: Listening, resumed?: Peer): Promise<Host> {
    const invite = resumed?.ticket.invite ?? { address: EVERYWHERE, port: DEFAULT_PORT, code: newCode() };
    const host = new Host(resumed ?? newPeer(HOST, { invite, round: 1 }));
    const address = listen ?? invite.address;
    try {
      if (port !== undefined) await host.#listen(address, port);
      else await host.#listen(address, invite.port).catch(() => host.#listen(address, 0));
    } catch (error) {
      const where = writeEndpoint({ address, port: port ?? invite.port });
      fail('network', `cannot listen on ${where}: ${errorReason(error)}; --listen and --port choose another`);
    }
    return host;
  }

  override get invites(): Invite[] {
    const { invite } = this.peer.ticket;
    return (this.lacksAddress ? [LOOPBACK] : this.#addresses).map((address) => ({ ...invite, address }));
  }

  override get lacksAddress(): boolean {
    return this.#addresses.length === 0;
  }

  get #addresses(): string[] {
    return addressesWorthTrying((this.#server.address() as AddressInfo).address, networkInterfaces);
  }

  protected close(): void {
    this.#server.close();
    this.#callers.dismissAll();
  }

  async #listen(address: string, port: number): Promise<void> {
    // Without an address, Node also serves a computer that has no IPv6.
    await once(this.#server.listen(port, address === EVERYWHERE ? undefined : address), 'listening');
    const { ticket } = this.peer;
    const bound = this.#server.address() as AddressInfo;
    ticket.invite = { ...ticket.invite, address: bound.address, port: bound.port };
  }

  /** Nothing of the game is sent or changed before the caller has the guest's seat. */
  #greet(socket: TLSSocket): void {
    const onLine = (line: string): void => {
      const hello = parseSignal(line);
      if (hello?.kind !== 'hello') fail('network', 'the first line must be "hello"');
      this.#seat(hello.guest);
      this.#callers.admit(socket);
      channel.send(this.link.hello);
      this.link.attach(channel, hello);
    };
    const channel = new Channel(socket, { onLine, onEnd: () => {} });
  }

  /** A guest holds the seat while connected, and for good from the moment of committing to a fleet. */
  #seat(guest: string): void {
    const { ticket, exchange } = this.peer;
    if (guest === ticket.guest) return;
    if (this.peer.presence === 'connected' || exchange.hasSent(GUEST, 'commit')) {
      fail('network', 'this game has its guest already; if that is you, add --resume');
    }
    ticket.guest = guest;
    exchange.forgetGuest();
  }
}

/** The connections that have not yet proved the code. A new one pushes an old one out, so that idle ones cannot keep the guest away. */
class WaitingCallers {
  /** Oldest first, by address and port: a TLS socket can be matched to the socket under it in no other way. */
  readonly #sockets = new Map<string, { readonly socket: Socket; readonly deadline: NodeJS.Timeout }>();

  add(socket: Socket): void {
    const origin = originOf(socket);
    this.#dismiss(origin);
    this.#sockets.set(origin, { socket, deadline: setTimeout(() => this.#dismiss(origin), GREETING_MS) });
    socket.once('close', () => this.#sockets.get(origin)?.socket === socket && this.#dismiss(origin));
    if (this.#sockets.size > MAX_WAITING_CALLERS) this.#dismiss(this.#leastWelcome());
  }

  admit(socket: Socket): void {
    this.#forget(originOf(socket));
  }

  dismissAll(): void {
    for (const origin of this.#sockets.keys()) this.#dismiss(origin);
  }

  /** The oldest of the address that has the most, so that one machine's flood costs only its own. */
  #leastWelcome(): string {
    const origins = [...this.#sockets.keys()];
    const addresses = origins.map((origin) => origin.split(' ')[0]!);
    const counts = addresses.map((address) => addresses.filter((other) => other === address).length);
    return origins[counts.indexOf(Math.max(...counts))]!;
  }

  #dismiss(origin: string): void {
    this.#sockets.get(origin)?.socket.destroy();
    this.#forget(origin);
  }

  #forget(origin: string): void {
    clearTimeout(this.#sockets.get(origin)?.deadline);
    this.#sockets.delete(origin);
  }
}

function originOf({ remoteAddress, remotePort }: Socket): string {
  return `${remoteAddress} ${remotePort}`;
}

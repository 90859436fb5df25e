import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createServer, type Server, type TLSSocket } from 'node:tls';
import { fail } from '../../engine/problem.ts';
import { errorReason } from '../../io/system-error.ts';
import { DEFAULT_PORT, type Invite, writeEndpoint } from '../../notation/network/invite.ts';
import { parseSignal } from '../../notation/network/signals.ts';
import { GUEST, HOST } from '../../session/network/exchange.ts';
import type { NetworkBattle } from '../../session/network/network-battle.ts';
import { addressesWorthTrying, EVERYWHERE } from './addresses.ts';
import { Channel } from './channel.ts';
import { Connector, newBattle } from './connector.ts';
import { hostTls, newCode } from './secrets.ts';
import { Strangers } from './strangers.ts';

export interface Listening {
  readonly listen?: string;
  readonly port?: number;
}

/** Listens for the one guest, as often as that guest has to call. */
export class Host extends Connector {
  readonly #server: Server;
  readonly #strangers = new Strangers();

  private constructor(battle: NetworkBattle) {
    super(battle);
    this.#server = createServer(hostTls(battle.ticket.invite.code), (socket) => this.#greet(socket));
    this.#server.on('connection', (socket) => this.#strangers.add(socket));
    // Once it listens, an error is one connection that could not be accepted, and a guest calls again.
    this.#server.on('error', () => {});
  }

  /** Unless told otherwise, a resumed game listens where it did, so that a guest who is waiting finds it. */
  static async open({ listen, port }: Listening, resumed?: NetworkBattle): Promise<Host> {
    const invite = resumed?.ticket.invite ?? { address: EVERYWHERE, port: DEFAULT_PORT, code: newCode() };
    const host = new Host(resumed ?? newBattle(HOST, { invite, round: 1 }));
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
    const { invite } = this.battle.ticket;
    const listening = (this.#server.address() as AddressInfo).address;
    return addressesWorthTrying(listening, networkInterfaces).map((address) => ({ ...invite, address }));
  }

  protected close(): void {
    this.#server.close();
    this.#strangers.dismissAll();
  }

  async #listen(address: string, port: number): Promise<void> {
    // Without an address, Node also serves a computer that has no IPv6.
    await once(this.#server.listen(port, address === EVERYWHERE ? undefined : address), 'listening');
    const { ticket } = this.battle;
    const bound = this.#server.address() as AddressInfo;
    ticket.invite = { ...ticket.invite, address: bound.address, port: bound.port };
  }

  /** A caller who is refused here has been told nothing of the game, and the game nothing of the caller. */
  #greet(socket: TLSSocket): void {
    const onLine = (line: string): void => {
      const hello = parseSignal(line);
      if (hello?.kind !== 'hello') fail('network', 'the first line must be "hello"');
      this.#seat(hello.guest);
      this.#strangers.admit(socket);
      channel.send(this.link.hello);
      this.link.attach(channel, hello);
    };
    const channel = new Channel(socket, { onLine, onEnd: () => {} });
  }

  /** A guest holds the seat while connected, and for good from the moment of committing to a fleet. */
  #seat(guest: string): void {
    const { ticket, exchange } = this.battle;
    if (guest === ticket.guest) return;
    if (this.link.presence === 'connected' || exchange.hasSent(GUEST, 'commit')) {
      fail('network', 'this game has its guest already; if that is you, add --resume');
    }
    ticket.guest = guest;
    exchange.forgetGuest();
  }
}

import type { Player } from '../../../engine/players.ts';
import { Exchange } from '../protocol/exchange.ts';
import type { Invite } from '../protocol/invite.ts';
import type { Ticket } from '../protocol/journal.ts';
import { Peer } from '../protocol/peer.ts';
import { Link } from './link.ts';
import { newSecret, sha256 } from './secrets.ts';

/** Finds connections for the links of a series of games: a host by listening, a guest by calling. */
export abstract class Connector {
  #link: Link;

  protected constructor(peer: Peer) {
    this.#link = new Link(peer);
  }

  get link(): Link {
    return this.#link;
  }

  get peer(): Peer {
    return this.#link.peer;
  }

  /** What to send to the friend. A guest has none. */
  get invites(): Invite[] {
    return [];
  }

  /** Whether this is a host that knows no address at which a friend could reach it. */
  get lacksAddress(): boolean {
    return false;
  }

  /** A connection carries one game, so the rematch gets a new one. */
  beginRematch(): void {
    const { exchange, ticket } = this.peer;
    this.#link.drop();
    this.#link = new Link(newPeer(exchange.self, { ...ticket, round: ticket.round + 1 }));
  }

  /** Gives what was sent so long to arrive, and then leaves nothing running. */
  async leave(milliseconds: number): Promise<void> {
    await this.#link.leave(milliseconds);
    this.close();
  }

  protected abstract close(): void;
}

export function newPeer(self: Player, ticket: Omit<Ticket, 'salt'>): Peer {
  return new Peer(new Exchange(self), { ...ticket, salt: newSecret() }, sha256);
}

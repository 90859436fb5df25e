// A game against another computer: the one battle, with the peer as its defender.

import type { Player } from '../../engine/players.ts';
import type { Random } from '../../engine/random.ts';
import { type GameRecord, verificationOf } from '../../engine/record.ts';
import { Battle, type BattleEvent } from '../../game/battle.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Job } from '../../loop.ts';
import type { Invite } from './protocol/invite.ts';
import type { Peer, Presence } from './protocol/peer.ts';

export type NetworkEvent =
  | GameEvent
  /** One for each address at which a host may be reached. */
  | { readonly kind: 'invite'; readonly invite: Invite }
  | { readonly kind: 'say'; readonly record: GameRecord; readonly player: Player; readonly text: string }
  | {
      readonly kind: 'presence';
      readonly record: GameRecord;
      readonly player: Player;
      readonly presence: Presence;
    };

/** The result of the job that waits for the peer. */
export interface PeerChanged {
  readonly kind: 'peer';
}

/** Keeps a battle in step with what the peer has to tell. */
export class NetworkGame {
  #battle?: Battle;
  #hasEnded = false;

  constructor(
    readonly peer: Peer,
    private readonly random: Random,
  ) {}

  /** There once both fleets are placed. */
  get battle(): Battle | undefined {
    const { peer } = this;
    this.#battle ??= peer.opening && new Battle(peer.opening, { defender: peer, draws: this.random });
    return this.#battle;
  }

  /** Whether the end has been told, with a fleet that has passed the audit or with proof of cheating. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** To be started before `catchUp`, so that no change is missed. */
  listen(): Job<PeerChanged> {
    return { kind: 'job', run: () => this.peer.monitor.nextChange().then(() => ({ kind: 'peer' })) };
  }

  /** Tells what has happened. With `beforeBattle`, it stops where the battle begins. */
  *catchUp({ beforeBattle = false } = {}): Generator<NetworkEvent | BattleEvent> {
    const { news, record, exchange } = this.peer;
    while (news[0] && !(beforeBattle && news[0].kind === 'began')) {
      const next = news.shift()!;
      if (next.kind === 'said') yield { kind: 'say', record, player: next.player, text: next.text };
      else if (next.kind === 'presence') yield { ...next, record, player: exchange.other };
      else if (next.kind === 'revealed' || next.kind === 'caught') {
        if (next.kind === 'revealed') this.battle!.secretRecord.fleets[exchange.other] = next.fleet;
        yield endOf(record);
        // Only now: a script may stop before it prints the end, and then `leave` tells it.
        this.#hasEnded = true;
      } else {
        // The battle's own word of the end would come before the audit, and the peer saves the game by itself.
        for (const event of this.battle!.update(next.kind === 'began' ? { kind: 'start' } : next)) {
          if (event.kind !== 'end' && event.kind !== 'save') yield event;
        }
      }
    }
  }

  /** For whoever leaves without a verified end: the game has not begun, or is over with no true fleet revealed. */
  *leave(): Generator<GameEvent> {
    const { exchange, isPlaced, record } = this.peer;
    if (!exchange.hasBegun) yield { kind: 'unstarted', player: isPlaced ? exchange.other : exchange.self };
    else if (exchange.isOver && !this.#hasEnded) yield endOf(record);
  }
}

/** The end of a finished game. */
export function endOf(record: GameRecord): GameEvent {
  return { kind: 'end', record, chosen: [], verified: verificationOf(record).verified };
}

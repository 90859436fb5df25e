// What a network game says about the other side.
import type { Exchange } from '../session/network/exchange.ts';
import type { Presence } from '../session/network/presence.ts';
import { nameOf } from './names.ts';

const PRESENCES: Record<Presence, (name: string) => string> = {
  awaited: (name) => `Waiting for ${name} to connect.`,
  connected: (name) => `${name} is connected.`,
  lost: (name) => `The connection to ${name} is lost. It is taken up again by itself.`,
  left: (name) => `${name} has left, and can resume the game.`,
};

export function describePresence({ record, other }: Exchange, presence: Presence): string {
  return PRESENCES[presence](nameOf(record.occupants, other));
}

/** Says nothing of a game that needed no audit. */
export function describeAudit(verified: boolean | undefined): string[] {
  if (verified === undefined) return [];
  return [verified ? 'Verified: every answer was true.' : 'Not verified: no true fleet was revealed.'];
}

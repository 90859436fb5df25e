// What a network game says about the other side.

import type { Rules } from '../engine/rules.ts';
import type { Exchange } from '../features/network/protocol/exchange.ts';
import { type Invite, joinCommand } from '../features/network/protocol/invite.ts';
import type { Presence } from '../session/network/presence.ts';
import { promptWords } from '../view/help.ts';
import { nameOf } from '../view/names.ts';
import type { Colors } from '../view/style.ts';

export const CHAT_WORDS = [['say TEXT', 'talk to the other side, whoever has the turn']] as const;

/** A script has no prompt at which to take a cell back, and its `say` waits for its turn. */
export function scriptWords(rules: Rules): (readonly [string, string])[] {
  const words = promptWords(rules).filter(([word]) => word !== 'undo' && word !== '?, help');
  return [...words, ['say TEXT', 'talk to the other side'], ['help', 'these words']];
}

const PRESENCES: Record<Presence, (name: string) => string> = {
  awaited: (name) => `Waiting for ${name} to connect.`,
  connected: (name) => `${name} is connected.`,
  lost: (name) => `The connection to ${name} is lost. It is taken up again by itself.`,
  left: (name) => `${name} has left, and can resume the game.`,
};

/** A few words to follow the other side's name. */
export function presenceSign(presence: Presence): string {
  if (presence === 'left') return 'has left';
  return presence === 'connected' ? 'is connected' : 'is not connected';
}

export function describeInvites(invites: readonly Invite[], colors: Colors): string[] {
  if (invites.length === 0) return [];
  const lead = invites.length === 1 ? 'this line' : 'these lines, of which one should work';
  return [`Send your friend ${lead}:`, '', ...invites.map((invite) => colors.bold(joinCommand(invite))), ''];
}

export function describePresence({ record, other }: Exchange, presence: Presence): string {
  return PRESENCES[presence](nameOf(record.occupants, other));
}

/** Says nothing of a game that needed no audit. */
export function describeAudit(verified: boolean | undefined): string[] {
  if (verified === undefined) return [];
  return [verified ? 'Verified: every answer was true.' : 'Not verified: no true fleet was revealed.'];
}

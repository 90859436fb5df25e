// What a network game says about the other side.

import type { Rules } from '../../engine/rules.ts';
import type { HelpEntries } from '../../game/events.ts';
import { describeRules } from '../../notation/rules.ts';
import { printable, printableJson } from '../../notation/text.ts';
import type { Choosing } from '../../ui/menu.ts';
import { allowedWords } from '../../view/help.ts';
import { nameOf } from '../../view/names.ts';
import type { Colors, PlayFormat } from '../../view/style.ts';
import type { NetworkEvent } from './model.ts';
import { type Invite, joinCommand, writeEndpoint, writeInvite } from './protocol/invite.ts';
import type { Peer, Presence } from './protocol/peer.ts';

export const CHAT_HELP: HelpEntries = [
  ['say TEXT', 'talk to the other side, whoever has the turn'],
  ['chat', 'read what has been said'],
];

/** A script has no prompt at which to take a cell back, and its `say` waits for its turn. */
export function scriptHelp(rules: Rules): HelpEntries {
  return [...allowedWords(rules), ['say TEXT', 'talk to the other side'], ['help', 'these words']];
}

/** The network's own events as lines of output. Any other event gives nothing. */
export function transcribeOwn(event: NetworkEvent, format: PlayFormat): string[] | undefined {
  const isJson = format === 'json';
  if (event.kind === 'invite') {
    const { invite } = event;
    return [
      isJson
        ? printableJson({ event: 'invite', invite: writeInvite(invite) })
        : `Send your friend this line: ${joinCommand(invite)}`,
    ];
  }
  if (event.kind !== 'say') return undefined;
  const { record, player, text } = event;
  return [
    isJson
      ? printableJson({ event: 'say', player, text })
      : `${nameOf(record.occupants, player)} says: ${printable(text)}`,
  ];
}

/** All that was said in this game, the latest last. */
export function describeChat({ exchange, record }: Peer, { bold }: Colors): string[] {
  const lines = exchange.chat.map(
    ({ player, text }) => `${bold(`${nameOf(record.occupants, player)}:`)} ${printable(text)}`,
  );
  return lines.length > 0 ? lines : ['Nothing has been said in this game.'];
}

export function describeCoach({ coach }: Rules): string {
  return coach === false
    ? 'The coach is off: neither side gets hints.'
    : 'The coach is on: both sides may use hint and heat.';
}

export function describePresence(friend: string, presence: Presence): string {
  return {
    awaited: `Waiting for ${friend} to connect.`,
    connected: `${friend} is connected.`,
    lost: `The connection to ${friend} is lost. It is taken up again by itself.`,
    left: `${friend} has left, and can resume the game.`,
  }[presence];
}

function friendOf({ record, exchange }: Peer): string {
  return nameOf(record.occupants, exchange.other);
}

/** A few words for the title bar. */
export function presenceSign(peer: Peer): string {
  const friend = friendOf(peer);
  if (peer.presence === 'left') return `${friend} has left`;
  return peer.presence === 'connected' ? `${friend} is connected` : `${friend} is not connected`;
}

/** What the prompt says while it is not this side's turn. */
export function whileWaiting(peer: Peer): string {
  return peer.exchange.unanswered ? 'Fired, and waiting for the answer' : `${friendOf(peer)}'s turn`;
}

export function notYourTurn(peer: Peer): string {
  return `not played, as it was ${friendOf(peer)}'s turn`;
}

export interface Invitation {
  readonly invites: readonly Invite[];
  readonly lacksAddress: boolean;
}

export function describeWait(peer: Peer, { invites, lacksAddress }: Invitation, colors: Colors): string[] {
  const { rules } = peer.record.game;
  const terms = [`Rules: ${describeRules(rules)}.`, describeCoach(rules)];
  if (peer.presence === 'connected')
    return [...terms, `${friendOf(peer)} is connected, and is placing ships.`];
  const lead =
    invites.length === 1
      ? 'Send your friend this line:'
      : 'Send your friend these lines, of which one should work:';
  const lines =
    invites.length > 0 ? [lead, '', ...invites.map((invite) => colors.bold(joinCommand(invite))), ''] : [];
  return [
    ...lines,
    ...(lacksAddress ? [NO_ADDRESS, ''] : []),
    ...terms,
    describePresence(friendOf(peer), peer.presence),
  ];
}

/** The questions of the waiting room, by what Enter does there. */
export const WAITING = {
  nothing: 'Waiting (or say TEXT, chat, quit)',
  place: 'Enter places your ships (or say TEXT, chat, quit)',
  play: 'Enter shows the game (or say TEXT, chat, quit)',
};

export function calling(invite: Invite): string {
  return `Calling the host at ${writeEndpoint(invite)}...`;
}

/** For the end screen: how the other side has cheated, or else what it is doing. */
export function describeAfterGame(peer: Peer): string[] {
  const { exchange, cheating, presence } = peer;
  if (cheating) return [`${friendOf(peer)} loses for cheating: ${printable(cheating.message)}.`];
  if (presence !== 'connected') return [`${presenceSign(peer)}.`];
  if (exchange.hasSent(exchange.other, 'rematch')) return [`${friendOf(peer)} wants a rematch.`];
  return exchange.hasSent(exchange.self, 'rematch')
    ? [`Waiting for ${friendOf(peer)} to accept your rematch.`]
    : [];
}

/** Why an entry of the end screen cannot be chosen now, if it cannot. */
export function whyUnavailable(peer: Peer, entry: 'rematch' | 'review' | 'say'): string | undefined {
  if (peer.cheating) return entry === 'review' ? undefined : `${friendOf(peer)} cheated`;
  const gone = peer.presence === 'left' ? presenceSign(peer) : undefined;
  const unverified = peer.isVerified ? undefined : `${friendOf(peer)}'s fleet has not come`;
  return { rematch: gone ?? unverified, review: unverified, say: gone }[entry];
}

export const UNCONFIRMED =
  'The other side has not confirmed your fleet, and may need you back to verify the result.';

export const UNREVEALED = 'The result stays unverified until the other side reveals its fleet.';
export const NO_ADDRESS =
  'This computer knows no address of its own on a network. Replace the one in the invite with one that your friend can reach.';

export function introduceNetwork(rules: Rules): string[] {
  return [
    'Play a friend on another computer. Both must be on one network, or on one VPN.',
    `As the host you set the rules: ${describeRules(rules)}.`,
  ];
}

export const PASTE_INVITE = 'Paste the line that the host sent you.';
export const HOST_AGAIN = 'You are the host of this game. Resuming it opens a port for your friend.';

export function callAgain(last: Invite): string {
  return `Enter calls the host at ${writeEndpoint(last)} again. If the host has a new invite, paste that.`;
}

export const INVITE = 'Invite';
export const SAY_SOMETHING = 'Say something';
export const SAY = 'Say';
export const CHAT = 'Chat';

export const HOST_OR_JOIN: Choosing<'host' | 'join' | 'back'> = {
  message: 'Play a friend',
  choices: [
    { name: 'Host a game', value: 'host', description: 'Gives you an invite to send' },
    { name: 'Join a game', value: 'join', description: 'Asks for the invite that you were sent' },
    { name: 'Back', value: 'back' },
  ],
};

export const HOST_IT_AGAIN: Choosing<boolean> = {
  message: 'Host it again?',
  choices: [
    { name: 'Host it', value: true },
    { name: 'Back', value: false },
  ],
};

export const GIVE_UP: Choosing<boolean> = {
  message: 'No answer yet',
  choices: [{ name: 'Give up', value: false }],
};

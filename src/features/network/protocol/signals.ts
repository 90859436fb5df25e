// The lines that belong to one connection, and not to the game. docs/protocol.md is their reference.
import { fail } from '../../../engine/problem.ts';
import { type Grammar, parseBy, parseText, writeText } from './messages.ts';

export const PROTOCOL_VERSION = 1;

const MAX_REASON_LENGTH = 300;

export interface Hello {
  readonly kind: 'hello';
  /** 1, and one more for each rematch. */
  readonly round: number;
  /** Tells the guest who has the seat from anyone else with the code. */
  readonly guest: string;
  /** How many of the receiver's messages the sender holds. */
  readonly count: number;
}

export type Signal =
  | Hello
  /** The messages that follow come after `count` earlier ones, which have this hash. */
  | { readonly kind: 'after'; readonly count: number; readonly hash: string }
  | { readonly kind: 'have'; readonly count: number }
  /** The rules to come have this one. A release that does not know the line quotes it, so it is worded as advice. */
  | { readonly kind: 'update'; readonly rule: string; readonly value: string }
  | { readonly kind: 'error'; readonly reason: string }
  | { readonly kind: 'bye' };

const NUMBER = String.raw`(0|[1-9]\d{0,8})`;

const SIGNALS: Grammar<Signal> = [
  [
    `hello ${PROTOCOL_VERSION} ${NUMBER} ([0-9a-f]{32}) ${NUMBER}`,
    (round, guest, count) => ({ kind: 'hello', round: Number(round), guest, count: Number(count) }),
  ],
  [`hello (?!${PROTOCOL_VERSION}\\b)${NUMBER}(?: .*)?`, refuseVersion],
  [`after ${NUMBER} ([0-9a-f]{64})`, (count, hash) => ({ kind: 'after', count: Number(count), hash })],
  [`have ${NUMBER}`, (count) => ({ kind: 'have', count: Number(count) })],
  ['error (".*")', (json) => ({ kind: 'error', reason: parseText(json, MAX_REASON_LENGTH) })],
  ['update battleship for ([a-z]+) (\\S+)', (rule, value) => ({ kind: 'update', rule, value })],
  ['bye', () => ({ kind: 'bye' })],
];

/** Gives nothing for any other line, which may be a message. */
export function parseSignal(line: string): Signal | undefined {
  return parseBy(SIGNALS, line);
}

export function writeSignal(signal: Signal): string {
  switch (signal.kind) {
    case 'hello':
      return `hello ${PROTOCOL_VERSION} ${signal.round} ${signal.guest} ${signal.count}`;
    case 'after':
      return `after ${signal.count} ${signal.hash}`;
    case 'have':
      return `have ${signal.count}`;
    case 'update':
      return `update battleship for ${signal.rule} ${signal.value}`;
    case 'error':
      return `error ${writeText(signal.reason.slice(0, MAX_REASON_LENGTH))}`;
    case 'bye':
      return signal.kind;
  }
}

function refuseVersion(version: string): never {
  const versions = `one side speaks version ${version} of the protocol, and the other version ${PROTOCOL_VERSION}`;
  return fail('network', `${versions}: update the older battleship`);
}

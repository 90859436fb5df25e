// `ADDRESS:PORT/CODE`: where a host listens, and the secret that admits its guest.

import { fail, refusalOf } from '../../../engine/problem.ts';
import { plainText } from '../../../notation/text.ts';

export interface Invite {
  readonly address: string;
  readonly port: number;
  readonly code: string;
}

export const DEFAULT_PORT = 7467;
export const MAX_PORT = 65_535;

/** Crockford's base 32, which leaves out the letters that are mistaken for others. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Sixty bits: whoever records a handshake can try codes at leisure. */
export const CODE_LENGTH = 12;

const EXAMPLE = '192.168.1.20:7467/K7QM-2XWD-9HTB';

/** It may come with the command that it was sent in, and that command's quotes. */
const INVITE = /^\s*(?:battleship\s+join\s+)?["']?(?:\[([\w:.%-]+)\]|([\w.-]+)):(\d+)\/([\w\s-]+)["']?\s*$/i;

/** Takes five bits from each of `CODE_LENGTH` random bytes. */
export function codeFrom(bytes: Uint8Array): string {
  return grouped([...bytes].map((byte) => ALPHABET[byte % ALPHABET.length]).join(''));
}

/** A refusal never quotes the text, since an error may end up in a log. */
export function parseInvite(text: string): Invite {
  const [, ipv6, name, digits, typed] = INVITE.exec(plainText(text)) ?? [];
  if (!typed) fail('usage', `an invite is ADDRESS:PORT/CODE, such as ${EXAMPLE}`);
  const port = Number(digits);
  if (port < 1 || port > MAX_PORT) fail('usage', `an invite's port is from 1 to ${MAX_PORT}`);
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  // To whoever types it, a code that no host can have is one more wrong code.
  if (code.length !== CODE_LENGTH || [...code].some((sign) => !ALPHABET.includes(sign))) {
    fail(
      'network',
      `the code is wrong: it has ${CODE_LENGTH} letters and digits, and no U, as in ${EXAMPLE}`,
    );
  }
  return { address: ipv6 ?? name!, port, code: grouped(code) };
}

/**
 * A shell cuts an unquoted `HOST:PORT/K7QM 2XWD 9HTB` into three arguments. This joins the first ones until they are
 * an invite. If none are, it gives only the first, whose refusal will say what an invite looks like.
 */
export function withInviteJoined(args: readonly string[]): string[] {
  for (let count = 1; count <= args.length; count++) {
    const invite = args.slice(0, count).join(' ');
    if (!refusalOf(() => parseInvite(invite))) return [invite, ...args.slice(count)];
  }
  return args.slice(0, 1);
}

export function writeInvite(invite: Invite): string {
  return `${writeEndpoint(invite)}/${invite.code}`;
}

export function writeEndpoint({ address, port }: Omit<Invite, 'code'>): string {
  return `${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** The line to send to a friend. */
export function joinCommand(invite: Invite): string {
  return `battleship join ${asArgument(invite)}`;
}

/** A shell would take an IPv6 address's brackets for a pattern. */
export function asArgument(invite: Invite): string {
  const text = writeInvite(invite);
  return text.includes('[') ? `"${text}"` : text;
}

function grouped(code: string): string {
  return code.match(/.{4}/g)!.join('-');
}

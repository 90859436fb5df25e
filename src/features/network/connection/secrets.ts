// All the cryptography of a network game. None of it follows `--seed`.
import { createHash, randomBytes } from 'node:crypto';
import type { ConnectionOptions, TlsOptions } from 'node:tls';
import { CODE_LENGTH, codeFrom } from '../protocol/invite.ts';

const IDENTITY = 'battleship';

/** With a shared key in place of certificates, the handshake succeeds only between two who hold the code. */
const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function newCode(): string {
  return codeFrom(randomBytes(CODE_LENGTH));
}

/** For a salt, or a guest's token. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

export function hostTls(code: string): TlsOptions {
  return { ...TLS, pskCallback: () => keyOf(code) };
}

export function guestTls(code: string): ConnectionOptions {
  return {
    ...TLS,
    pskCallback: () => ({ psk: keyOf(code), identity: IDENTITY }),
    // A server may pass the key over and show a certificate, which proves nothing about the code.
    // NODE_TLS_REJECT_UNAUTHORIZED=0 in the environment would let it through, were this left to its default.
    rejectUnauthorized: true,
    checkServerIdentity: (_, certificate) =>
      certificate?.raw ? new Error('it shows a certificate') : undefined,
  };
}

function keyOf(code: string): Buffer {
  return Buffer.from(sha256(`${IDENTITY} ${code}`), 'hex');
}

// Another client, written from docs/protocol.md with none of the product's code. It says whatever a test wants.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { PATIENCE } from '../../support/running.ts';
import { codeOf, LOOPBACK, listen, portOf } from './relay.ts';

export const SALT = '5'.repeat(32);
export const TOKEN = '7'.repeat(32);

const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' };
export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const keyOf = (code) => Buffer.from(sha256(`battleship ${code}`), 'hex');
export const after = (lines) => `after ${lines.length} ${sha256(lines.map((line) => `${line}\n`).join(''))}`;
export const commit = (player, ships, salt = SALT) => `commit ${sha256(`${player} ${salt} ${ships}`)}`;

function talkOn(socket) {
  let text = '';
  socket.on('error', () => {});
  socket.on('data', (chunk) => {
    text += chunk;
  });
  onTestFinished(() => void socket.destroy());
  const lines = () => text.split('\n').slice(0, -1);
  return {
    socket,
    lines,
    closed: new Promise((resolve) => socket.once('close', resolve)),
    say: (...said) => socket.write(said.map((line) => `${line}\n`).join('')),
    hears: (line) => expect.poll(lines, PATIENCE).toContainEqual(expect.stringMatching(line)),
  };
}

export async function call(invite) {
  const socket = connect({
    ...TLS,
    host: LOOPBACK,
    port: portOf(invite),
    pskCallback: () => ({ psk: keyOf(codeOf(invite)), identity: 'battleship' }),
    checkServerIdentity: () => undefined,
  });
  await once(socket, 'secureConnect');
  return talkOn(socket);
}

/** A guest who has committed to these ships, in a game whose host has committed too. */
export async function seated(invite, ships) {
  const client = await call(invite);
  client.say(`hello 1 1 ${TOKEN} 0`, after([]), commit(2, ships));
  await client.hears(/^commit/);
  await client.hears('have 1');
  return client;
}

/** A host that greets every guest with these lines. Gives its invite. */
export async function hostSaying(...lines) {
  const code = 'K7QM-2XWD-9HTB';
  const server = createServer({ ...TLS, pskCallback: () => keyOf(code) }, (socket) => {
    socket.on('error', () => {}).resume();
    socket.write(lines.map((line) => `${line}\n`).join(''));
  });
  return `${LOOPBACK}:${await listen(server)}/${code}`;
}

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_WAITING_CALLERS } from '../../../src/features/network/connection/limits.ts';
import { guestTls } from '../../../src/features/network/connection/secrets.ts';
import { PATIENCE, start } from '../../support/running.ts';
import { selfSigned } from './certificate.ts';
import { call, TOKEN } from './client.ts';
import { codeOf, LOOPBACK, listen, portOf } from './relay.ts';
import { guest, host, SMALL, shotsIn, withBoards } from './sides.ts';

async function stranger(invite) {
  const socket = connect(portOf(invite), LOOPBACK).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket.resume(), 'connect');
  return socket;
}

async function expectRefusal(side, message) {
  const { status, events } = await side.ended;
  expect([status, events]).toMatchObject([
    2,
    [{ code: 'network', message: expect.stringContaining(message) }],
  ]);
}

test('strangers learn nothing, disturb nothing, and do not keep the friend out', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL], ['A1', 'resign']);
  await expectRefusal(guest(cwd, one.invite.replace(/\/.*/, '/0000-0000-0000'), [], []), 'the code is wrong');
  const scanner = await stranger(one.invite);
  scanner.write('GET / HTTP/1.1\r\n\r\n');
  await new Promise((resolve) => scanner.once('close', resolve));
  const future = await call(one.invite);
  future.say('hello 2');
  await future.hears(/^error .*version 2/);
  const silent = [];
  while (silent.length < MAX_WAITING_CALLERS + 20) silent.push(await stranger(one.invite));
  await expect
    .poll(() => silent.filter(({ destroyed }) => !destroyed).length, PATIENCE)
    .toBe(MAX_WAITING_CALLERS);

  const two = guest(cwd, one.invite, ['two.txt', '--save', 'two.game']);
  await two.tells({ cell: 'A1' });
  await expectRefusal(guest(cwd, one.invite, ['two.txt'], []), 'has its guest');
  two.child.kill('SIGKILL');
  await two.ended;
  const second = await call(one.invite);
  second.say(`hello 1 1 ${TOKEN} 0`);
  await second.closed;
  expect(second.lines()).toEqual([expect.stringMatching(/^error .*has its guest/)]);

  guest(cwd, one.invite, ['--resume', 'two.game'], ['D4']);
  const { status, events } = await one.ended;
  expect([status, shotsIn(events), events.at(-1).verified]).toEqual([0, ['1 A1 hit', '2 D4 miss'], true]);
  expect(silent.map(({ bytesRead }) => bytesRead)).toEqual(silent.map(() => 0));
});

test('a guest is told when nobody is there, or something else', async () => {
  const cwd = withBoards();
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .resume()
      .end('SSH-2.0-Other\r\n'),
  );
  const invite = `${LOOPBACK}:${await listen(server)}/K7QM-2XWD-9HTB`;
  await expectRefusal(guest(cwd, invite, [], []), 'no battleship host');
  await expectRefusal(await host(cwd, ['--port', String(portOf(invite))], []), 'address already in use');
  await once(server.close(), 'close');
  await expectRefusal(guest(cwd, invite, [], []), 'nobody is hosting');
});

test('a guest refuses a certificate in place of the code, even one that it trusts', () => {
  const { checkServerIdentity } = guestTls('K7QM-2XWD-9HTB');
  expect(checkServerIdentity(LOOPBACK, { raw: Buffer.from('certificate') })).toBeInstanceOf(Error);
});

test('a guest says nothing to a server with a certificate, even where Node is told to accept any', async () => {
  let heard = '';
  const server = createTlsServer(selfSigned(), (socket) =>
    socket
      .on('error', () => {})
      .on('data', (chunk) => {
        heard += chunk;
        socket.end('error "heard you"\n');
      }),
  );
  const invite = `${LOOPBACK}:${await listen(server)}/K7QM-2XWD-9HTB`;
  const running = start(['join', invite], { env: { NODE_TLS_REJECT_UNAUTHORIZED: '0' } });
  const { status, stderr } = await running.ended;
  expect([status, stderr, heard]).toEqual([2, expect.stringContaining('no battleship host'), '']);
});

test('the code does not follow the seed', async () => {
  const hosts = await Promise.all([1, 2].map(() => host(withBoards(), ['--seed', '1'], [])));
  expect(codeOf(hosts[0].invite)).not.toBe(codeOf(hosts[1].invite));
});

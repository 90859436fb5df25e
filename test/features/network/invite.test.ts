import { Server } from 'node:net';
import os from 'node:os';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { addressesWorthTrying } from '../../../src/features/network/connection/addresses.ts';
import { newCode } from '../../../src/features/network/connection/secrets.ts';
import { joinCommand, parseInvite, withInviteJoined } from '../../../src/features/network/protocol/invite.ts';
import { run } from '../../support/run.ts';
import { guest, host, hostAtPrompt, ON_LOOPBACK, SMALL, withBoards } from './sides.ts';

test.each(['192.0.2.7', '2001:db8::1', 'ann.example'])('the line for %s reads back', (address) => {
  const invite = { address, port: 7467, code: newCode() };
  expect(parseInvite(joinCommand(invite))).toEqual(invite);
});

test.each(['k70m-21wd-9htb', 'K7OM2IWD9HTB', 'K70M 2LWD 9HTB ', 'K70M–21WD–9HTB'])(
  'a code may be typed %s',
  (code) => {
    expect(parseInvite(`192.0.2.7:1/${code}`).code).toBe('K70M-21WD-9HTB');
  },
);

test.each([
  ['192.0.2.7/K7QM-2XWD-9HTB', 'ADDRESS:PORT/CODE'],
  ['192.0.2.7:7467', 'ADDRESS:PORT/CODE'],
  ['192.0.2.7:70000/K7QM-2XWD-9HTB', 'port'],
  ['192.0.2.7:7467/K7QM-2XWD', 'the code is wrong'],
])('%s is refused', (text, message) => {
  expect(() => parseInvite(text)).toThrow(message);
});

test.each([
  ['192.0.2.7:1/K7QM 2XWD 9HTB', []],
  ['192.0.2.7:1/K7QM 2XWD-9HTB board', ['board']],
  ['192.0.2.7:1/ K7QM - 2XWD - 9HTB -', ['-']],
  ['battleship join 192.0.2.7:1/K7QM-2XWD-9HTB one.txt two.txt', ['one.txt', 'two.txt']],
])('the unquoted arguments %s are an invite, and %j', (line, rest) => {
  const [invite, ...others] = withInviteJoined(line.split(' '));
  expect([parseInvite(invite).code, others]).toEqual(['K7QM-2XWD-9HTB', rest]);
});

test('a guest joins with a code in three arguments, and is told of a wrong code or a second board', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL], ['resign']);
  const [first, ...groups] = one.invite.split('-');
  const short = await guest(cwd, first, [groups[0], 'two.txt'], []).ended;
  expect([short.status, short.stderr]).toEqual([2, expect.stringContaining('the code is wrong')]);
  const long = await guest(cwd, first, [...groups, 'two.txt', 'one.txt'], []).ended;
  expect([long.status, long.stderr]).toEqual([2, expect.stringContaining('too many arguments')]);
  const { status, events } = await guest(cwd, first, [...groups, 'two.txt'], []).ended;
  expect([status, events.at(-1)]).toMatchObject([0, { winner: 2, verified: true }]);
});

describe('a host that may not list its interfaces', () => {
  // It listens on loopback alone, and is made to believe that it listens everywhere.
  beforeEach(() => {
    const { address } = Server.prototype;
    vi.spyOn(Server.prototype, 'address').mockImplementation(function () {
      return { ...address.call(this), address: '::' };
    });
    vi.spyOn(os, 'networkInterfaces').mockImplementation(() => {
      throw new Error('uv_interface_addresses returned Unknown system error 13');
    });
    return () => void vi.restoreAllMocks();
  });

  test('hosts from a script, and says that it knows no address', async () => {
    const { status, stdout, stderr } = await run(['host', ...ON_LOOPBACK], { input: 'quit\n' });
    expect(status).toBe(0);
    expect(stdout).toContain('battleship join 127.0.0.1:');
    expect(stderr).toContain('knows no address');
  });

  test('says so beside the invite at a prompt', async () => {
    const [terminal] = await hostAtPrompt([], {});
    expect(terminal.screen()).toContain('knows no address');
    await terminal.leave();
  });
});

const own = (...addresses) => addresses.map((address) => ({ address, internal: false }));
const lo = [{ address: '127.0.0.1', internal: true }];
const LAPTOP = {
  lo,
  tun0: own('2001:db8::7'),
  docker0: own('172.17.0.1'),
  eth0: own('169.254.3.4', 'fe80::1'),
  wlan0: own('2001:db8::1', '2001:db8::2', '192.168.1.20'),
  tailscale0: own('100.64.0.5'),
};

test.each([
  ['::', LAPTOP, ['192.168.1.20', '100.64.0.5', '2001:db8::7']],
  ['0.0.0.0', LAPTOP, ['192.168.1.20', '100.64.0.5']],
  ['100.64.0.5', LAPTOP, ['100.64.0.5']],
  ['::', { lo }, []],
])('a host on %s offers the addresses that a friend can reach', (listening, interfaces, addresses) => {
  expect(addressesWorthTrying(listening, () => interfaces)).toEqual(addresses);
});

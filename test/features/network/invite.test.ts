import { expect, test } from 'vitest';
import { addressesWorthTrying } from '../../../src/features/network/connection/addresses.ts';
import { newCode } from '../../../src/features/network/connection/secrets.ts';
import { joinCommand, parseInvite } from '../../../src/features/network/protocol/invite.ts';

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
  ['::', { lo }, ['127.0.0.1']],
])('a host on %s offers the addresses that a friend can reach', (listening, interfaces, addresses) => {
  expect(addressesWorthTrying(listening, () => interfaces)).toEqual(addresses);
});

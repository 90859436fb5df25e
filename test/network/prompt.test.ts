import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { battleship } from '../support/cli.ts';
import { openTerminal } from '../support/terminal.ts';
import { after, call, commit, SALT, seated, TOKEN } from './client.ts';
import { relayTo } from './relay.ts';
import { FLEETS, guest, host, ON_LOOPBACK, SMALL, withBoards } from './sides.ts';

async function hostAtPrompt(args, options) {
  const terminal = openTerminal(['host', ...ON_LOOPBACK, ...SMALL, ...args], options);
  await terminal.shows(/battleship join \S+\s/);
  return [terminal, /join (\S+)/.exec(terminal.screen())[1]];
}

test('two terminals place at once, talk, lose the line, finish, and play a rematch', async () => {
  const [ann, invite] = await hostAtPrompt(['--name', 'Ann']);
  const relay = await relayTo(invite);
  const bob = openTerminal(['join', relay.invite, '--name', 'Bob']);
  await Promise.all([ann.shows("Ann's fleet"), bob.shows("Bob's fleet")]);
  await bob.enter('A1-A3\rC1-C2\r', 'Ann is connected, and is placing ships');
  await ann.enter('A1-C1\rA3-B3\r', 'Ann, your shot');
  await bob.shows("Ann's turn");
  await bob.enter('D1\r', "Not played, as it was Ann's turn");

  // What is half typed outlasts whatever the other side does.
  ann.type('A');
  bob.type('say good luck # 1\r');
  await ann.shows('Bob says: good luck # 1');
  relay.cut();
  await ann.enter('1\r', 'You fire at A1: hit');
  for (const [theirs, hers] of ['D1 A2', 'D2 A3', 'D3 C1', 'D4 C2'].map((pair) => pair.split(' '))) {
    await bob.shows('Bob, your shot');
    bob.type(`${theirs}\r`);
    await ann.shows(new RegExp(`Bob fires at ${theirs}.*Ann, your shot`, 's'));
    await ann.enter(`${hers}\r`, `You fire at ${hers}`);
  }
  await Promise.all([ann.shows(/You win.*Verified/s), bob.shows(/Ann wins.*Verified/s)]);

  bob.type('\r');
  await ann.shows('Bob wants a rematch');
  await ann.enter('\r', 'Keep it');
  await bob.shows('Keep it');
  ann.type('\r');
  await bob.enter('\r', 'Bob, your shot');
  await ann.shows("Bob's turn");
  ann.type('resign\r');
  await bob.shows(/You win by resignation. +Series: You 1, Ann 1.*Verified/s);
  await ann.shows('Verified');
  ann.type('4\r');
  await bob.shows('Ann has left');
  bob.type('4\r');
  expect(await Promise.all([ann.exited, bob.exited])).toEqual([0, 0]);
  for (const { home } of [ann, bob]) {
    expect(readdirSync(home)).toHaveLength(2);
    expect(battleship(['replay', home, '--finished']).status).toBe(0);
  }
});

test('a plain terminal is told who has left, and can quit out of turn', async () => {
  const cwd = withBoards();
  const [ann, invite] = await hostAtPrompt(['one.txt', '--first', '2', '--format', 'line'], {
    cwd,
    env: { TERM: 'dumb' },
  });
  await guest(cwd, invite, ['two.txt'], ['A1', 'say x']).tells({ cell: 'A1' });
  await ann.shows(/Player 2 fires at A1: hit..*your shot/s);
  await ann.enter('B2\r', /Player 2 says: x.*Player 2's turn \(Player 2 has left\)/s);
  await ann.enter('q\r', 'battleship host --resume');
  // What arrives while a prompt is open gets a line of its own.
  expect(ann.screen()).toMatch(/^Player 2 fires at A1.*^Player 2 says: x/ms);
  expect(await ann.exited).toBe(0);
});

test('a lie ends the game at the prompt, and gives the terminal back', async () => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards() });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  ann.type('A1\r');
  await client.hears('fire A1');
  client.say('answer A1 sunk A1-A2');
  expect([await ann.exited, ann.modes()]).toEqual([1, []]);
  expect(ann.screen()).toContain('gave a false answer');
});

test('the menu joins a game, and asks before it calls the host again', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL], ['B2', 'resign']);
  const relay = await relayTo(one.invite);
  const bob = openTerminal([]);
  await bob.shows('Host or join');
  await bob.enter('join\r', 'Join a game');
  await bob.enter('2\r', 'Invite');
  await bob.enter('nonsense\r', 'ADDRESS:PORT/CODE');
  await bob.enter(`battleship join ${relay.invite}\r`, 'Keep it');
  await bob.enter('\r', 'your shot');
  await bob.enter('q\r', 'The game is saved');
  await expect.poll(() => one.output.stderr).toContain('has left');
  const bytes = Buffer.concat(relay.traffic).length;
  await bob.enter('2\r', 'Enter calls the host');
  // Its goodbye may still be echoed, but a handshake would be far longer.
  expect(Buffer.concat(relay.traffic).length - bytes).toBeLessThan(100);
  await bob.enter('\r', 'your shot');
  await bob.enter('A1\r', /You win by resignation.*Verified/s);
});

test('an end is unverified until the fleet comes, and a rematch survives the loss of its message', async () => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards() });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  client.say('resign');
  await ann.shows(/You win by resignation.*Not verified/s);
  await ann.enter('\r', 'fleet has not come');
  client.say(`reveal ${SALT} ${FLEETS[2]}`);
  await ann.shows('Verified');
  await ann.enter('\r', 'is asked for a rematch');
  (await call(invite)).say(`hello 1 2 ${TOKEN} 0`);
  await ann.shows('Keep it');
  const again = await call(invite);
  again.say(`hello 1 2 ${TOKEN} 0`, after([]));
  await again.hears(/^rules .* first 2/);
  expect(battleship(['replay', ann.home]).stdout).toContain('2 valid');
});

test('a guest who has lost a rematch before saving it joins again with the same invite', async () => {
  const cwd = withBoards();
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd });
  const client = await seated(invite, FLEETS[2]);
  client.say('resign', `reveal ${SALT} ${FLEETS[2]}`, 'rematch');
  await ann.shows('wants a rematch');
  client.socket.destroy();
  await ann.enter('\r', 'Keep it');
  await ann.enter('\r', 'battleship join');
  const { status, events } = await guest(cwd, invite, ['two.txt'], ['resign']).ended;
  expect([status, events.at(-1)]).toMatchObject([0, { winner: 1, verified: true }]);
});

test('the menu resumes a game that is won, but whose fleets are not both revealed', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL], ['resign']);
  await (await seated(one.invite, FLEETS[2])).hears(/^reveal/);
  one.child.kill('SIGKILL');
  await one.ended;
  const ann = openTerminal([], { env: { BATTLESHIP_HOME: join(cwd, 'host-home') } });
  await ann.shows('Resume game');
  await ann.enter('2\r', 'Host it again?');
  await ann.enter('\r', 'battleship join 127.0.0.1');
  const client = await call(/join (\S+)/.exec(ann.screen())[1]);
  client.say(`hello 1 1 ${TOKEN} 4`, after([commit(2, FLEETS[2])]), `reveal ${SALT} ${FLEETS[2]}`);
  await ann.shows(/Verified/);
  expect(ann.screen()).toContain('Enemy waters (your friend)');
});

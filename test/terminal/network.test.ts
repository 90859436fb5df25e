import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seated } from '../features/network/client.ts';
import { relayTo } from '../features/network/relay.ts';
import { FLEETS, hostAtPrompt, withBoards } from '../features/network/sides.ts';
import { spawnTerminal } from '../support/pseudo-terminal.ts';
import { run } from '../support/run.ts';

test('two terminals place at once, talk, lose the line, finish, and play a rematch', async () => {
  const [ann, invite] = await hostAtPrompt(['--name', 'Ann'], { open: spawnTerminal });
  const relay = await relayTo(invite);
  const bob = spawnTerminal(['join', relay.invite, '--name', 'Bob']);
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
  ann.type('resign\ry\r');
  await bob.shows(/You win by resignation. +Series: tied 1-1.*Verified/s);
  await ann.shows('Verified');
  ann.type('quit\r');
  await bob.shows('Ann has left');
  bob.type('quit\r');
  expect(await Promise.all([ann.exited, bob.exited])).toEqual([0, 0]);
  for (const { home } of [ann, bob]) {
    expect(readdirSync(home)).toHaveLength(2);
    expect((await run(['replay', home, '--finished'])).status).toBe(0);
  }
});

test('a lie ends the game at the prompt, and gives the terminal back', async () => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards(), open: spawnTerminal });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  ann.type('A1\r');
  await client.hears('fire A1');
  client.say('answer A1 sunk A1-A2');
  expect([await ann.exited, ann.modes()]).toEqual([1, []]);
  expect(ann.screen()).toContain('gave a false answer');
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { PATIENCE } from '../../support/running.ts';
import { openTerminal } from '../../support/terminal.ts';
import { after, call, commit, SALT, seated, TOKEN } from './client.ts';
import { relayTo } from './relay.ts';
import { FLEETS, guest, host, hostAtPrompt, SMALL, withBoards } from './sides.ts';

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
  await ann.enter('\r', 'Waiting for Player 2 to accept your rematch');
  expect(ann.screen()).not.toMatch(/Not available|Rematch \(/);
  (await call(invite)).say(`hello 1 2 ${TOKEN} 0`);
  await ann.shows('Keep it');
  const again = await call(invite);
  again.say(`hello 1 2 ${TOKEN} 0`, after([]));
  await again.hears(/^rules .* first 2/);
  await ann.leave();
  expect((await run(['replay', ann.home])).stdout).toContain('2 valid');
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

test('a fleet that shows cheating ends the command from its end screen, with the true result', async () => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards() });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  await ann.enter('resign\ry\r', /Player 2 wins by resignation.*Not verified/s);
  client.say(`reveal ${SALT} B1-B3 C1-C2`);
  expect(await ann.exited).toBe(1);
  expect(ann.screen()).toMatch(/^You win because Player 2 cheated. Series: you lead 1-0.*another fleet/s);
});

test('from the menu, a defeat on the end screen becomes a victory, and the cheat cannot try again', async () => {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL], ['resign']);
  await (await seated(one.invite, FLEETS[2])).hears(/^reveal/);
  one.child.kill('SIGKILL');
  await one.ended;
  const ann = openTerminal([], { env: { BATTLESHIP_HOME: join(cwd, 'host-home') } });
  await ann.shows('Resume game');
  await ann.enter('2\r', 'Host it again?');
  await ann.enter('\r', 'battleship join 127.0.0.1');
  const invite = /join (\S+)/.exec(ann.screen())[1];
  const client = await call(invite);
  client.say(`hello 1 1 ${TOKEN} 4`, after([commit(2, FLEETS[2])]));
  await ann.shows(/Player 2 wins by resignation.*Player 2 leads 1-0.*Not verified/s);
  client.say(`reveal ${SALT} B1-B3 C1-C2`);
  await ann.shows(/You win because Player 2 cheated.*you lead 1-0.*another fleet/s);
  expect(ann.screen()).not.toContain('verified');
  await ann.enter('\r', 'Not available: Player 2 cheated');
  const again = await call(invite);
  again.say(`hello 1 1 ${TOKEN} 4`, after([commit(2, FLEETS[2])]), `reveal ${SALT} ${FLEETS[2]}`);
  await again.hears(/^error .*another fleet/);
});

test.each([
  ['Verified', FLEETS[2]],
  ['because Player 2 cheated', 'B1-B3 C1-C2'],
])('in sentences, %j is said once', async (sentence, ships) => {
  const [ann, invite] = await hostAtPrompt(['one.txt', '--format', 'line'], { cwd: withBoards() });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  client.say('resign', `reveal ${SALT} ${ships}`);
  await ann.shows(/What next|error/);
  await ann.leave();
  expect(ann.everything().split(sentence)).toHaveLength(2);
});

test('plain grids correct the result that they have printed', async () => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards(), env: { TERM: 'dumb' } });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  await ann.enter('resign\ry\r', /wins by resignation.*Not verified/s);
  client.say(`reveal ${SALT} B1-B3 C1-C2`);
  expect(await ann.exited).toBe(1);
  expect(ann.screen()).toContain('Player 1 wins because Player 2 cheated.');
});

async function hostOnTurn() {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards() });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  return { ann, client, shots: () => client.lines().filter((line) => line.startsWith('fire')) };
}

test.each([
  ['say ', 'well played\nB4\n', 'well played B4'],
  ['say ', 'B4\nC3\n', 'B4 C3'],
  ['say ', 'I will not\nresign', 'I will not resign'],
  ['', 'say well played\nB4\n', 'well played B4'],
])('after %j, the paste %j is said as one line, and fires nothing', async (typed, pasted, said) => {
  const { ann, client, shots } = await hostOnTurn();
  ann.type(typed);
  ann.paste(pasted);
  await ann.shows(new RegExp(`your shot: say ${said}$`));
  ann.type('\r');
  await client.hears(`say "${said}"`);
  expect(shots()).toEqual([]);
});

test('a pasted move is fired', async () => {
  const { ann, shots } = await hostOnTurn();
  ann.paste('B4\n');
  await expect.poll(shots, PATIENCE).toEqual(['fire B4']);
});

const bellsOf = (terminal) => terminal.raw().split('\x07').length - 1;

/** The guest fires first. */
async function hostWaiting(args = [], env = {}) {
  const [ann, invite] = await hostAtPrompt(['one.txt', '--first', '2', ...args], { cwd: withBoards(), env });
  const client = await seated(invite, FLEETS[2]);
  await ann.shows("Player 2's turn");
  return { ann, client };
}

test.each(['xterm', 'dumb'])('on %s the bell rings once a turn, and not for an extra shot', async (TERM) => {
  const { ann, client } = await hostWaiting(['--turn', 'again'], { TERM });
  expect(bellsOf(ann)).toBe(0);
  client.say('fire A1', 'fire D4', 'say "your go"');
  await ann.shows(/your go.*your shot/s);
  ann.type('A1\r');
  await client.hears('fire A1');
  client.say('answer A1 hit');
  await ann.shows(/You fire at A1: hit.*your shot/s);
  expect(bellsOf(ann)).toBe(1);
  ann.type('D4\r');
  await client.hears('fire D4');
  client.say('answer D4 miss', 'fire D3');
  await expect.poll(() => bellsOf(ann), PATIENCE).toBe(2);
});

test('the bell can be turned off', async () => {
  const { ann, client } = await hostWaiting([], {
    BATTLESHIP_HOME: scratch({ 'settings.json': '{"bell":false}' }),
  });
  client.say('fire D4');
  await ann.shows('your shot');
  expect(bellsOf(ann)).toBe(0);
});

test('JSON has no bell', async () => {
  const { ann, client } = await hostWaiting(['--json']);
  client.say('fire D4');
  await ann.shows('your shot');
  expect(bellsOf(ann)).toBe(0);
});

test('"Not played" goes when the turn comes, and the chat stays', async () => {
  const { ann, client } = await hostWaiting();
  await ann.enter('B2\r', 'Not played');
  client.say('say "one moment"');
  await ann.shows('one moment');
  client.say('fire D4');
  await ann.shows('your shot');
  expect(ann.screen()).not.toContain('Not played');
  expect(ann.screen().split('one moment')).toHaveLength(2);
});

test.each(['xterm', 'dumb'])('on %s the chat is read back before, in and after the battle', async (TERM) => {
  const [ann, invite] = await hostAtPrompt(['one.txt'], { cwd: withBoards(), env: { TERM } });
  const readBack = async (text, then) => {
    await ann.enter('chat\r', text);
    await ann.enter(TERM === 'dumb' ? '' : '\r', then);
  };
  await readBack('Nothing has been said', /Waiting \(.*:$/);
  const client = await seated(invite, FLEETS[2]);
  await ann.shows('your shot');
  await ann.enter('say hello\r', 'says: hello');
  client.say(String.raw`say "hi \u001b[2J"`);
  await ann.shows('says: hi');
  await readBack(/Player 1: hello\n *Player 2: hi .+\[2J/, /your shot.*$/);
  client.say('say "well played"', 'resign', `reveal ${SALT} ${FLEETS[2]}`);
  await ann.shows(/Verified.*What next/s);
  await readBack('Player 2: well played', 'What next');
});

test('a long chat opens on its latest lines', async () => {
  const { ann, client } = await hostOnTurn();
  client.say(...Array.from({ length: 40 }, (_, index) => `say "line ${index + 1}"`));
  await ann.shows('line 40');
  await ann.enter('chat\r', /Player 2: line 40\s+Up for more/);
});

test.each([
  [[], 'The coach is on'],
  [['--no-coach'], 'The coach is off'],
])('with %j the host is told %j, while waiting and in the battle', async (flags, sentence) => {
  const [ann, invite] = await hostAtPrompt(['one.txt', ...flags], { cwd: withBoards() });
  expect(ann.screen()).toContain(sentence);
  await seated(invite, FLEETS[2]);
  await ann.shows(new RegExp(`${sentence}.*your shot`, 's'));
});

test('a guest sees a rolled fleet first, hears of the coach, and leaves with the whole command', async () => {
  const { invite } = await host(withBoards(), ['one.txt', ...SMALL], ['B2', 'resign']);
  const bob = openTerminal(['join', invite], { columns: 120 });
  await bob.shows('Ship of length 3');
  await bob.enter('r\r', 'Enter to keep it');
  await bob.enter('\r', /The coach is on.*your shot/s);
  await bob.enter('q\r', `"battleship join ${invite} --resume"`);
});

test('`play --resume` offers no rematch of a finished network game', async () => {
  const { ann, client } = await hostOnTurn();
  client.say('resign', `reveal ${SALT} ${FLEETS[2]}`);
  await ann.shows('Verified');
  await ann.leave();
  const record = readdirSync(ann.home).find((name) => name.endsWith('.txt'));
  await openTerminal(['play', '--resume', join(ann.home, record)]).shows(/What next\? +> Review/);
});

import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shotsOf } from '../../../src/engine/move.ts';
import { readRecord } from '../../../src/game/records.ts';
import { jsonLines } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { PATIENCE } from '../../support/running.ts';
import { after, call, commit, hostSaying, SALT, seated, TOKEN } from './client.ts';
import { codeOf } from './relay.ts';
import { FLEETS, guest, host, SMALL, shotsIn, textOf, withBoards } from './sides.ts';

const HONEST = FLEETS[2];

/** A host that fires at these cells, against a client that says each reply once it has heard the next shot. */
async function against(ships, cells, replies) {
  const cwd = withBoards();
  const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game']);
  const client = await seated(one.invite, ships);
  for (const [index, cell] of cells.entries()) {
    one.send(`${cell}\n`);
    await client.hears(cell === 'resign' ? /^reveal/ : `fire ${cell}`);
    client.say(...replies[index]);
  }
  return { cwd, one, client };
}

/** `cheated` is the player who loses by it. Without one, the game can be resumed. */
async function expectStop({ cwd, one }, status, code, message, cheated) {
  const { events, ...ending } = await one.ended;
  expect([ending.status, events.at(-2)]).toMatchObject([
    status,
    { code, message: expect.stringContaining(message) },
  ]);
  expect(events.at(-1).verified).not.toBe(true);
  expect(events.at(-1).cheated).toBe(cheated);
  expect(textOf(cwd, 'one.game')).toContain('player2 ships unknown');
  expect(textOf(cwd, 'one.game').includes(codeOf(one.invite))).toBe(!cheated);
  expect(readRecord(textOf(cwd, 'one.game')).game.moves.flatMap(shotsOf)).toHaveLength(
    shotsIn(events).length,
  );
}

/** The host wins, and its save says so for good. */
async function expectCaught(game, message) {
  await expectStop(game, 1, 'cheating', message, 2);
  const text = textOf(game.cwd, 'one.game');
  expect(text).toContain('\nplayer2 cheated\nwinner player1\n# cheating: ');
  expect(text).toContain(message);
  const resumed = await run(['host', '--resume', 'one.game', '--json'], { cwd: game.cwd });
  for (const events of [game.one.events(), jsonLines(resumed.stdout)]) {
    const ends = events.filter(({ event }) => event === 'end');
    expect(ends).toMatchObject([{ winner: 1, verified: false, cheated: 2 }]);
  }
  expect(resumed.stdout).not.toContain('invite');
  expect(textOf(game.cwd, 'one.game')).toBe(text);
}

test('a client that keeps to the manual plays a verified game', async () => {
  const replies = [['answer A1 hit', 'fire A1'], [`reveal ${SALT} ${HONEST}`]];
  const { one, client } = await against(HONEST, ['A1', 'resign'], replies);
  const [, salt, ships] = /^reveal (\w+) (.*)/m.exec(client.lines().join('\n'));
  expect(client.lines()).toEqual(expect.arrayContaining(['answer A1 hit', commit(1, ships, salt)]));
  client.say('have 6');
  await client.hears('bye');
  client.say('bye');
  const { status, events } = await one.ended;
  expect([status, events.at(-1)]).toMatchObject([0, { winner: 2, verified: true }]);
});

test('a side whose own fleet is not confirmed keeps its code, and says why', async () => {
  const { cwd, one } = await against(HONEST, ['resign'], [[`reveal ${SALT} ${HONEST}`, 'bye']]);
  const { status, events, stderr } = await one.ended;
  expect([status, events.at(-1).verified]).toEqual([0, true]);
  expect(stderr).toContain('has not confirmed your fleet');
  expect(textOf(cwd, 'one.game')).toContain(codeOf(one.invite));
});

describe('cheating', () => {
  test.each([
    ['a miss that was a hit', HONEST, HONEST, 'shot 2, at A1, with "miss"'],
    ['a changed fleet', HONEST, 'B1-B3 C1-C2', 'another fleet than the one committed to'],
    ['ships that overlap', 'B1-B3 B1-C1', 'B1-B3 B1-C1', 'illegal fleet'],
    ['a ship too few', 'B1-B3', 'B1-B3', 'illegal fleet'],
    ['a ship off the grid', 'B1-B3 Z1-Z2', 'B1-B3 Z1-Z2', 'illegal fleet'],
    ['a slanted ship', 'B1-D3 A3-A4', 'B1-D3 A3-A4', 'illegal fleet'],
  ])('the reveal shows %s', async (_, committed, revealed, message) => {
    const replies = [
      ['answer D4 miss', 'fire D4'],
      ['answer A1 miss', 'fire D3'],
      [`reveal ${SALT} ${revealed}`],
    ];
    await expectCaught(await against(committed, ['D4', 'A1', 'resign'], replies), message);
  });

  test.each([
    ['a ship sunk by one hit', 'answer B1 sunk B1-C1', 'C1 has not been hit'],
    ['a ship that is not in the fleet', 'answer B1 sunk B1', 'no ship of length 1'],
    ['an answer to another cell', 'answer D4 miss', 'B1 got no answer'],
    ['an answer too many', 'answer B1 miss, C1 miss', 'more answers than shots'],
  ])('%s is caught at once', async (_, answer, message) => {
    await expectCaught(await against(HONEST, ['B1'], [[answer]]), message);
  });

  test('an answer that leaves no room for any fleet is caught at once', async () => {
    const replies = [['answer A1 hit', 'fire D4'], ['answer A2 miss', 'fire D3'], ['answer B1 miss']];
    await expectCaught(await against(HONEST, ['A1', 'A2', 'B1'], replies), '"miss" at B1');
  });

  test('a guest who wins by a lie loses when it reveals', async () => {
    const shots = ['A1', 'B1', 'C1', 'A3', 'B3'];
    const cells = ['A1', 'D1', 'D2', 'D3', 'D4'];
    const replies = cells.map((cell, turn) => [`answer ${cell} miss`, `fire ${shots[turn]}`]);
    replies.at(-1).push(`reveal ${SALT} ${HONEST}`);
    await expectCaught(await against(HONEST, cells, replies), 'shot 1, at A1, with "miss"');
  });

  test('a last sinking that is answered with "hit" cannot be answered again', async () => {
    const answers = ['A1 hit', 'A2 hit', 'A3 sunk A1-A3', 'C1 hit'];
    const replies = answers.map((answer, turn) => [`answer ${answer}`, `fire D${turn + 1}`]);
    const game = await against(HONEST, ['A1', 'A2', 'A3', 'C1', 'C2'], [...replies, ['answer C2 hit']]);
    await expectCaught(game, '"hit" at C2');
  });

  test('a shot that expects an answer does not hide the cheating', async () => {
    const cwd = withBoards();
    const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game'], ['B1 miss B2 miss']);
    const client = await seated(one.invite, HONEST);
    await client.hears('fire B1');
    client.say('answer B1 sunk B1');
    await expectCaught({ cwd, one }, 'no ship of length 1');
  });

  test('a lie is proved after a resume as well', async () => {
    const { cwd, one } = await against(HONEST, ['A1', 'resign'], [['answer A1 miss', 'fire D4'], []]);
    one.child.kill('SIGKILL');
    await one.ended;
    const again = await host(cwd, ['--resume', 'one.game'], []);
    const past = after([commit(2, HONEST), 'answer A1 miss', 'fire D4']);
    (await call(again.invite)).say(`hello 1 1 ${TOKEN} 6`, past, `reveal ${SALT} ${HONEST}`);
    await expectCaught({ cwd, one: again }, 'shot 1, at A1, with "miss"');
  });

  test('a host who cheats loses in the save of the guest', async () => {
    const cwd = withBoards();
    const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game'], ['A1']);
    await guest(cwd, one.invite, ['two.txt', '--save', 'two.game'], []).ended;
    await one.ended;
    writeFileSync(join(cwd, 'one.game'), textOf(cwd, 'one.game').replace('A3-B3', 'A4-B4'));
    const again = await host(cwd, ['--resume', 'one.game'], []);
    const caught = await guest(cwd, again.invite, ['--resume', 'two.game'], ['resign']).ended;
    const resumed = await guest(cwd, again.invite, ['--resume', 'two.game'], []).ended;
    expect(caught.status).toBe(1);
    for (const { events } of [caught, resumed])
      expect(events.at(-1)).toMatchObject({ winner: 2, cheated: 1 });
    expect(textOf(cwd, 'two.game')).toContain('player2 resign\nplayer1 cheated\nwinner player2\n');
  });

  test('a side that fires anew from an old save does not take the honest answer for cheating', async () => {
    const cwd = withBoards();
    const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game']);
    const client = await seated(one.invite, HONEST);
    one.child.kill('SIGKILL');
    await Promise.all([one.ended, client.closed]);
    const again = await host(cwd, ['--resume', 'one.game'], ['B2']);
    await expect.poll(() => textOf(cwd, 'one.game'), PATIENCE).toContain('# sent fire B2');
    // This guest holds a shot at A1, which a later copy of the save has fired.
    (await call(again.invite)).say(`hello 1 1 ${TOKEN} 3`, after([commit(2, HONEST)]), 'answer A1 hit');
    await expectStop({ cwd, one: again }, 2, 'network', 'the latest copy');
  });

  test.each([
    ['taken back', [], 'taken back 1 message'],
    ['exchanged for another', ['fire A1'], 'differently'],
  ])('a shot cannot be %s by calling again', async (_, instead, message) => {
    const game = await against(HONEST, ['A1'], [['answer A1 hit', 'fire D4']]);
    await game.client.hears('answer D4 miss');
    const again = await call(game.one.invite);
    again.say(`hello 1 1 ${TOKEN} 3`, after([commit(2, HONEST), 'answer A1 hit', ...instead]));
    await expectStop(game, 1, 'cheating', message);
  });

  test('an older copy of a save takes nothing back, and the latest copy still goes on', async () => {
    const cwd = withBoards();
    const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'one.game'], ['A1', 'A2']);
    const two = guest(cwd, one.invite, ['two.txt', '--save', 'two.game']);
    await two.tells({ cell: 'A1' });
    copyFileSync(join(cwd, 'two.game'), join(cwd, 'old.game'));
    two.child.stdin.end('D4\n');
    await two.ended;
    const old = await guest(cwd, one.invite, ['--resume', 'old.game'], ['A1']).ended;
    expect([old.status, old.stderr]).toEqual([2, expect.stringContaining('the latest copy')]);
    await expectStop({ cwd, one }, 1, 'cheating', 'taken back');
    const again = await host(cwd, ['--resume', 'one.game'], []);
    const { events } = await guest(cwd, again.invite, ['--resume', 'two.game'], ['resign']).ended;
    expect([shotsIn(events), events.at(-1).verified]).toEqual([['1 A1 hit', '2 D4 miss', '1 A2 hit'], true]);
  });

  test('a fleet that is held back can still be revealed after resuming', async () => {
    const { cwd, one } = await against(HONEST, ['resign'], [[]]);
    one.child.kill('SIGKILL');
    await one.ended;
    const again = await host(cwd, ['--resume', 'one.game'], []);
    (await call(again.invite)).say(
      `hello 1 1 ${TOKEN} 4`,
      after([commit(2, HONEST)]),
      `reveal ${SALT} ${HONEST}`,
      'bye',
    );
    expect((await again.ended).events.at(-1)).toMatchObject({ winner: 2, verified: true });
    expect(textOf(cwd, 'one.game')).not.toContain(codeOf(one.invite));
  });
});

describe('a bad message ends the connection, and leaves the save whole', () => {
  const myTurn = 'answer A1 hit';
  test.each([
    ['an unknown word', ['torpedo'], 'no line of the protocol'],
    ['a control character', ['say "\x1b[2J"'], 'no line of the protocol'],
    ['a broken string', ['say "a"b"'], 'no JSON string'],
    ['a long text', [`say "${'a'.repeat(301)}"`], '1 to 300 characters'],
    ['a long line', ['a'.repeat(5000)], 'longer than 4096 bytes'],
    ['a flood', Array(10_001).fill('have 1'), 'more than 10000 lines'],
    ['endless chat', Array(1001).fill('say "a"'), '1000 texts'],
    ['a confirmation of too much', ['have 99'], 'confirms 99'],
    ['a shot out of turn', ['fire A1'], "player 1's turn"],
    ['a shot off the grid', [myTurn, 'fire E1'], 'beyond'],
    ['a shot too many', [myTurn, 'fire A1 A2'], '1 shot, not 2'],
    ['a second answer', [myTurn, 'answer A1 miss'], 'nobody has fired'],
    ['a second commitment', [commit(2, 'B1-B3 C1-C2')], 'only once'],
    ['an early reveal', [`reveal ${SALT} ${HONEST}`], 'not over'],
    ['an early rematch', ['rematch'], 'must be revealed'],
    [
      "a guest's rules",
      ['rules size 4x4 fleet 2 touch yes turn single first 2 coach yes'],
      'the host gives them',
    ],
    ['a second hello', [`hello 1 1 ${TOKEN} 0`], 'only once'],
  ])('%s', async (_, lines, message) => {
    const game = await against(HONEST, ['A1'], [lines]);
    await expectStop(game, 2, 'network', message);
  });

  test('a guest from a later round', async () => {
    const client = await call((await host(withBoards(), ['one.txt', ...SMALL])).invite);
    client.say(`hello 1 5 ${TOKEN} 0`);
    await client.hears(/^error .*different games/);
  });

  const greeting = [`hello 1 1 ${TOKEN} 0`, after([])];
  test.each([
    ['another version', ['hello 2 whatever it may say'], 'version 2'],
    ['no greeting', ['HTTP/1.1 400 Bad Request'], 'must be "hello"'],
    ['a move before the rules', [...greeting, 'fire A1'], 'the rules come first'],
    [
      'a huge grid',
      [...greeting, 'rules size 9999x9999 fleet 2 touch yes turn single first 1 coach yes'],
      'size must be',
    ],
  ])('from a host: %s', async (_, lines, message) => {
    const { status, events } = await guest(withBoards(), await hostSaying(...lines), ['two.txt'], []).ended;
    expect([status, events]).toMatchObject([
      2,
      [{ code: 'network', message: expect.stringContaining(message) }],
    ]);
  });
});

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bot, watchProcesses } from '../../support/bots.ts';
import { battleship, fixture, scratch } from '../../support/cli.ts';

/** A legal player of the classic rules, but for these parts. */
function botWith(faults) {
  const source = `import { misbehave } from '${pathToFileURL(fixture('bots/misbehave.mjs'))}';
    import { createInterface } from 'node:readline';
    const onLine = (listener) => createInterface({ input: process.stdin }).on('line', listener);
    let count = 0;
    ${faults}`;
  return `"${process.execPath}" "${join(scratch({ 'bot.mjs': source }), 'bot.mjs')}"`;
}

function check(player, ...flags) {
  const { status, stdout } = battleship(['check-bot', player, '--rules', 'classic', '--json', ...flags]);
  const { valid, checks } = JSON.parse(stdout);
  return { status, valid, checks, failed: checks.filter(({ cause }) => cause) };
}

test.each([
  ['the starter', bot('example'), []],
  ['a level', 'normal', ['--shots', '3', '--answers', 'names']],
])('%s passes every check', (_, player, flags) => {
  const { status, valid, checks } = check(player, ...flags);
  expect({ status, valid }).toEqual({ status: 0, valid: true });
  expect(checks.filter(({ passed, message }) => passed && message)).toHaveLength(10);
});

test.each([
  ['greeting', "misbehave({ battleship: () => 'Welcome!' })", 'banner'],
  ['placing', "misbehave({ place: () => 'A1-A5' })", 'fleet='],
  ['shooting', "misbehave({ shoot: () => 'A1' })", 'forgets'],
  ['a whole game', 'misbehave({ incoming: () => process.exit(3) })', 'incoming'],
  ['a second game', 'misbehave({ newgame() {} })', 'keeps its shots'],
  ['a second game', "misbehave({ gameover: () => 'gg' })", 'a reply to a line that needs none'],
  ['a second game', 'misbehave({ gameover: () => process.exit() })', 'ends at "gameover"'],
  [
    'many fleets',
    "misbehave({ place: () => 'A1-A5 C1-C4 E1-E3 G1-G3 ' + (++count === 20 ? 'A1-B1' : 'I1-I2') })",
    'now and then',
  ],
  ['unknown lines', "misbehave({ weather: () => 'What?' })", 'must ignore it'],
  [
    'unknown fields',
    'onLine((line) => /^gameover \\w+ \\S+ /.test(line) && process.exit(1)); misbehave({})',
    'key=value',
  ],
  ['quit', 'misbehave({ quit() {} })', '"quit"'],
  ['quit', 'misbehave({ quit: () => process.exit(1) })', '"quit"'],
])('a fault in "%s" fails that check alone: %s', (name, faults, cause) => {
  const { status, valid, failed } = check(botWith(faults));
  expect({ status, valid }).toEqual({ status: 1, valid: false });
  expect(failed).toMatchObject([{ name, passed: false, cause: expect.stringContaining(cause) }]);
});

test('a blank answer is not taken for a missing flush', () => {
  const { failed } = check(botWith("misbehave({ shoot: () => '' })"), '--timeout', '1000');
  expect(failed[0]).toMatchObject({ name: 'shooting', cause: expect.stringContaining('run out of cells') });
});

test('a word of parting is no fault', () => {
  expect(check(botWith("misbehave({ quit() { console.log('bye\\nbye'); process.exit(); } })")).status).toBe(
    0,
  );
});

test('a slow bot fails the time limit, and none of its processes is left', () => {
  const { env, pids, survivors } = watchProcesses();
  const player = botWith('misbehave({ shoot() {} })');
  const { stdout } = battleship(['check-bot', player, '--rules', 'classic', '--timeout', '500'], { env });
  expect(stdout).toMatch(/^FAIL {2}time limit/m);
  expect(pids().length).toBeGreaterThan(2);
  expect(survivors()).toEqual([]);
});

test('a failure tells the last exchange and the stderr, which stay text', () => {
  const player = botWith("misbehave({ place() { console.error('::error::\\x1b[2Joops'); return 'here'; } })");
  expect(check(player).failed[0]).toMatchObject({
    sent: [expect.stringMatching(/^newgame size=10x10/), 'place'],
    received: ['here'],
    stderr: ['::error::\x1b[2Joops'],
    message: expect.stringMatching(
      /sent: newgame .* place; came back: here; stderr: .*oops; likely cause: it/,
    ),
  });
  for (const format of ['text', 'github', 'junit', 'sarif', 'csv']) {
    const { status, stdout } = battleship(['check-bot', player, '--rules', 'classic', '--format', format]);
    expect(status).toBe(1);
    expect(stdout).toContain('oops');
    expect(stdout).not.toContain('\x1b');
    expect(stdout).not.toMatch(/^\s*::error::/m);
  }
});

test('the rules count, and a program that is not there fails', () => {
  expect(check(botWith('misbehave({})'), '--shots', '2').failed).toMatchObject([{ name: 'shooting' }]);
  expect(check('no-such-program')).toMatchObject({ status: 1, failed: [{ name: 'greeting' }] });
});

import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, watchProcesses } from '../support/bots.ts';
import { battleship, fixture, scratch } from '../support/cli.ts';
import { PATIENCE, start } from '../support/running.ts';

test('Ctrl-C prints what has been played, and leaves no process behind', async () => {
  const { env, pids, survivors } = watchProcesses();
  const out = scratch();
  const running = start(
    [
      'match',
      bot('leaving-child'),
      'easy',
      '--rules',
      'classic',
      '--games',
      '1000000',
      '--out',
      out,
      '--json',
    ],
    { env },
  );
  await expect.poll(() => readdirSync(out).length, PATIENCE).toBeGreaterThan(3);
  running.child.kill('SIGINT');
  const { status, stdout } = await running.ended;
  expect([status, JSON.parse(stdout)]).toMatchObject([
    130,
    { interrupted: true, games: readdirSync(out).length },
  ]);
  expect(pids().length).toBeGreaterThan(0);
  await expect.poll(survivors, PATIENCE).toEqual([]);
});

describe.skipIf(process.platform === 'win32')('a signal in the middle of a game leaves no process', () => {
  async function interrupt(signal, args, isReady) {
    const { env, pids, survivors } = watchProcesses();
    const running = start(['match', ...args, '--jobs', '1', '--timeout', '999999', '--json'], { env });
    await expect.poll(() => isReady(pids()), PATIENCE).toBe(true);
    running.child.kill(signal);
    const { status, stdout } = await running.ended;
    await expect.poll(survivors, PATIENCE).toEqual([]);
    return { status, ...JSON.parse(stdout) };
  }

  test('with a hung bot', async () => {
    const ended = await interrupt(
      'SIGQUIT',
      [bot('slow'), 'easy', '--rules', 'classic'],
      (pids) => pids.length > 0,
    );
    expect(ended).toMatchObject({ status: 131, games: 0, interrupted: true });
  });

  test('while the computer thinks, and its thread hears nothing', async () => {
    const rules = ['--size', '26', '--fleet', Array(50).fill(13).join(), '--turn', 'salvo'];
    // The bot notes its process again once it has placed its fleet, and then the computer fires.
    const ended = await interrupt('SIGTERM', ['hard', bot('crowded'), ...rules], (pids) => pids.length > 1);
    expect(ended).toMatchObject({ status: 143, games: 0, interrupted: true });
  });
});

test.skipIf(process.platform === 'win32').each([
  ['ignoring-quit', 'running\n'],
  ['crashing', ''],
])('posing as Windows, `taskkill` gets the bot %s only while it runs', (name, calls) => {
  const cwd = scratch({
    'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });",
    taskkill: '#!/bin/sh\nif kill -9 "$2"; then echo running; else echo gone; fi >> calls\n',
    calls: '',
  });
  chmodSync(join(cwd, 'taskkill'), 0o755);
  symlinkSync(process.execPath, join(cwd, 'node.exe'));
  const env = { NODE_OPTIONS: '--require ./windows.cjs', PATH: cwd };
  const command = `./node.exe "${fixture(`bots/${name}.mjs`)}"`;
  expect(battleship(['match', command, '--rules', 'classic', '--games', '1'], { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, 'calls'), 'utf8')).toBe(calls);
});

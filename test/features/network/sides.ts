// Either side of a game: the built command as a script, or a host at a prompt.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { jsonLines, scratch } from '../../support/cli.ts';
import { PATIENCE, start } from '../../support/running.ts';
import { openTerminal } from '../../support/terminal.ts';
import { LOOPBACK } from './relay.ts';

export const SMALL = ['--size', '4', '--fleet', '3,2'];
export const FLEETS = { 1: 'A1-C1 A3-B3', 2: 'A1-A3 C1-C2' };
export const ON_LOOPBACK = ['--listen', LOOPBACK, '--port', '0'];

/** A folder with each side's board for the small game. */
export const withBoards = () =>
  scratch({ 'one.txt': FLEETS[1].replace(' ', '\n'), 'two.txt': FLEETS[2].replace(' ', '\n') });

export const shotsIn = (events) =>
  events
    .filter(({ event }) => event === 'shot')
    .map(({ player, cell, result }) => `${player} ${cell} ${result}`);

export const textOf = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

/** With `lines`, that is all of its input. */
function side(args, cwd, lines) {
  const running = start([...args, '--json'], { cwd, env: { BATTLESHIP_HOME: join(cwd, `${args[0]}-home`) } });
  const events = () => (running.output.stdout.match(/.+\n/g) ?? []).flatMap(jsonLines);
  if (lines) running.child.stdin.end(lines.map((line) => `${line}\n`).join(''));
  return {
    ...running,
    events,
    ended: running.ended.then((ending) => ({ ...ending, events: events() })),
    tells: (event) => expect.poll(events, PATIENCE).toContainEqual(expect.objectContaining(event)),
  };
}

export async function host(cwd, args, lines) {
  const started = side(['host', ...ON_LOOPBACK, ...args], cwd, lines);
  await started.prints('\n');
  return { ...started, invite: started.events()[0].invite };
}

export const guest = (cwd, invite, args, lines) => side(['join', invite, ...args], cwd, lines);

/** Gives the terminal and the invite. With `open: spawnTerminal`, the host has a process of its own. */
export async function hostAtPrompt(args, { open = openTerminal, ...options }) {
  const terminal = open(['host', ...ON_LOOPBACK, ...SMALL, ...args], options);
  await terminal.shows(/battleship join \S+\s/);
  return [terminal, /join (\S+)/.exec(terminal.screen())[1]];
}

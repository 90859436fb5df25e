// Has each build play the other over loopback, and compares what both sides print and save with a game
// between two copies of the older build.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { binOf, inNewFolder } from './comparison.js';

const GIVE_UP_MS = 60_000;
const BOARDS = { 'host-board.txt': 'A1-C1\nA3-B3\n', 'guest-board.txt': 'D1-D3\nA4-B4\n' };
const RULES = ['--size', '4', '--fleet', '3,2'];
const INVITE = /127\.0\.0\.1:\d+\/[\w-]+/g;

/** A game is one sitting or more, each with the lines of both sides. A later sitting resumes the game. */
const GAMES = {
  'a whole game with chat': {
    flags: [],
    sittings: [{ host: 'say ahoy, Zoë\nD1\nD2\nD3\nA4\nB4\n', guest: 'A1\nsay 提督 🚢\nB2\nA3\nB3\n' }],
  },
  'a resignation': {
    flags: ['--first', '2', '--no-coach'],
    sittings: [{ host: 'D1\nC3\n', guest: 'A1\nB2\nresign\n' }],
  },
  'a salvo game': {
    flags: ['--turn', 'salvo'],
    sittings: [{ host: 'A4 B4\nD1 C2\nD2 D3\n', guest: 'A1\nB1\n' }],
  },
  'a game that is left and resumed': {
    flags: [],
    sittings: [
      { host: 'D1\nD2\nquit\n', guest: 'A1\nB2\n' },
      { host: 'D3\nA4\nB4\n', guest: 'A3\nB3\n' },
    ],
  },
};

/** One side of a game, which is a process of its own. */
class Side {
  stdout = '';
  stderr = '';

  constructor(build, args, input, options) {
    this.child = spawn(process.execPath, [binOf(build), ...args, '--json'], {
      ...options,
      timeout: GIVE_UP_MS,
    });
    for (const name of ['stdout', 'stderr']) {
      this.child[name].setEncoding('latin1').on('data', (text) => {
        this[name] += text;
      });
    }
    this.child.stdin.end(input);
    this.ended = once(this.child, 'close');
  }

  async invite() {
    while (!this.stdout.includes('\n') && this.child.exitCode === null && !this.child.killed) await sleep(20);
    const [invite] = this.stdout.match(INVITE) ?? assert.fail(`the host gave no invite: ${this.stderr}`);
    return invite;
  }

  async outcome(title) {
    const [status] = await this.ended;
    return {
      [`${title}: exit code`]: String(status),
      [`${title}: stdout`]: this.stdout.replace(INVITE, 'INVITE'),
      [`${title}: stderr`]: this.stderr.replace(INVITE, 'INVITE'),
    };
  }
}

/** What both sides printed in each sitting, and the records that they were left with. */
export function playOverLoopback(hostBuild, guestBuild, { flags, sittings }) {
  return inNewFolder(BOARDS, async (options) => {
    const outcome = {};
    for (const [index, lines] of sittings.entries()) {
      const argsOf = (side, ...firstArgs) =>
        index === 0
          ? [`${side}-board.txt`, '--name', side, '--save', `${side}.txt`, ...firstArgs]
          : ['--resume', `${side}.txt`];
      const hostArgs = [
        'host',
        '--listen',
        '127.0.0.1',
        '--port',
        '0',
        ...argsOf('host', ...RULES, ...flags),
      ];
      const host = new Side(hostBuild, hostArgs, lines.host, options);
      const guest = new Side(
        guestBuild,
        ['join', await host.invite(), ...argsOf('guest')],
        lines.guest,
        options,
      );
      Object.assign(
        outcome,
        await host.outcome(`host, sitting ${index + 1}`),
        await guest.outcome(`guest, sitting ${index + 1}`),
      );
    }
    for (const name of ['host.txt', 'guest.txt'])
      outcome[name] = readFileSync(join(options.cwd, name), 'latin1');
    return outcome;
  });
}

export async function compareNetworkGames(comparison) {
  const { older, newer } = comparison;
  const pairings = {
    'the newer build hosts': [newer, older],
    'the newer build joins': [older, newer],
    'both are newer': [newer, newer],
  };
  for (const [name, game] of Object.entries(GAMES)) {
    const expected = await playOverLoopback(older, older, game);
    for (const side of ['host', 'guest']) {
      assert.match(
        expected[`${side}, sitting ${game.sittings.length}: stdout`],
        /"verified":true/,
        `${name} is not verified`,
      );
    }
    for (const [pairing, builds] of Object.entries(pairings)) {
      comparison.compare(`${name}, where ${pairing}`, expected, await playOverLoopback(...builds, game));
    }
  }
}

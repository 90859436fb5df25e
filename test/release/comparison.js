// Runs a command with two builds, and says where their outcomes differ.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { runInProcess } from './in-process.js';

/** One command in this many is also run as a process, to show that running it in this one changes nothing. */
const SPOT_CHECK_EVERY = 100;

export const binOf = (build) => join(build, 'bin/battleship.cjs');

function runAsProcess(build, args, options) {
  return spawnSync(process.execPath, [binOf(build), ...args], { ...options, maxBuffer: 2 ** 28 });
}

/** Gives `use` the `cwd` and `env` of a new folder that holds `files`, and removes the folder afterwards. */
export async function inNewFolder(files, use) {
  const cwd = mkdtempSync(join(tmpdir(), 'battleship-compare-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
    }
    return await use({ cwd, env: { PATH: process.env.PATH, BATTLESHIP_HOME: join(cwd, 'home') } });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * The exit code, stdout, stderr and every file that a command leaves, each as text with a character a byte.
 * The folder's name, and the time and process in a saved game's name, differ by nature and are masked.
 */
export function outcomeOf(build, { args, input = '', files = {} }, run = runInProcess) {
  return inNewFolder(files, async ({ cwd, env }) => {
    const masked = (data) =>
      data
        .toString('latin1')
        .replaceAll(cwd, 'FOLDER')
        .replace(/game-\d{4}[\d-]+\.txt/g, 'game-TIME.txt');
    const { status, stdout, stderr } = await run(build, args, { input: Buffer.from(input), cwd, env });
    const outcome = { 'exit code': String(status), stdout: masked(stdout), stderr: masked(stderr) };
    for (const entry of readdirSync(cwd, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) outcome[masked(relative(cwd, path))] = masked(readFileSync(path));
    }
    return outcome;
  });
}

/** For each part in which two outcomes differ, the first line that does. */
export function differencesBetween(older, newer) {
  const parts = Object.keys({ ...older, ...newer }).filter((part) => older[part] !== newer[part]);
  return parts.map((part) => {
    const [olderLines, newerLines] = [older, newer].map((outcome) => outcome[part]?.split('\n') ?? []);
    let index = 0;
    while (olderLines[index] === newerLines[index]) index++;
    const shown = (lines) => Buffer.from(lines[index] ?? '(nothing)', 'latin1').toString();
    return `  ${part}, line ${index + 1}\n    older: ${shown(olderLines)}\n    newer: ${shown(newerLines)}`;
  });
}

export class Comparison {
  compared = 0;
  differing = 0;

  constructor(older, newer) {
    this.older = older;
    this.newer = newer;
  }

  /** Runs a command with both builds, and gives the older one's outcome. */
  async run(command, title = `battleship ${command.args.join(' ')}`) {
    const builds = [this.older, this.newer];
    const outcomes = [await outcomeOf(this.older, command), await outcomeOf(this.newer, command)];
    if (this.compared % SPOT_CHECK_EVERY === 0 || !isDeepStrictEqual(...outcomes)) {
      for (const [index, build] of builds.entries()) {
        const real = await outcomeOf(build, command, runAsProcess);
        assert.deepEqual(outcomes[index], real, `${title} ends another way in a process of its own`);
      }
    }
    this.compare(title, ...outcomes);
    return outcomes[0];
  }

  compare(title, older, newer) {
    this.compared++;
    const differences = differencesBetween(older, newer);
    if (differences.length === 0) return;
    this.differing++;
    console.log([`differs: ${title}`, ...differences].join('\n'));
  }
}

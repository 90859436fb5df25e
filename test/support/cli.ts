import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/battleship.cjs');

export const fixture = (name) => join(ROOT, 'fixtures', name);
export const readFixture = (name) => readFileSync(fixture(name), 'utf8');

/** A new folder holding the given files, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** An environment without the colour settings and the saved games of whoever runs the tests. */
export function environment(extra = {}) {
  const { NO_COLOR, FORCE_COLOR, NODE_EXTRA_CA_CERTS, LC_ALL, LC_CTYPE, LANG, ...inherited } = process.env;
  return { ...inherited, TERM: 'xterm', BATTLESHIP_HOME: extra.BATTLESHIP_HOME ?? scratch(), ...extra };
}

/** Runs the built command to its end. */
export function battleship(args, { input = '', env = {}, cwd = ROOT } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

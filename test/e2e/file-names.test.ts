import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFixture, scratch } from '../support/cli.ts';
import { shell } from '../support/shell.ts';

const GOOD = readFixture('boards/standard.txt');

test.runIf(process.platform === 'linux')('names that are not UTF-8 are read, and told apart', () => {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(Buffer.from(join(cwd, name), 'latin1'), text);
  write('caf\xe8.txt', GOOD);
  write('caf\xe9.txt', 'A1-A2\n');
  for (const paths of ['.', '*.txt', "'*.txt'"]) {
    const { stdout } = shell(`battleship validate ${paths}`, cwd);
    expect(stdout).toMatch(/^caf\\udce9\.txt:1:1: .*\n2 boards checked: 1 valid/s);
  }
  expect(shell('battleship validate . --format sarif', cwd).stdout).toContain('"uri":"caf%E9.txt"');
  expect(shell('battleship convert . --json --out o > /dev/null; ls o', cwd).stdout).toBe('cafè.json\n');
});

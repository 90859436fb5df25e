// An `sh` block must exit 0. A `console` block must print what it shows, where `...` stands for any lines.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, readFixture, scratch } from '../support/cli.ts';
import { blocksOf, linksOf } from '../support/docs.ts';
import { shell } from '../support/shell.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const hasCommands = (page) => blocksOf(page, 'sh').length + blocksOf(page, 'console').length > 0;

function patternOf(shown) {
  const escaped = shown.replace(
    /[^\w\n]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return new RegExp(`^${escaped.replace(/^(\\u002e){3}\n/gm, '(.*\n)*')}$`);
}

test.skipIf(process.platform === 'win32').each(PAGES.filter(hasCommands))(
  'the commands of %s run',
  (page) => {
    const cwd = scratch();
    cpSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'), { recursive: true });
    for (const script of blocksOf(page, 'sh'))
      expect(shell(`set -e\n${script}`, cwd), script).toMatchObject({ status: 0 });
    for (const step of blocksOf(page, 'console').flatMap((block) => block.split(/^\$ /m).slice(1))) {
      const [command, ...shown] = step.split('\n');
      expect(shell(`exec 2>&1\n${command}`, cwd).stdout, command).toMatch(patternOf(shown.join('\n')));
    }
  },
);

test('every link between pages leads somewhere, and the README lists every page', () => {
  expect(PAGES.flatMap(linksOf).filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test('the example bot in the manual is the one that the tests run', () => {
  expect(blocksOf('docs/bots.md', 'js')).toEqual([readFixture('bots/example.mjs')]);
});

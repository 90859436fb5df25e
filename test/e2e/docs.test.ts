// An `sh` block must exit 0. A `console` block must print what it shows, where `...` stands for any lines.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, readFixture, scratch } from '../support/cli.ts';
import { blocksOf, linksOf } from '../support/docs.ts';
import { shell } from '../support/shell.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** The commands get only these, so that they also work for someone who has just the tarball. */
const PACKED_FIXTURES = manifest.files.filter((path) => path.startsWith('fixtures/'));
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
    for (const path of PACKED_FIXTURES) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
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

test('no page lets npx fetch the unrelated package of this name', () => {
  const commands = PAGES.flatMap(
    (page) => readFileSync(join(ROOT, page), 'utf8').match(/npx .*?battleship/g) ?? [],
  );
  expect(new Set(commands)).toEqual(new Set(['npx --no -- battleship']));
});

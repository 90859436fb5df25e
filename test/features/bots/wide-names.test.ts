import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pc from 'picocolors';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { BatchRecorder } from '../../../src/features/bots/batch-recorder.ts';
import { StderrExcerpt } from '../../../src/features/bots/bot-process.ts';
import { distinctNames, shortName } from '../../../src/features/bots/names.ts';
import { standingsText } from '../../../src/features/bots/standings-view.ts';
import { tournamentReport } from '../../../src/match/tournament.ts';
import { scratch } from '../../support/cli.ts';

const FAMILY = '👨‍👩‍👧‍👦';

/** Names, each with plain letters that take as many columns. */
const NAMES = [
  [FAMILY.repeat(3), 'x'.repeat(6)],
  ['戦艦'.repeat(8), 'x'.repeat(32)],
  ['Zoe\u0308'.repeat(8), 'x'.repeat(24)],
];

function standings(name) {
  const names = [name, ...'abcdefghijklmnopqrs'];
  const report = tournamentReport({ rules: DEFAULT_RULES, seed: 1, games: 2, players: names, names }, []);
  return standingsText(report, { colors: pc.createColors(false), width: 80 }).join('\n');
}

function gameLog(name) {
  const logs = { folder: scratch(), stem: 'game', count: 1, extension: 'log' };
  const recorder = new BatchRecorder({ entrants: [{ name }, { name: 'Owl' }], seed: 1, first: 1, logs });
  for (const player of [0, 1]) recorder.addLine(player, 'stdin', 'place');
  recorder.close();
  return readFileSync(join(logs.folder, 'game-1.log'), 'utf8');
}

test.each(NAMES)('the standings and the crosstable lay out %s by its width', (name, plain) => {
  expect(standings(name)).toBe(standings(plain).replaceAll(plain, name));
});

test.each(NAMES)('a game log lays out %s by its width', (name, plain) => {
  expect(gameLog(name)).toBe(gameLog(plain).replaceAll(plain, name));
});

test('a game log aligns a name whose control characters are spelled out', () => {
  expect(gameLog('a\x07b')).toContain('a\\x07b < place\nOwl    < place\n');
});

test.each([
  [FAMILY.repeat(4), FAMILY.repeat(3)],
  [`${'x'.repeat(39)}🚢`, 'x'.repeat(39)],
  [`${'x'.repeat(38)}🚢x`, `${'x'.repeat(38)}🚢`],
  [`${'x'.repeat(38)}👍🏽`, 'x'.repeat(38)],
  [`${'x'.repeat(39)}e\u0308`, 'x'.repeat(39)],
  [`e${'\u0308'.repeat(50)}`, 'e'],
])('%s is cut between characters, within 40 units', (name, short) => {
  expect(shortName(name)).toBe(short);
});

test('a suffix takes the place of whole characters', () => {
  const name = `${'x'.repeat(29)}${FAMILY}`;
  expect(distinctNames([name, name], () => false)).toEqual([name, `${'x'.repeat(29)} (2)`]);
});

test('a long line of stderr is cut between characters', () => {
  const excerpt = new StderrExcerpt();
  excerpt.add(`${'x'.repeat(299)}🚢`);
  expect(excerpt.takeFirst()).toEqual(['x'.repeat(299)]);
});

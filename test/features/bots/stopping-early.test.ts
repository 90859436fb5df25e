import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { match } from '../../support/bots.ts';
import { battleship, scratch } from '../../support/cli.ts';

const SMALL = ['--size', '6', '--fleet', '3,2'];

describe('match --sprt', () => {
  test('stops at the same game for any --jobs, and keeps only the games that count', () => {
    const [one, several] = ['1', '4'].map((jobs) => {
      const out = scratch();
      const report = match('normal', 'easy', '--sprt', '--jobs', jobs, '--out', out, ...SMALL);
      expect(readdirSync(out).length).toBe(report.games);
      return report;
    });
    expect(one).toMatchObject({ verdict: 'stronger', interrupted: false });
    expect(several).toEqual(one);
  });

  test.each([
    [['normal', 'easy', '--sprt'], 'stronger', 0],
    [['--sprt', 'normal', 'easy'], 'stronger', 0],
    [['normal', '--sprt', 'easy'], 'stronger', 0],
    [['--sprt', '50', 'easy', 'normal'], 'not-stronger', 1],
    [['easy', 'normal', '--sprt', '50'], 'not-stronger', 1],
    [['normal', 'easy', '--sprt', '--games', '10'], 'undecided', 1],
  ])('%j is %s, exit %i', (args, verdict, status) => {
    const result = battleship(['match', ...args, '--seed', '1', '--json']);
    expect([JSON.parse(result.stdout).verdict, result.status]).toEqual([verdict, status]);
  });

  test.each(['--sprt 0', '--sprt 1001', '--sprt=much', '--sprt much'])('%s is refused', (flag) => {
    expect(battleship(['match', 'normal', 'easy', ...flag.split(' ')])).toMatchObject({
      status: 2,
      stdout: '',
    });
  });
});

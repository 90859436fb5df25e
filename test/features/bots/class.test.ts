// A class's tournament: the entries file, late and mended players, and the pages of feedback.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEntries } from '../../../src/features/bots/entries-file.ts';
import { match } from '../../support/bots.ts';
import { battleship, fixture, readFixture, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const STARTER = readFixture('bots/example.mjs');
const CRASHING = "console.log('ok'); console.error('```\\n# <b>boom</b>'); process.exit(1);";
const TERMS = ['--size', '5', '--fleet', '3,2', '--games', '4', '--seed', '1'];

function classroom() {
  const cwd = scratch({
    'class/entries.csv': 'name,command,folder\nAnn,node bot.mjs,ann\n*Ben*,node bot.mjs,ben\nOwl,easy,\n',
    'class/ann/bot.mjs': STARTER,
    'class/ben/bot.mjs': CRASHING,
  });
  const tournament = (...args) => {
    const result = battleship(['tournament', '--out', 'cup', '--json', ...args], { cwd });
    return { ...result, ...(result.stdout && JSON.parse(result.stdout)) };
  };
  const first = tournament('--entries', 'class/entries.csv', ...TERMS);
  const results = () =>
    readdirSync(join(cwd, 'cup'))
      .filter((name) => name.includes('_vs_'))
      .map((name) => [name, statSync(join(cwd, 'cup', name, 'result.json')).mtimeMs]);
  /** Resumes, and gives the pairs that were played. */
  const resume = (...args) => {
    const before = new Map(results());
    const result = tournament('--resume', ...args);
    return {
      ...result,
      played: results().flatMap(([name, time]) => (before.get(name) === time ? [] : name)),
    };
  };
  return {
    cwd,
    first,
    tournament,
    resume,
    page: (name) => readFileSync(join(cwd, 'cup/feedback', name), 'utf8'),
  };
}

describe('the entries file', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  test.each([
    'name,command,folder\nZoë,"py ""a b"", c",z',
    '\uFEFF Name ;COMMAND;Folder\r\nZoë;py "a b", c;z\r\n;;\r\n',
    'sep=;\nfolder;name;command;\n\nz;Zoë;"py ""a b"", c";\n',
    'name, command, folder\rZoë, "py ""a b"", c", z\r',
    'note,name,command,folder\n"two\nlines",Zoë,"py ""a b"", c",z\n',
    utf16('name\tcommand\tfolder\r\nZoë\tpy "a b", c\tz\r\n'),
    Buffer.from('name;command;folder\nZoë;py "a b", c;z\n', 'latin1'),
  ])('is read as spreadsheets save it (%#)', (content) => {
    const folder = scratch({ 'e.csv': content, 'z/x': '' });
    expect(readEntries(join(folder, 'e.csv'), () => {})).toMatchObject([
      { name: 'Zoë', command: 'py "a b", c', folder: join(folder, 'z') },
    ]);
  });

  test.each([
    ['Ann,easy\n', '1:1', 'lacks "name" and "command"'],
    ['name,command,name\n', '1:1', 'two columns'],
    ['name,command\nAnn,easy\n,easy\n', '3:1', 'no name'],
    ['name,command,note\nAnn,easy,"a\nb"\nBen\n', '4:1', 'no command'],
    ['name,command\nAnn,easy\n\nAnn,hard\n', '4:1', 'line 2 has the name'],
    ['name,command\nAnn,easy\nBen,py a,b\n', '3:1', 'put quotes'],
    ['name,command\nAnn,easy\n"Ben,easy\nCy,easy\n', '3:1', 'quote is not closed'],
    ["name,command\nAnn,easy\nBen,py 'a\n", '3:1', 'quote is not closed'],
    ['name,command,folder\nAnn,easy\nBen,easy,nowhere\n', '3:1', 'no folder nowhere'],
    [`name,command\n${'x'.repeat(41)},easy\n`, '2:1', '40 characters'],
    ['name,command\nAnn,easy\0\n', '2:1', 'binary'],
  ])('%j is exit 2 at %s, before any game', async (text, place, words) => {
    const cwd = scratch({ 'e.csv': text });
    const { status, stderr } = await run(['tournament', '--entries', 'e.csv', '--out', 'cup'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^e.csv:${place}: error: .*${words}`));
    expect(existsSync(join(cwd, 'cup'))).toBe(false);
  });

  test('is never taken from the config file', async () => {
    const cwd = scratch({
      '.battleshiprc.json': '{"entries":"e.csv"}',
      'e.csv': 'name,command\nA,easy\nB,easy\n',
    });
    expect((await run(['tournament'], { cwd })).status).toBe(2);
  });
});

test('each bot runs in its folder, and wins by forfeit are told apart', () => {
  const { standings } = classroom().first;
  expect(standings.find(({ name }) => name === 'Ann')).toMatchObject({ forfeits: 0, winsByForfeit: 4 });
  expect(standings.at(-1)).toMatchObject({ name: '*Ben*', forfeits: 8, winsByForfeit: 0 });
});

test('a match counts a win by forfeit, and no game that both forfeit', () => {
  const crashing = `"${process.execPath}" "${fixture('bots/illegal-fleet.mjs')}"`;
  const byForfeit = (...players) =>
    match(...players, '--games', '2').players.map((each) => each.winsByForfeit);
  expect(byForfeit('easy', crashing)).toEqual([2, 0]);
  expect(byForfeit(crashing, crashing)).toEqual([0, 0]);
  expect(byForfeit('easy', 'hard')).toEqual([0, 0]);
});

test('each player gets a page, whose links lead to its games', () => {
  const { cwd, page } = classroom();
  expect(page('2-Ben.md')).toMatch(
    /^# \\\*Ben\\\*\n.*8 games: exited.*Likely cause.*\n {4}```\n {4}# <b>boom<\/b>\n/s,
  );
  expect(page('1-Ann.md')).toMatch(
    /\| \\\*Ben\\\* \| 0 \| 4 \| 0 \| 0 \|.*\| hard, shooting alone \| \d+\.\d \| 100 \|/s,
  );
  const worst = [...page('1-Ann.md').matchAll(/^- \[.*\]\((.*)\): against Owl, (.*)/gm)];
  expect(worst).toHaveLength(3);
  for (const [, link, how] of worst) {
    const record = readFileSync(join(cwd, 'cup/feedback', link), 'utf8');
    const [, side] = /^(player\d) name Ann$/m.exec(record);
    const shots = record.match(new RegExp(`^${side} [A-E]\\d \\w+`, 'gm'));
    const left = 5 - shots.filter((shot) => !shot.endsWith('miss')).length;
    expect(how).toMatch(new RegExp(`^${left ? `lost with ${left} .*` : 'won'} after ${shots.length} shots$`));
  }
});

describe('--resume', () => {
  test('needs no players, plays only what is missing, and says which commands it takes from the folder', () => {
    const { cwd, first, resume, tournament } = classroom();
    expect(resume()).toMatchObject({ played: [], stdout: first.stdout, stderr: '' });
    expect(resume('--entries', 'class/entries.csv').played).toEqual([]);
    rmSync(join(cwd, 'cup/1-Ann_vs_3-Owl/result.json'));
    const resumed = tournament('--resume');
    expect(resumed.stdout).toBe(first.stdout);
    expect(resumed.stderr).toContain('Ann is started as saved: node bot.mjs');
  });

  test('a late player plays only its own pairs, with the result of having been there from the start', () => {
    const { cwd, resume, page } = classroom();
    const late = resume('Late=normal');
    expect(late.played).toEqual(['1-Ann_vs_4-Late', '2-Ben_vs_4-Late', '3-Owl_vs_4-Late']);
    const args = ['tournament', '--entries', 'class/entries.csv', 'Late=normal', '--json', ...TERMS];
    expect(late.stdout).toBe(battleship(args, { cwd }).stdout);
    expect(page('1-Ann.md')).toContain('| Late |');
  });

  test.each([
    ['its file', 'class/ben/bot.mjs', ['--entries', 'class/entries.csv']],
    ['its command', 'mended.mjs', ['*Ben*=node mended.mjs']],
    ['nothing but --again', 'class/ben/bot.mjs', ['--again', '*Ben*']],
  ])('a player that is mended in %s plays its pairs again', (_, file, args) => {
    const { cwd, resume, page } = classroom();
    writeFileSync(join(cwd, file), STARTER);
    const { played, standings } = resume(...args);
    expect(played).toEqual(['1-Ann_vs_2-Ben', '2-Ben_vs_3-Owl']);
    expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
    expect(page('2-Ben.md')).not.toContain('boom');
    expect(resume(...(args[0] === '--again' ? [] : args)).played).toEqual([]);
  });

  test('a bot that has gone stops it before any game is lost to that', () => {
    const { cwd, resume } = classroom();
    rmSync(join(cwd, 'class/ann/bot.mjs'));
    expect(resume('Late=easy')).toMatchObject({
      status: 2,
      played: [],
      stderr: expect.stringContaining('Ann needs'),
    });
  });

  test('a slip loses no result: a misspelt player, or --again from another folder', () => {
    const cwd = scratch({ 'bot.mjs': STARTER, 'elsewhere/x': '' });
    const tournament = (folder, ...args) =>
      battleship(['tournament', '--out', join(cwd, 'cup'), ...args], { cwd: join(cwd, folder) });
    const { stdout } = tournament('.', 'easy', 'Ann=node bot.mjs', ...TERMS);
    expect(tournament('.', 'casul', '--resume').status).toBe(2);
    expect(tournament('elsewhere', '--again', 'Ann', '--resume').status).toBe(2);
    expect(tournament('.', '--resume').stdout).toBe(stdout);
  });

  test('an edited bot that is not given keeps its results, with a note', () => {
    const { cwd, resume } = classroom();
    writeFileSync(join(cwd, 'class/ben/bot.mjs'), STARTER);
    const { played, stderr } = resume('Late=easy');
    expect(played).toHaveLength(3);
    expect(stderr).toContain("*Ben*'s file has changed");
  });

  test('a tournament whose folder was moved finds its players by the entries file, unchanged', () => {
    const { cwd, first } = classroom();
    cpSync(join(cwd, 'cup'), join(cwd, 'deep/cup'), { recursive: true });
    const args = ['tournament', '--entries', 'class/entries.csv', '--out', 'deep/cup', '--resume', '--json'];
    expect(battleship(args, { cwd })).toMatchObject({
      stdout: first.stdout,
      stderr: expect.stringContaining('no command or program file has changed'),
    });
  });

  test('a tenth player leaves the folders of nine as they are', () => {
    const cwd = scratch();
    const tournament = (...args) => battleship(['tournament', '--out', 'cup', ...args], { cwd });
    tournament(...Array(9).fill('easy'), ...TERMS);
    expect(tournament('hard', '--resume').stderr).toContain('9 pairs to play');
    expect(readdirSync(join(cwd, 'cup')).filter((name) => name.includes('_vs_'))).toHaveLength(45);
  });

  test('a released folder takes a late player', () => {
    const out = scratch();
    cpSync(fixture('compatibility/f6479d8/tournament'), out, { recursive: true });
    const { status, stdout } = battleship(['tournament', 'Late=easy', '--out', out, '--resume', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).pairings.map(({ wins }) => wins.join(':'))).toMatchObject({
      0: '0:2',
      length: 6,
    });
    expect(readdirSync(join(out, 'feedback'))).toHaveLength(4);
  });

  test('with nothing to resume it needs players', async () => {
    const { status, stderr } = await run(['tournament', '--out', scratch(), '--resume']);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining('no tournament to resume'),
    });
  });
});

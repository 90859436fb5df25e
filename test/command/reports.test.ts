import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readFixture, scratch } from '../support/cli.ts';
import { mapInTurn, run } from '../support/run.ts';

const FILES = {
  'b/good.txt': readFixture('boards/standard.txt'),
  'b/my #1.txt': 'fleet 3,2\nA1-A3\nA2-B2\n',
  'b/warned.txt': 'size 4x3\nfleet 3,2\nxxx.\n..x.\n..x.\n',
  'notes/a.md': '',
};

const report = (format, paths, cwd = scratch(FILES), env = {}) =>
  run(['validate', ...paths, '--format', format], { cwd, env });
const runOf = ({ stdout }) => JSON.parse(stdout).runs[0];

test('GitHub is given paths from the top of the repository', async () => {
  const top = scratch(FILES);
  const annotation = /^::warning file=b\/warned\.txt,line=3,/;
  for (const path of ['./b/warned.txt', 'notes/../b//warned.txt'])
    expect((await report('github', [path], top)).stdout).toMatch(annotation);
  expect((await report('github', ['warned.txt'], join(top, 'b'), { GITHUB_WORKSPACE: top })).stdout).toMatch(
    annotation,
  );
});

describe('SARIF', () => {
  test('has a result a problem, each with its rule and its place', async () => {
    const result = await report('sarif', ['./b', 'none.txt']);
    const { results, tool } = runOf(result);
    expect([result.status, JSON.parse(result.stdout).version]).toEqual([2, '2.1.0']);
    expect(
      results.map(({ ruleId, level, locations }) => [ruleId, level, locations[0].physicalLocation]),
    ).toEqual([
      [
        'overlap',
        'error',
        { artifactLocation: { uri: 'b/my%20%231.txt' }, region: { startLine: 3, startColumn: 1 } },
      ],
      ['ambiguous', 'warning', { artifactLocation: { uri: 'b/warned.txt' }, region: expect.anything() }],
      ['file', 'error', { artifactLocation: { uri: 'none.txt' } }],
    ]);
    for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
  });

  test('has the three texts that code scanning requires of a rule', async () => {
    const { rules } = runOf(await report('sarif', ['b', 'none.txt'])).tool.driver;
    const text = { text: expect.stringMatching(/\w+ \w+/) };
    expect(rules).toEqual(
      ['overlap', 'ambiguous', 'file'].map((id) => ({
        id,
        shortDescription: text,
        fullDescription: text,
        help: text,
      })),
    );
  });

  test('of a clean run has no results, and a file elsewhere has a file URI', async () => {
    expect(runOf(await report('sarif', ['b/good.txt'])).results).toEqual([]);
    const elsewhere = join(scratch(FILES), 'b/my #1.txt');
    expect(JSON.stringify(runOf(await report('sarif', [elsewhere])))).toContain(
      `"${pathToFileURL(elsewhere)}"`,
    );
  });

  test("makes no link or placeholder of a file's text", async () => {
    const { results } = runOf(
      await report('sarif', ['a.txt'], scratch({ 'a.txt': 'size 1[a](b){0}\nA1-A2\n' })),
    );
    expect(results[0].message.text).toContain('1\\[a\\](b){{0}}');
  });
});

test('with no board, each report for a program is whole, and fails', async () => {
  const [json, github, junit, sarif] = await mapInTurn(['json', 'github', 'junit', 'sarif'], (format) =>
    report(format, ['notes']),
  );
  expect([json.status, github.status, junit.status, sarif.status]).toEqual([2, 2, 2, 2]);
  expect(JSON.parse(json.stdout)).toEqual({ files: [], skipped: [join('notes/a.md')], valid: false });
  expect(github.stdout).toMatch(/^::error title=no-input::found no board/);
  expect(junit.stdout).toMatch(
    /tests="1" failures="1" errors="0">.*<failure type="no-input".*<\/testsuites>\n$/s,
  );
  expect(runOf(sarif)).toMatchObject({ results: [], invocations: [{ executionSuccessful: false }] });
});

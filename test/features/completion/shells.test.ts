import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const scriptFor = async (shell) => (await run(['completion', shell])).stdout;
const has = (shell) => process.platform !== 'win32' && spawnSync(shell, ['-c', 'exit']).status === 0;

/** Each prints what the shell offers for the line in `$LINE`, a word a line. */
const PROBES = {
  bash: `source .script; read -ra COMP_WORDS <<< "$LINE"; [[ $LINE == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _battleship; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: 'source .script; complete --do-complete "$LINE" | cut -f1',
};

describe.each(Object.keys(PROBES))('in %s', (shell) => {
  test.runIf(has(shell))('Tab offers commands, options, their values and files', async () => {
    const cwd = scratch({ 'mine.txt': '' });
    writeFileSync(join(cwd, '.script'), await scriptFor(shell));
    const offers = (line) => {
      const env = { PATH: process.env.PATH, HOME: scratch(), LINE: `battleship ${line}` };
      return spawnSync(shell, ['-c', PROBES[shell]], { cwd, env, encoding: 'utf8' }).stdout.trim();
    };
    expect(offers('valid')).toBe('validate');
    expect(offers('replay --fini')).toBe('--finished');
    expect(offers('--seed 1 validate --format sa')).toBe('sarif');
    expect(offers('validate mi')).toBe('mine.txt');
    expect(offers('play --vs nor')).toBe('normal');
    expect(offers('random --seed ')).toBe('');
    expect(offers('puzzle so')).toBe('solve');
    expect(offers('puzzle --format ')).not.toContain('sarif');
    expect(offers('puzzle new --format ').split('\n').sort()).toEqual(['json', 'text']);
    expect(offers('puzzle --seed 1 solve --format sa')).toBe('sarif');
    expect(offers('puzzle solve --ste')).toBe('--steps');
    expect(offers('puzzle solve --dail')).toBe('');
    expect(offers('validate play --forma')).toBe('--format');
    expect(offers('help puzzle ').split('\n')).toEqual(['new', 'solve']);
  });
});

test.runIf(has('zsh'))('zsh loads its script, and knows then how to complete the command', async () => {
  const probe = 'autoload compinit; compinit -Du; source .script; print $_comps[battleship]';
  const cwd = scratch({ '.script': await scriptFor('zsh') });
  expect(spawnSync('zsh', ['-fc', probe], { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '_battleship\n',
    stderr: '',
  });
});

test.each(['bash', 'zsh', 'fish'])('the script for %s has every command of the help', async (shell) => {
  const [groups] = (await run(['--help'])).stdout.split('Arguments:');
  const commands = groups.match(/(?<=^ {2})[a-z][a-z-]*/gm);
  expect(commands).toEqual(expect.arrayContaining(['play', 'convert', 'help']));
  const script = await scriptFor(shell);
  for (const command of commands) expect(script).toMatch(new RegExp(` battleship/${command}[)']`));
});

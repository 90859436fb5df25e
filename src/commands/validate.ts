import type { Command } from 'commander';
import { readBoard } from '../notation/board/read.ts';
import { renderProblem } from '../render/problem.ts';
import { readTextFile } from '../system/files.ts';
import { stdout } from '../system/output.ts';
import { EXIT } from './exit.ts';
import { addCommon, type CommonOptions, statedRules } from './options.ts';

export function addValidate(program: Command): void {
  const command = program.command('validate').description('check board files').argument('[path...]');
  addCommon(command, ['battleship validate boards']).action((paths: string[], options: CommonOptions) => {
    for (const { file, text } of (paths.length > 0 ? paths : ['-']).map(readTextFile)) {
      const { valid, problems } = readBoard(text, { file, rules: statedRules(options) });
      for (const problem of problems) stdout.write(renderProblem(problem, stdout.colors(options.color)));
      if (!valid) process.exitCode = EXIT.wrongInput;
    }
  });
}

import { Argument, type Command } from 'commander';
import { BotServer } from '../../adapters/bots/bot-server.ts';
import { LEVELS, type Level } from '../../computer/strategies.ts';
import { fail } from '../../engine/problem.ts';
import { stdout } from '../../io/output.ts';
import { scriptLines } from '../../io/script-input.ts';
import { addCommon, type CommonOptions, rulesOf, seedOf } from '../options.ts';
import { reportProblem } from '../report.ts';

export function register(program: Command): void {
  const command = program
    .command('bot')
    .description('run a built-in player as a bot, on stdin and stdout')
    .addArgument(new Argument('<level>', 'the player').choices(LEVELS))
    .action(bot);
  addCommon(command, [
    'echo battleship 1 | battleship bot hard',
    'battleship match "battleship bot normal" easy --games 10',
  ]);
}

function bot(level: Level, options: CommonOptions): void {
  const server = new BotServer(level, rulesOf(options), seedOf(options), (problem) =>
    reportProblem(problem, options.color),
  );
  let hasInput = false;
  for (const line of scriptLines('-')) {
    hasInput = true;
    if (/^\s*quit\b/i.test(line.text)) return;
    const answer = server.hear(line);
    if (answer !== undefined) stdout.write(`${answer}\n`);
  }
  if (!hasInput) fail('no-input', 'no input: a referee starts with "battleship 1"', { file: 'stdin' });
}

import { Argument, type Command } from 'commander';
import { addCommon, type CommonOptions, rulesOf, seedOf } from '../../command/options.ts';
import { STRATEGIES } from '../../computer/strategies.ts';
import { LEVELS, type Level } from '../../engine/players.ts';
import type { Problem } from '../../engine/problem.ts';
import { reportProblem } from '../../system/output.ts';
import { BotServer, serve } from './bot-server.ts';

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

function bot(level: Level, options: CommonOptions): void | Promise<void> {
  const warn = (problem: Problem): void => reportProblem(problem, options.color);
  return serve(new BotServer(level, STRATEGIES[level], rulesOf(options), seedOf(options), warn));
}

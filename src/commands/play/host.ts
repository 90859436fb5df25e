import type { Command } from 'commander';
import { notAFlag, wholeNumber } from '../../command/options.ts';
import { DEFAULT_PORT, MAX_PORT } from '../../features/network/protocol/invite.ts';
import { addHouseRules } from './house-rules.ts';
import { addNetworkGame, type NetworkOptions } from './network/options.ts';
import { playOnNetwork } from './network/play.ts';

export function register(program: Command): void {
  const command = program
    .command('host')
    .description('invite a friend on another computer to a game')
    .argument('[board]', 'your board file')
    .option(
      '--port <number>',
      `listen on this port, not ${DEFAULT_PORT}; 0 picks a free one`,
      wholeNumber(0, MAX_PORT),
    )
    .option('--listen <address>', "listen on this address, not on all of this computer's", notAFlag)
    .action((board: string | undefined, options: NetworkOptions) => playOnNetwork({ options, board }));
  addNetworkGame(addHouseRules(command), [
    '# In a terminal: battleship host --rules classic --name Captain',
    'echo quit | battleship host --listen 127.0.0.1 --port 0 --save game.txt',
    'echo quit | battleship host --resume game.txt --json',
  ]);
}

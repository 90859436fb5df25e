import type { Command } from 'commander';
import { addNetworkGame, type NetworkOptions } from './network/options.ts';
import { playOnNetwork } from './network/play.ts';

export function register(program: Command): void {
  const command = program
    .command('join')
    .description("take up a friend's invite to a game")
    .argument('<invite>', 'what the host has sent you: ADDRESS:PORT/CODE')
    .argument('[board]', 'your board file')
    .action((invite: string, board: string | undefined, options: NetworkOptions) =>
      playOnNetwork({ options, board, invite }),
    );
  addNetworkGame(command, [
    '# In a terminal: battleship join 192.168.1.20:7467/K7QM-2XWD-9HTB --name Captain',
    '# Days later:    battleship join 192.168.1.33:7467/K7QM-2XWD-9HTB --resume',
    '# A script on each side:',
    "printf 'random\\nB7\\nresign\\n' | battleship host --listen 127.0.0.1 --port 0 > host.log &",
    'for try in $(seq 60); do invite=$(grep -so "127.*" host.log) && break; sleep 1; done',
    'printf \'random\\nsay good luck\\nC3\\n\' | battleship join "$invite" --json',
  ]);
}

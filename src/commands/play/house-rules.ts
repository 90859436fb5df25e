import type { Command } from 'commander';
import { choice } from '../../command/options.ts';
import { parseWord } from '../../notation/settings.ts';

const PLAYER_NUMBERS = ['1', '2'];

/** Adds the flags for who fires first and for the coach. `houseRulesOf` reads them. */
export function addHouseRules(command: Command): Command {
  const parsePlayer = (text: string): number => Number(parseWord('It', PLAYER_NUMBERS, text));
  return command
    .addOption(choice('--first <player>', 'who fires first', PLAYER_NUMBERS, parsePlayer))
    .option('--no-coach', 'play without hint and heat');
}

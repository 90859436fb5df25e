import type { Command } from 'commander';
import { addSettings } from '../../command/options.ts';

/** Adds the flags for who fires first and for the coach. `houseRulesOf` reads them. */
export function addHouseRules(command: Command): Command {
  return addSettings(command, ['first', 'coach']);
}

// From a command's options to the one value that the readers, or a game, are given.
import type { ReadOptions } from '../notation/board/read.ts';
import { houseRulesOf } from '../notation/script/house-rules.ts';
import type { GameRequest } from '../session/setup.ts';
import { type CommonOptions, flagRules, type ReadingOptions, statedRules } from './options.ts';

/** Everything that the flags and the config file say about how to read a board or a script. */
export function readOptionsOf(options: ReadingOptions): ReadOptions {
  const { letters, cells, origin } = options;
  return { rules: statedRules(options), rulesSource: rulesSource(options), letters, cells, origin };
}

/** What the flags and the config file say about any game. */
export function requestOf(options: ReadingOptions): GameRequest {
  const houseRules = houseRulesOf(options);
  return {
    rules: { ...statedRules(options), ...houseRules },
    recordRules: { ...flagRules(options), ...houseRules },
    reading: readOptionsOf(options),
  };
}

function rulesSource(options: CommonOptions): string {
  const { configured } = options;
  const flags = flagRules(options);
  if (!configured || Object.keys(configured.rules).every((name) => name in flags)) return 'the flags';
  return Object.keys(flags).length > 0 ? `the flags or ${configured.path}` : configured.path;
}

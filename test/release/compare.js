// Holds this build against an older one. Run by hand, after `npm run build`:
//   node test/release/compare.js OLDER_BUILD [replays] [fixtures] [network]
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { binOf, Comparison } from './comparison.js';
import { compareFixtures } from './files.js';
import { compareNetworkGames } from './network.js';
import { compareReplays } from './replays.js';

const CHECKS = { replays: compareReplays, fixtures: compareFixtures, network: compareNetworkGames };

const [older, ...chosen] = process.argv.slice(2);
if (!older || !existsSync(binOf(older)) || !chosen.every((name) => Object.hasOwn(CHECKS, name))) {
  console.error('usage: node test/release/compare.js OLDER_BUILD [replays] [fixtures] [network]');
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : Object.keys(CHECKS)) {
  const comparison = new Comparison(resolve(older), join(import.meta.dirname, '../..'));
  await CHECKS[name](comparison);
  console.log(`${name}: ${comparison.compared} compared, ${comparison.differing} differ`);
  if (comparison.differing > 0) process.exitCode = 1;
}

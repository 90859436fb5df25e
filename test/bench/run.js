// `npm run bench -- [WORD]` runs every speed benchmark in this folder. Those of strength take far longer, and run apart.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}; medians of whole processes`);
for (const name of readdirSync('test/bench').filter(
  (name) => name.endsWith('.ts') && !name.startsWith('strength'),
)) {
  const outfile = `node_modules/.cache/bench/${name}.mjs`;
  buildSync({
    entryPoints: [`test/bench/${name}`],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const { status } = spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

import { build } from 'esbuild';

await build({
  entryPoints: { cli: 'src/commands/main.ts', 'match-worker': 'src/system/match-worker.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['@inquirer/*'],
  loader: { '.txt': 'text' },
});

// Builds dist/: the command as a bundle that starts quickly, and the library as plain typed modules.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// `npm install -g` from git runs this without the development dependencies.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --include=dev --global=false --ignore-scripts', { stdio: 'inherit' });
}
const { build } = await import('esbuild');

/** Lines that make a library load Node's streams and networking at every start, for nothing used here. */
const SLOW_LINES = {
  "const childProcess = require('node:child_process');": '',
  "const process = require('node:process');": '',
  'let p = process || {},': 'let p = {},',
};

const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    bundler.onLoad({ filter: /commander.lib.command\.js$|picocolors\.js$/ }, ({ path }) => ({
      contents: Object.entries(SLOW_LINES).reduce(
        (code, [slow, quick]) => code.replace(slow, quick),
        readFileSync(path, 'utf8'),
      ),
    }));
  },
};

/** Runs the commonest commands, so that the bytecode saved afterwards has their functions compiled. */
const WARM_UP = `
  const { cachePath, compile, run } = require('./bin/bundle.cjs');
  const script = compile();
  for (const line of ['validate fixtures/boards/standard.txt', 'play --script fixtures/games/classic.txt', 'random']) {
    process.argv = ['node', 'battleship', ...line.split(' ')];
    run(script);
  }
  process.on('exit', () => require('node:fs').writeFileSync(cachePath, script.createCachedData()));
`;

const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });

rmSync('dist/lib', { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json');

const { outputFiles, metafile } = await build({
  metafile: true,
  entryPoints: { cli: 'src/commands/main.ts', 'match-worker': 'src/system/match-worker.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  write: false,
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // These are imported only when they are needed, and would otherwise be read at every start.
  external: ['@inquirer/prompts', 'env-paths', 'picomatch'],
  loader: { '.txt': 'text' },
  plugins: [quickStart],
});
// Cached bytecode cannot import by itself, so bin/bundle.cjs lends it a function that does.
for (const { path, text } of outputFiles) writeFileSync(path, text.replaceAll('import("', 'importModule("'));

// The licences of the libraries in the bundle ask to be passed on with it.
const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((input) => /^node_modules\/[^/]+/.exec(input) ?? []),
);
const licenceOf = (folder) =>
  readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`);
writeFileSync(
  'dist/LICENSES.txt',
  [...bundled].map((folder) => `${folder}\n\n${licenceOf(folder)}`).join('\n\n'),
);

node('--eval', WARM_UP);

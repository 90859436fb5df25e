// Builds dist/: the command as a bundle that starts quickly, and the library as plain typed modules.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// `npm install -g` from git runs this without the development dependencies.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --include=dev --global=false --ignore-scripts', { stdio: 'inherit' });
}
const { build } = await import('esbuild');

/** Lines that make a library work at every start, mostly loading Node's streams, for nothing used here. */
const SLOW_LINES = {
  "const childProcess = require('node:child_process');": '',
  "const process = require('node:process');": '',
  'let p = process || {},': 'let p = {},',
  "import * as formatter from './impl/format';": '',
  "import * as edit from './impl/edit';": '',
};

const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    bundler.onLoad(
      { filter: /commander.lib.command\.js$|picocolors\.js$|jsonc-parser.*main\.js$/ },
      ({ path }) => ({
        contents: Object.entries(SLOW_LINES).reduce(
          (code, [slow, quick]) => code.replace(slow, quick),
          readFileSync(path, 'utf8'),
        ),
      }),
    );
  },
};

const bundle = (entry, options) =>
  build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    // These are imported only when they are needed, and would otherwise be read at every start.
    external: ['@inquirer/prompts', 'env-paths', 'picomatch'],
    loader: { '.txt': 'text' },
    plugins: [quickStart],
    ...options,
  });

/** The bundle as bin/battleship.cjs runs it: a function, in ASCII. Cached bytecode cannot import by itself. */
function asScript(code) {
  const ascii = code.replace(
    /[^\0-~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function (require, importModule, __dirname) {${ascii.replaceAll('import("', 'importModule("')}})`;
}

/** The licences of the libraries in the bundle ask to be passed on with it. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^node_modules\/[^/]+/.exec(input) ?? []));
  const fileIn = (folder) => readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return [...folders]
    .map((folder) => `${folder}\n\n${readFileSync(`${folder}/${fileIn(folder)}`)}`)
    .join('\n\n');
}

/** Runs the commonest commands, so that the bytecode saved afterwards has their functions compiled. */
const WARM_UP = `
  const script = new vm.Script(fs.readFileSync('dist/cli.js', 'latin1'));
  for (const line of ['validate fixtures/boards/standard.txt', 'play --script fixtures/games/classic.txt']) {
    process.argv = ['node', 'battleship', ...line.split(' ')];
    script.runInThisContext()(require);
  }
  process.on('exit', () => fs.writeFileSync('dist/cli.cache', script.createCachedData()));
`;

const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });

rmSync('dist', { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json');
await bundle('src/adapters/bots/match-worker.ts', { outfile: 'dist/match-worker.cjs' });
const { outputFiles, metafile } = await bundle('src/commands/main.ts', { write: false, metafile: true });
writeFileSync('dist/cli.js', asScript(outputFiles[0].text));
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
node('--eval', WARM_UP);

// Builds dist/: the command as a bundle, and the library as plain typed modules.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// `npm install -g` from git runs this without the development dependencies.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --include=dev --global=false --ignore-scripts', { stdio: 'inherit' });
}
const { build } = await import('esbuild');

/** Node parses the whole bundle at every start, so a library that is loaded with `import()` stays out of it. */
const librariesOnDemand = {
  name: 'libraries-on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : null,
    );
  },
};

/** The licences of the libraries in the bundle ask to be passed on with it. */
function licencesOf(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const licenceIn = (folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  return [...folders].flatMap((folder) => [folder, ...licenceIn(folder)]).join('\n\n');
}

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json'], {
  stdio: 'inherit',
});

const { metafile } = await build({
  // A worker thread starts from a file of its own.
  entryPoints: [{ in: 'src/commands/main.ts', out: 'cli' }, 'src/**/*-worker.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  // CommonJS starts sooner than a module does.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20.17',
  mainFields: ['module', 'main'],
  loader: { '.txt': 'text' },
  // For `createRequire`, which loads a library on demand where nothing can be awaited, and takes a path too.
  define: { 'import.meta.url': '__filename' },
  plugins: [librariesOnDemand],
  metafile: true,
});
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));

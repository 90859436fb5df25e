// Builds dist/: the command as a bundle, and the library as plain typed modules.
// The bundle is split wherever the source says `import()`, so a command loads only the code that it runs.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

// `npm install -g` from git runs this without the development dependencies.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --include=dev --global=false --ignore-scripts', { stdio: 'inherit' });
}
const { build, normalizePath } = await import('vite');

const MAIN = 'src/cli.ts';
/** What every start loads. */
const ALWAYS = [MAIN, ...readdirSync('src/features').map((name) => `src/features/${name}/feature.ts`)];

/** What scripts run over and over. Each file costs time to load, so the code of these is kept in few. */
const FREQUENT_USES = {
  check: [...ALWAYS, 'src/features/boards/validate-command.ts'],
  play: [...ALWAYS, 'src/features/play/command.ts'],
};

/** Names a module's file after the frequent uses that need it, and leaves the others to the bundler. */
function chunkOf(id, { getModuleInfo }) {
  if (getModuleInfo(id).isEntry) return undefined;
  const dependents = new Set([id]);
  for (const each of dependents)
    for (const importer of getModuleInfo(each).importers) dependents.add(importer);
  const needs = (paths) => paths.some((path) => dependents.has(normalizePath(resolve(path))));
  const uses = Object.keys(FREQUENT_USES).filter((use) => needs(FREQUENT_USES[use]));
  return uses.join('-') || undefined;
}

const imports = {
  name: 'imports',
  enforce: 'pre',
  // A library that is loaded on demand comes from node_modules.
  resolveDynamicImport: (name) => (/^[^.]/.test(name) ? false : null),
  load: (id) => (id.endsWith('.txt') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
};

/** Gives the modules that went in. The output is CommonJS, which Node starts sooner than a module. */
async function bundle(entry, name, layout) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [imports],
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    esbuild: { charset: 'ascii' },
    build: {
      ssr: entry,
      target: 'node20.17',
      minify: true,
      emptyOutDir: false,
      rollupOptions: {
        output: { format: 'cjs', entryFileNames: `${name}.cjs`, chunkFileNames: '[name].cjs', ...layout },
      },
    },
  });
  return output.flatMap(({ moduleIds }) => moduleIds);
}

/** The bundler's own modules have names that start with a zero byte. */
const LIBRARY_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licences of the libraries in the bundle ask to be passed on with it. */
function licencesOf(modules) {
  const folders = new Set(modules.flatMap((id) => LIBRARY_FOLDER.exec(id)?.[0] ?? []));
  const licenceIn = (folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  return [...folders].flatMap((folder) => [basename(folder), ...licenceIn(folder)]).join('\n\n');
}

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json'], {
  stdio: 'inherit',
});

const modules = await bundle(MAIN, 'cli', { manualChunks: chunkOf });
// A worker thread starts from a file of its own.
for (const path of readdirSync('src', { recursive: true }).filter((path) => path.endsWith('-worker.ts'))) {
  modules.push(...(await bundle(`src/${path}`, basename(path, '.ts'), { inlineDynamicImports: true })));
}
writeFileSync('dist/LICENSES.txt', licencesOf(modules));

// Runs the bundle from the bytecode that the build saved: compiling takes longer than most commands.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = join(__dirname, '..', 'dist');
const cachePath = join(dist, 'cli.cache');

/** V8 refuses bytecode that another version of Node made, and then compiles as usual. */
function compile(cachedData) {
  const filename = join(dist, 'cli.cjs');
  const source = `(function (require, importModule, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(source, { filename, cachedData });
}

function run(script) {
  script.runInThisContext()(require, (name) => import(name), dist);
}

module.exports = { cachePath, compile, run };

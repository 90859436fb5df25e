#!/usr/bin/env node
// Starting takes longer than most commands do. So this is CommonJS, which spares Node's module loader,
// and runs the bundle from the bytecode that the build saved. Another version of Node refuses that
// bytecode, and compiles as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const dist = `${__dirname}/../dist`;
const filename = `${dist}/cli.js`;
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: readFileSync(`${dist}/cli.cache`),
});

script.runInThisContext()(require, (name) => import(name), dist);

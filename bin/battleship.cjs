#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader costs more than checking a board.
const { readFileSync } = require('node:fs');
const { cachePath, compile, run } = require('./bundle.cjs');

run(compile(readFileSync(cachePath)));

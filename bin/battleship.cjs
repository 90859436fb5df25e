#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader costs more than checking a board.
require('../dist/cli.cjs');

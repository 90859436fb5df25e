#!/usr/bin/env node
// From Node 22 on, this keeps the compiled bundle for the next start.
require('node:module').enableCompileCache?.();
require('../dist/cli.cjs');

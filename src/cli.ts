// The entry of the `battleship` command.

import { reportEnding, runCommandLine } from './command-line.ts';
import { commandLineArguments } from './system/file-names.ts';

process.on('uncaughtException', (error) => process.exit(reportEnding(error)));

runCommandLine(commandLineArguments()).then((exitCode) => {
  process.exitCode = exitCode;
});

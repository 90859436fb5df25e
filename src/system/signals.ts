/** The signals that ask a program to stop, with the exit codes that shells give them. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export function onStopSignal(stop: (exitCode: number) => void): void {
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => stop(code));
}

/** Makes such a signal an ordinary exit, so that `exit` listeners restore the terminal and end bots. */
export function exitOnStopSignal(): void {
  onStopSignal((code) => process.exit(code));
}

// What the other side, and anyone else who finds the port, can cost this one. docs/protocol.md lists them.

export const MAX_WIRE_LINE_BYTES = 4096;

/** More than a whole game has, since a stalled connection may deliver all of one at once. */
export const MAX_LINES_PER_WINDOW = 10_000;
export const WINDOW_MS = 10_000;

/** Connections that have not yet proved the code and said hello, and the time that each has for it. */
export const MAX_WAITING_CALLERS = 64;
export const GREETING_MS = 10_000;

/** A side speaks this often, so a connection that is silent for much longer is dead. */
export const HEARTBEAT_MS = 3000;
export const SILENCE_MS = 10_000;

/** How long a script waits for an opponent who is gone. At a prompt, the person decides when to give up. */
export const ABSENCE_MS = 30_000;

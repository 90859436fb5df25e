import type { Socket } from 'node:net';
import { GREETING_MS, MAX_STRANGERS } from './limits.ts';

/** The connections that have not been admitted. A new one pushes an old one out, so none can block the door. */
export class Strangers {
  /** Oldest first, by where they come from: that is all that a socket shares with the TLS on top of it. */
  readonly #sockets = new Map<string, { readonly socket: Socket; readonly deadline: NodeJS.Timeout }>();

  add(socket: Socket): void {
    const origin = originOf(socket);
    this.#dismiss(origin);
    this.#sockets.set(origin, { socket, deadline: setTimeout(() => this.#dismiss(origin), GREETING_MS) });
    socket.once('close', () => this.#sockets.get(origin)?.socket === socket && this.#dismiss(origin));
    if (this.#sockets.size > MAX_STRANGERS) this.#dismiss(this.#leastWelcome());
  }

  admit(socket: Socket): void {
    this.#forget(originOf(socket));
  }

  dismissAll(): void {
    for (const origin of this.#sockets.keys()) this.#dismiss(origin);
  }

  /** The oldest of the address that has the most, so that one machine's flood costs only its own. */
  #leastWelcome(): string {
    const origins = [...this.#sockets.keys()];
    const addresses = origins.map((origin) => origin.split(' ')[0]!);
    const counts = addresses.map((address) => addresses.filter((other) => other === address).length);
    return origins[counts.indexOf(Math.max(...counts))]!;
  }

  #dismiss(origin: string): void {
    this.#sockets.get(origin)?.socket.destroy();
    this.#forget(origin);
  }

  #forget(origin: string): void {
    clearTimeout(this.#sockets.get(origin)?.deadline);
    this.#sockets.delete(origin);
  }
}

function originOf({ remoteAddress, remotePort }: Socket): string {
  return `${remoteAddress} ${remotePort}`;
}

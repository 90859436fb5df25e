import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export const LOOPBACK = '127.0.0.1';

export const portOf = (invite) => Number(/:(\d+)\//.exec(invite)[1]);
export const codeOf = (invite) => invite.split('/')[1];

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/**
 * Stands between a guest and the host of an invite. With `random`, it splits and delays what it passes on, and
 * cuts the connection at one piece in `cutOneIn`.
 */
export async function relayTo(invite, { random, cutOneIn } = {}) {
  const sockets = new Set();
  const relay = { target: invite, cuts: 0, traffic: [] };

  async function pass(from, to) {
    for await (const chunk of from) {
      relay.traffic.push(chunk);
      for (let rest = chunk; rest.length > 0; ) {
        const length = random ? 1 + random.below(2 * rest.length) : rest.length;
        if (random && cutOneIn && random.below(cutOneIn) === 0) return void relay.cuts++;
        if (random) await sleep(random.below(3));
        await new Promise((resolve) => to.write(rest.subarray(0, length), resolve));
        rest = rest.subarray(length);
      }
    }
  }

  const server = createServer({ noDelay: true }, (guest) => {
    const pair = [guest, connect({ host: LOOPBACK, port: portOf(relay.target), noDelay: true })];
    const cut = () => pair.map((socket) => sockets.delete(socket.destroy()));
    for (const socket of pair) sockets.add(socket.on('error', () => {}));
    Promise.race([pass(pair[0], pair[1]), pass(pair[1], pair[0])]).then(cut, cut);
  });
  relay.invite = `${LOOPBACK}:${await listen(server)}/${codeOf(invite)}`;
  relay.cut = () => [...sockets].map((socket) => socket.destroy());
  onTestFinished(() => void relay.cut());
  return relay;
}

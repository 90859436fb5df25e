import { PATIENCE_MS, SILENCE_MS } from './limits.ts';
import type { Link } from './link.ts';

/** Stops a script's game when its opponent stays away, or holds the reveal back. A host waits for a first guest. */
export function limitPatience(link: Link): void {
  const { battle } = link;
  let deadline: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    const fault = link.presence === 'connected' ? 'has held its fleet back' : 'has been gone';
    link.stop(`the other side ${fault} for ${PATIENCE_MS / 1000} seconds`);
  };
  const check = (): void => {
    const isGone = link.presence !== 'connected' && battle.ticket.guest !== undefined;
    if (!battle.isVerified && (isGone || battle.exchange.isOver)) {
      // A connection that has died in silence is noticed late.
      const late = link.presence === 'lost' ? Math.min(link.silenceMs, SILENCE_MS) : 0;
      deadline ??= setTimeout(giveUp, PATIENCE_MS - late).unref();
    } else {
      clearTimeout(deadline);
      deadline = undefined;
    }
  };
  battle.watch.onChange(check);
  check();
}

import { ABSENCE_MS, SILENCE_MS } from './limits.ts';
import type { Link } from './link.ts';

/** Stops a script's game when its opponent stays away, or holds the reveal back. A host waits for a first guest. */
export function limitAbsence(link: Link): void {
  const { battle } = link;
  let deadline: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    const fault = link.presence === 'connected' ? 'has held its fleet back' : 'has been gone';
    link.stop(`the other side ${fault} for ${ABSENCE_MS / 1000} seconds`);
  };
  const check = (): void => {
    const isGone = link.presence !== 'connected' && battle.ticket.guest !== undefined;
    if (!battle.isVerified && (isGone || battle.exchange.isOver)) {
      // A connection that died in silence was noticed late, and that time counts too.
      const late = link.presence === 'lost' ? Math.min(link.silenceMs, SILENCE_MS) : 0;
      deadline ??= setTimeout(giveUp, ABSENCE_MS - late).unref();
    } else {
      clearTimeout(deadline);
      deadline = undefined;
    }
  };
  battle.monitor.onChange(check);
  check();
}

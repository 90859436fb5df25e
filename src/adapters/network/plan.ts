import type { Connector } from '../../features/network/connection/connector.ts';
import { Guest } from '../../features/network/connection/guest.ts';
import { Host, type Listening } from '../../features/network/connection/host.ts';
import type { Invite } from '../../features/network/protocol/invite.ts';
import type { Introduction } from '../../session/network/introduction.ts';
import type { NetworkBattle } from '../../session/network/network-battle.ts';
import type { SaveFile } from '../../store/save-file.ts';
import { whereSaved } from '../../store/saved-games.ts';

/** A network game that is about to be hosted or joined. Making one opens no connection. */
export interface NetworkPlan extends Listening, Introduction {
  /** Makes this side the guest. */
  readonly invite?: Invite;
  readonly resumed?: NetworkBattle;
  readonly files: readonly SaveFile[];
}

export async function openConnector(plan: NetworkPlan): Promise<Connector> {
  const { invite, resumed } = plan;
  return invite ? new Guest(invite, resumed) : Host.open(plan, resumed);
}

/** For someone who leaves. A game that is settled needs no resuming, and one that never got its rules has no save. */
export function howToResume(connector: Connector, files: readonly SaveFile[]): string | undefined {
  if (!connector.battle.isKept || connector.battle.isSettled) return undefined;
  const where = whereSaved(files, connector instanceof Host ? 'host' : 'join INVITE');
  if (!connector.battle.isVerified) return where;
  return `The other side has not confirmed your fleet, and may need you back to verify the result. ${where}`;
}

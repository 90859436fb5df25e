// From a saved network game back to its battle.
import { fail, locate } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { type Journal, parseJournal } from '../../notation/network/journal.ts';
import { locationIn } from '../../notation/text.ts';
import { Exchange, GUEST, HOST } from '../../session/network/exchange.ts';
import { NetworkBattle } from '../../session/network/network-battle.ts';
import { commandFor } from '../../session/seats/seating.ts';
import { savedGames } from '../saves/games-folder.ts';
import { readRecordFile } from '../saves/record-file.ts';
import { isBeingPlayed } from '../saves/saved-games.ts';
import { sha256 } from './secrets.ts';

/** Gives nothing for a game that is settled, which has nothing left to say. */
export function restoreBattle(path: string, record: GameRecord): NetworkBattle | undefined {
  const journal = journalOf(path);
  if (!journal && record.game.winner) return undefined;
  if (!journal)
    fail('file', 'its "# network" line is missing, without which it cannot go on', { file: path });
  const self = commandFor(record) === 'host' ? HOST : GUEST;
  const exchange = new Exchange(self);
  for (const { source, ...entry } of journal.entries) locate(locationIn(source), () => exchange.take(entry));
  const isWhole =
    exchange.hasRules && exchange.hasSent(self, 'commit') === (record.fleets[self] !== undefined);
  if (!isWhole) fail('file', 'some of its "# sent" and "# heard" lines are missing', { file: path });
  exchange.record.fleets[self] = record.fleets[self];
  return new NetworkBattle(exchange, journal.ticket, sha256);
}

/** The latest game that this command can resume. A guest's code says which. */
export async function latestUnsettled(command: 'host' | 'join', code?: string): Promise<string> {
  for (const { path, record } of savedGames('unfinished')) {
    const savedCode = commandFor(record) === command ? journalOf(path)?.ticket.invite.code : undefined;
    if (savedCode && (!code || code === savedCode) && !(await isBeingPlayed(path))) return path;
  }
  const which = code ? 'with this code: to join a new one, leave out --resume' : 'of yours as host to resume';
  return fail('no-input', `there is no unfinished game ${which}`);
}

function journalOf(path: string): Journal | undefined {
  return parseJournal(readRecordFile(path).text, path);
}

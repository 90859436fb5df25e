// A network game on disk: an ordinary record, with its journal in comments until the game is settled.

import { chmodSync } from 'node:fs';
import { PLAYERS } from '../../engine/players.ts';
import { fail, locate } from '../../engine/problem.ts';
import { commandFor } from '../../game/seating.ts';
import { writeRecord } from '../../notation/script/record.ts';
import { locationIn, printable } from '../../notation/text.ts';
import { savedGames } from '../../store/games-folder.ts';
import { type GameSaves, isBeingPlayed, type ResumedGame } from '../../store/saved-games.ts';
import { isFile, readRecordFile } from '../../system/files.ts';
import { sha256 } from './connection/secrets.ts';
import { Exchange, GUEST, HOST } from './protocol/exchange.ts';
import { type Journal, parseJournal, writeEntries, writeTicket } from './protocol/journal.ts';
import { Peer } from './protocol/peer.ts';

/** Saves the game now, and after every change. What cannot be saved must not be sent, so a failure stops it. */
export function keepOnDisk(peer: Peer, { files }: GameSaves): void {
  let saved = { heading: '', entries: 0 };
  for (const { path } of files) makePrivate(path);
  peer.keep(() => {
    const { record, ticket, exchange, isSettled, cheating } = peer;
    const entries = isSettled ? [] : exchange.entries;
    const secrets = isSettled ? '' : writeTicket(ticket);
    const proof = cheating ? `# cheating: ${printable(cheating.message)}\n` : '';
    // A change above the moves takes a new file. Anything else is appended.
    const heading = JSON.stringify([secrets, record.occupants, PLAYERS.map((each) => !record.fleets[each])]);
    if (heading === saved.heading && entries.length === saved.entries) return;
    for (const file of files) {
      if (heading === saved.heading) {
        file.append(writeEntries(entries.slice(saved.entries)));
        file.save(record);
      } else file.rewrite(record, writeRecord(record) + proof + secrets + writeEntries(entries));
      if (file.failure) fail('file', `the game cannot be saved: ${file.failure}`, { file: file.path });
    }
    saved = { heading, entries: entries.length };
  });
}

/** A new file is private anyway, but one that is overwritten would keep its permissions. */
function makePrivate(path: string): void {
  try {
    if (isFile(path)) chmodSync(path, 0o600);
  } catch {
    // Some file systems have no permissions.
  }
}

/** Gives nothing for a game that is settled, which has nothing left to say. */
export function restorePeer({ record, text, file: { path } }: ResumedGame): Peer | undefined {
  const journal = parseJournal(text, path);
  if (record.game.cheater || (!journal && record.game.winner)) return undefined;
  if (!journal)
    fail('file', 'its "# network" line is missing, without which it cannot go on', { file: path });
  const self = commandFor(record) === 'host' ? HOST : GUEST;
  const exchange = new Exchange(self);
  for (const { source, ...entry } of journal.entries) locate(locationIn(source), () => exchange.take(entry));
  const isWhole =
    exchange.hasRules && exchange.hasSent(self, 'commit') === (record.fleets[self] !== undefined);
  if (!isWhole) fail('file', 'some of its "# sent" and "# heard" lines are missing', { file: path });
  exchange.record.fleets[self] = record.fleets[self];
  return new Peer(exchange, journal.ticket, sha256);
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

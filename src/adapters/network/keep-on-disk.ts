// A network game on disk: an ordinary record, with its journal in comments until the game is settled.
import { chmodSync } from 'node:fs';
import { PLAYERS } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { isFile } from '../../io/files.ts';
import { writeEntries, writeTicket } from '../../notation/network/journal.ts';
import { writeRecord } from '../../notation/script/record.ts';
import type { NetworkBattle } from '../../session/network/network-battle.ts';
import type { SaveFile } from '../saves/save-file.ts';

/** Saves the game now, and after every change. What cannot be saved must not be sent, so a failure stops it. */
export function keepOnDisk(battle: NetworkBattle, files: readonly SaveFile[]): void {
  let saved = { heading: '', entries: 0 };
  for (const { path } of files) makePrivate(path);
  battle.keep(() => {
    const { record, ticket, exchange, isSettled } = battle;
    const entries = isSettled ? [] : exchange.entries;
    const secrets = isSettled ? '' : writeTicket(ticket);
    // A change above the moves takes a new file. Anything else is appended.
    const heading = JSON.stringify([secrets, record.occupants, PLAYERS.map((each) => !record.fleets[each])]);
    if (heading === saved.heading && entries.length === saved.entries) return;
    for (const file of files) {
      if (heading === saved.heading) file.save(record, writeEntries(entries.slice(saved.entries)));
      else file.rewrite(record, writeRecord(record) + secrets + writeEntries(entries));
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

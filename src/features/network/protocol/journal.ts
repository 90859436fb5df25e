// What a network game adds to its record until it is settled. These lines are comments, so that every
// reader of records takes the file as it is.

import type { Assistance } from '../../../engine/move.ts';
import { fail, locate } from '../../../engine/problem.ts';
import { assistanceIn, TICKET_START, writeAssistance } from '../../../notation/script/record.ts';
import { eachLine, type Line, locationIn } from '../../../notation/text.ts';
import { type Invite, parseInvite, writeInvite } from './invite.ts';

/** What it takes to get back into a game. */
export interface Ticket {
  /** Where the host listens, or where the guest last found it. */
  invite: Invite;
  /** 1, and one more for each rematch. */
  round: number;
  /** Hides this side's fleet in its commitment. */
  readonly salt: string;
  /** The token of the guest. A host has none until one comes. */
  guest?: string;
}

/** One message, as it crossed the connection. The other side is not told of the coach's assistance with a shot. */
export interface JournalEntry extends Assistance {
  readonly isOwn: boolean;
  readonly line: string;
}

export interface Journal {
  readonly ticket: Ticket;
  readonly entries: readonly (JournalEntry & { readonly source: Line })[];
}

const WARNING = '# Until the game is over, this file holds its code and your fleet: show it to nobody.';
const TICKET = new RegExp(
  String.raw`^${TICKET_START}(\S+) round (\d+) salt ([0-9a-f]{32})(?: guest ([0-9a-f]{32}))?$`,
);
const ENTRY = /^# (sent|heard) (.+)$/;

export function writeTicket({ invite, round, salt, guest }: Ticket): string {
  const seat = guest ? ` guest ${guest}` : '';
  return `${WARNING}\n${TICKET_START}${writeInvite(invite)} round ${round} salt ${salt}${seat}\n`;
}

export function writeEntries(entries: readonly JournalEntry[]): string {
  return entries
    .map(
      ({ isOwn, line, ...assistance }) =>
        `# ${isOwn ? 'sent' : 'heard'} ${line}${writeAssistance(assistance)}\n`,
    )
    .join('');
}

/** Gives nothing for an ordinary record. A last line that a crash cut short was never acted on, and is left out. */
export function parseJournal(text: string, file: string): Journal | undefined {
  const lines = [...eachLine(text.slice(0, text.lastIndexOf('\n') + 1), file)];
  const heading = lines.find((line) => line.text.startsWith(TICKET_START));
  if (!heading) return undefined;
  const entries = lines.flatMap((source) => {
    const [text, assistance] = [source.text.trimEnd(), assistanceIn(source.text)];
    const [, verb, line] = ENTRY.exec(text.slice(0, text.length - writeAssistance(assistance).length)) ?? [];
    return line ? { isOwn: verb === 'sent', line, ...assistance, source } : [];
  });
  // Without its excerpt, which would show the code.
  const { excerpt, ...at } = locationIn(heading);
  return { ticket: locate(at, () => parseTicket(heading.text.trimEnd())), entries };
}

function parseTicket(text: string): Ticket {
  const [, invite, round, salt, guest] = TICKET.exec(text) ?? fail('syntax', 'this line is damaged');
  return { invite: parseInvite(invite!), round: Number(round), salt: salt!, guest };
}

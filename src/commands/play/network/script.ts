import { howToResume, type Meeting, openSide } from '../../../adapters/network/meeting.ts';
import { keepOnDisk } from '../../../adapters/network/network-save.ts';
import { limitPatience } from '../../../adapters/network/patience.ts';
import type { Side } from '../../../adapters/network/side.ts';
import { stdout } from '../../../io/output.ts';
import { awaitedLines } from '../../../io/script-input.ts';
import { describePresence, scriptWords } from '../../../render/network.ts';
import type { Listener } from '../../../session/events.ts';
import { introduce } from '../../../session/network/introduction.ts';
import { NetworkScript } from '../../../session/network/script.ts';
import { randomOf } from '../../options.ts';
import { reportNote } from '../../report.ts';
import { printer } from '../printer.ts';
import { outcomeHandler, reportFailure } from '../scripted.ts';
import { meetingOf, printSettled } from './meeting.ts';
import type { NetworkInvocation, NetworkOptions } from './options.ts';

/** How long a script that is done waits for its last messages to arrive. */
const LINGER_MS = 10_000;

export async function playNetworkScript(invocation: NetworkInvocation): Promise<void> {
  const queue = printer(invocation.options);
  // Events come from the other side at any time, and a program may be waiting for each.
  const print: Listener = (event) => {
    queue(event);
    stdout.flush();
  };
  try {
    const meeting = await meetingOf(invocation);
    if ('files' in meeting) await meet(meeting, invocation.options, print);
    else printSettled(meeting, invocation.options);
  } catch (error) {
    reportFailure(error, print);
  }
}

async function meet(meeting: Meeting, options: NetworkOptions, print: Listener): Promise<void> {
  const side = await openSide(meeting);
  const { battle, link } = side;
  const reading = new AbortController();
  let script: NetworkScript | undefined;
  limitPatience(link);
  try {
    if (meeting.invite) await battle.watch.until(() => battle.exchange.hasRules);
    const notes = introduce(battle, meeting);
    keepOnDisk(battle, meeting.files);
    for (const invite of side.invites) print({ kind: 'invite', invite });
    for (const text of notes) print({ kind: 'note', text });
    const onOutcome = outcomeHandler(options, print);
    script = new NetworkScript(battle, {
      random: randomOf(options),
      listener: (event) =>
        print(event.kind === 'help' ? { ...event, words: scriptWords(battle.record.game.rules) } : event),
      onOutcome,
      numbering: options,
    });
    battle.listen(print);
    noteAbsences(side);
    // A guest with nothing to read must still learn of a wrong invite.
    if (meeting.invite) await battle.watch.until(() => link.presence !== 'awaited' || battle.isVerified);
    await script.run(awaitedLines(options.script ?? '-', reading.signal));
  } catch (error) {
    reportFailure(error, print);
  } finally {
    reading.abort();
    await side.leave(LINGER_MS);
  }
  battle.tellStanding(script?.chosen ?? []);
  const advice = howToResume(side, meeting.files);
  if (advice) reportNote(advice);
}

/** On stderr, since it is no part of the game. */
function noteAbsences({ battle, link }: Side): void {
  let before = link.presence;
  battle.watch.onChange(() => {
    const isNews = link.presence !== before && before !== 'awaited' && !battle.exchange.isOver;
    before = link.presence;
    if (isNews) reportNote(describePresence(battle.exchange, link.presence));
  });
}

import { howToResume, type NetworkPlan, openConnector } from '../../../adapters/network/plan.ts';
import { randomOf } from '../../../command/options.ts';
import type { Connector } from '../../../features/network/connection/connector.ts';
import { limitAbsence } from '../../../features/network/connection/link.ts';
import { keepOnDisk } from '../../../features/network/saves.ts';
import type { Listener } from '../../../game/events.ts';
import { describePresence, scriptWords } from '../../../render/network.ts';
import { introduce } from '../../../session/network/introduction.ts';
import { NetworkScript } from '../../../session/network/script.ts';
import { awaitedLines } from '../../../system/input.ts';
import { reportNote, stdout } from '../../../system/output.ts';
import { outcomeHandler, reportFailure } from '../failures.ts';
import { printer } from '../printer.ts';
import type { NetworkInvocation, NetworkOptions } from './options.ts';
import { networkPlanOf, printSettled } from './plan.ts';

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
    const plan = await networkPlanOf(invocation);
    if ('files' in plan) await play(plan, invocation.options, print);
    else printSettled(plan, invocation.options);
  } catch (error) {
    reportFailure(error, print);
  }
}

async function play(plan: NetworkPlan, options: NetworkOptions, print: Listener): Promise<void> {
  const connector = await openConnector(plan);
  const { battle, link } = connector;
  const reading = new AbortController();
  let script: NetworkScript | undefined;
  limitAbsence(link);
  try {
    if (plan.invite) await battle.monitor.until(() => battle.exchange.hasRules);
    const notes = introduce(battle, plan);
    keepOnDisk(battle, plan.files);
    for (const invite of connector.invites) print({ kind: 'invite', invite });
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
    noteAbsences(connector);
    // A guest with nothing to read must still learn of a wrong invite.
    if (plan.invite) await battle.monitor.until(() => link.presence !== 'awaited' || battle.isVerified);
    await script.run(awaitedLines(options.script ?? '-', reading.signal));
  } catch (error) {
    reportFailure(error, print);
  } finally {
    reading.abort();
    await connector.leave(LINGER_MS);
  }
  battle.tellStanding(script?.chosen ?? []);
  const advice = howToResume(connector, plan.files);
  if (advice) reportNote(advice);
  for (const file of plan.files) file.close();
}

/** On stderr, since it is no part of the game. */
function noteAbsences({ battle, link }: Connector): void {
  let before = link.presence;
  battle.monitor.onChange(() => {
    const isNews = link.presence !== before && before !== 'awaited' && !battle.exchange.isOver;
    before = link.presence;
    if (isNews) reportNote(describePresence(battle.exchange, link.presence));
  });
}

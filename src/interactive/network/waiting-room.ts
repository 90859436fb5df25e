// The page before the first shot: the invites, and who is waited for.

import type { Connector } from '../../features/network/connection/connector.ts';
import { writeEndpoint } from '../../features/network/protocol/invite.ts';
import { describeRules } from '../../notation/rules.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';
import { describeInvites, describePresence } from '../../render/network.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { centredText } from '../../view/screen/layout.ts';
import type { Ui } from '../ui.ts';
import type { Visit } from './visit.ts';

/** Waits for the host's rules. Says whether they came before the person gave up. */
export async function awaitRules({ terminal }: Ui, { battle }: Connector): Promise<boolean> {
  const hasRules = (): boolean => battle.exchange.hasRules;
  // Most calls are answered before there is anything to show.
  await battle.monitor.until(hasRules, AbortSignal.timeout(500));
  if (!hasRules()) {
    const signal = battle.monitor.signalWhen(hasRules);
    terminal.page(centredText([`Calling the host at ${writeEndpoint(battle.ticket.invite)}...`, '']));
    await terminal.choose('No answer yet', [{ name: 'Give up', value: true }], { signal });
  }
  battle.monitor.assertRunning();
  return hasRules();
}

/** Shows a host the invites until the friend is there, or the host goes ahead. Says whether the host stays. */
export function showInvites(visit: Visit): Promise<boolean> {
  const next = visit.battle.isPlaced ? 'Enter shows the game' : 'Enter places your ships';
  return wait(visit, () => visit.presence === 'connected', next);
}

/** Says whether the person has stayed until both fleets were placed. */
export function awaitFleet(visit: Visit): Promise<boolean> {
  return wait(visit, () => visit.battle.exchange.hasBegun);
}

/** With `next`, any other line ends the wait, and is handed to the prompt that follows. */
async function wait(visit: Visit, isOver: () => boolean, next?: string): Promise<boolean> {
  const { terminal } = visit.ui;
  const line = new TypedLine();
  const question = `${next ?? 'Waiting'} (or say TEXT, quit)`;
  while (!isOver()) {
    terminal.page(centredText([...describeWait(visit), '', ...visit.takeRemarks(), '']));
    const text = await visit.untilNews((signal) => terminal.ask(question, { line, signal }), 'quit');
    if (text === undefined || visit.sendIfChat(text)) continue;
    if (parseKeyword(text) === 'quit') return false;
    if (next && text.trim()) terminal.retype(`${text}\r`);
    if (next) break;
  }
  return true;
}

function describeWait({ ui, connector, battle, presence, friend }: Visit): string[] {
  const { exchange, record } = battle;
  const isConnected = presence === 'connected';
  return [
    ...(isConnected ? [] : describeInvites(connector.invites, ui.terminal.colors)),
    `Rules: ${describeRules(record.game.rules)}.`,
    isConnected ? `${friend} is connected, and is placing ships.` : describePresence(exchange, presence),
  ];
}

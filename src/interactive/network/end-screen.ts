// The end screen of a network game, where a rematch takes two.
import type { PerPlayer } from '../../engine/players.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { describeAudit, presenceSign } from '../../render/network.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { watchGame } from '../history/viewer.ts';
import type { Visit } from './visit.ts';

/** The other side's fleet usually follows the last answer at once. */
const USUAL_REVEAL_MS = 1000;

type Step = 'rematch' | 'say' | 'review' | 'exit';

/** Says whether both have agreed to a rematch. `exit` names the way out. */
export async function agreeOnRematch(visit: Visit, wins: PerPlayer<number>, exit: string): Promise<boolean> {
  const { ui, battle, display } = visit;
  const { terminal } = ui;
  const line = new TypedLine();
  let isSaying = false;
  await battle.monitor.until(() => battle.isSettled, AbortSignal.timeout(USUAL_REVEAL_MS));
  while (!battle.exchange.haveBothSent('rematch')) {
    display.notify(...visit.takeRemarks(), describeStanding(visit));
    display.showEnding(battle.record, wins);
    if (isSaying) {
      const text = await visit.untilNews((signal) => terminal.ask('Say', { line, signal }), '');
      if (text?.trim()) visit.sendIfChat(`say ${text}`);
      isSaying = text === undefined;
      continue;
    }
    const choices = choicesOf(visit, exit);
    const step = await visit.untilNews<Step>(
      (signal) => terminal.choose('What next?', choices, { inRow: true, signal }),
      'exit',
    );
    if (step === 'exit') return false;
    if (step === 'rematch') battle.send({ kind: 'rematch' });
    if (step === 'review') await watchGame(ui, battle.record);
    isSaying = step === 'say';
  }
  return true;
}

/** Each keeps its place, since the other side may change what is possible while a key is being pressed. */
function choicesOf({ battle, presence, friend }: Visit, exit: string): Choice<Step>[] {
  const gone = presence === 'left' ? `${friend} has left` : undefined;
  const unverified = battle.isVerified ? undefined : `${friend}'s fleet has not come`;
  const asked = battle.exchange.hasSent(battle.exchange.self, 'rematch')
    ? 'you have asked already'
    : undefined;
  return [
    { name: 'Rematch', value: 'rematch', unavailable: gone ?? unverified ?? asked },
    { name: 'Review the game', value: 'review', unavailable: unverified },
    { name: 'Say something', value: 'say', unavailable: gone },
    { name: exit, value: 'exit' },
  ];
}

function describeStanding({ battle, presence, friend }: Visit): string {
  const { exchange, isVerified } = battle;
  const audit = describeAudit(isVerified).join(' ');
  if (presence !== 'connected') return `${audit} ${friend} ${presenceSign(presence)}.`;
  if (exchange.hasSent(exchange.other, 'rematch')) return `${audit} ${friend} wants a rematch.`;
  return exchange.hasSent(exchange.self, 'rematch') ? `${audit} ${friend} is asked for a rematch.` : audit;
}

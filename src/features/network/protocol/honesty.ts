// What shows that the other side is cheating.
import { fitsSomeFleet } from '../../../computer/feasibility.ts';
import { assertAnswers, audit } from '../../../engine/audit.ts';
import { Chart } from '../../../engine/chart.ts';
import { cellName } from '../../../engine/grid.ts';
import { fail, refusalOf } from '../../../engine/problem.ts';
import type { Ship } from '../../../engine/ship.ts';
import { type Answer, answerName } from '../../../engine/view.ts';
import type { Exchange } from './exchange.ts';
import { committedText, type ProtocolMessage } from './messages.ts';

/** SHA-256, in hexadecimal. */
export type Hash = (text: string) => string;

/** Throws `cheating` if this message of the other side's cannot be true, or shows an earlier one to be false. */
export function assertHonest(exchange: Exchange, message: ProtocolMessage, hash: Hash): void {
  if (message.kind === 'answer') assertPossible(exchange, message.answers);
  if (message.kind === 'reveal') assertCommitted(exchange, message.salt, message.ships, hash);
}

function assertPossible({ record, self, other, unanswered }: Exchange, answers: readonly Answer[]): void {
  const view = record.game.view(self);
  const refusal = refusalOf(() => assertAnswers(view, unanswered!.cells, answers));
  if (refusal) fail('cheating', `player ${other} gave a false answer: ${refusal.message}`);
  const isImpossibleUpTo = (last: number): boolean => {
    const chart = Chart.copyOf(view);
    for (const answer of answers.slice(0, last + 1)) chart.mark(answer);
    return fitsSomeFleet(chart) === 'impossible';
  };
  // One search serves an honest volley, however long it is.
  if (!isImpossibleUpTo(answers.length - 1)) return;
  const first = answers.find((_, index) => isImpossibleUpTo(index))!;
  const said = `player ${other} answered "${answerName(first)}" at ${cellName(first.cell)}`;
  fail('cheating', `${said}, and no legal fleet fits that and the answers before it`);
}

function assertCommitted(exchange: Exchange, salt: string, ships: readonly Ship[], hash: Hash): void {
  const { record, other } = exchange;
  const [commitment] = exchange.sentBy(other, 'commit');
  const isChanged = hash(committedText(other, salt, ships)) !== commitment!.hash;
  const faults = [
    isChanged && `player ${other} revealed another fleet than the one committed to`,
    audit(record.game, other, ships)?.message,
  ].filter(Boolean);
  if (faults.length > 0) fail('cheating', faults.join('; '));
}

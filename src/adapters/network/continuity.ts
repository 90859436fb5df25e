// How two sides that meet again make sure that they remember the same game.
import type { Player } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { plural } from '../../engine/words.ts';
import type { Signal } from '../../notation/network/signals.ts';
import { sha256 } from './secrets.ts';

/** Says that the messages to come follow these. */
export function afterSignal(lines: readonly string[]): Extract<Signal, { kind: 'after' }> {
  return { kind: 'after', count: lines.length, hash: sha256(lines.map((line) => `${line}\n`).join('')) };
}

/** A player must go on from exactly what was heard from that player before. */
export function assertContinues(player: Player, signal: Signal | undefined, heard: readonly string[]): void {
  if (signal?.kind !== 'after') fail('out-of-turn', '"after" must follow "hello"');
  if (signal.count < heard.length) {
    const lost = plural(heard.length - signal.count, 'message');
    fail('cheating', `player ${player} has taken back ${lost}, as an older copy of a save would`);
  }
  if (signal.count > heard.length || signal.hash !== afterSignal(heard).hash) {
    fail('cheating', `player ${player} tells the game so far differently than it was played`);
  }
}

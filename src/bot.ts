// The entry `battleship/bot`. It reads and writes, and so stands apart from the library's main entry.

import type { AsyncStrategy } from './computer/strategy.ts';
import type { Problem } from './engine/problem.ts';
import { DEFAULT_RULES } from './engine/rules.ts';
import { BotServer, serve } from './features/bots/bot-server.ts';
import { printable } from './notation/text.ts';

/**
 * Speaks the bot protocol for a strategy on stdin and stdout, and returns when the referee is done. If the
 * strategy answers with a promise, this returns a promise too, which resolves when the referee is done.
 */
export function runBot(strategy: AsyncStrategy, name = ''): void | Promise<void> {
  const warn = ({ message }: Problem): void => console.warn(printable(message));
  return serve(new BotServer(name.replace(/\s+/g, ' '), strategy, DEFAULT_RULES, 0, warn));
}

import { isAtPrompt } from '../input.ts';
import type { NetworkInvocation } from './options.ts';

export async function playOnNetwork(invocation: NetworkInvocation): Promise<void> {
  if (isAtPrompt(invocation.options)) await (await import('./at-prompt.ts')).playNetworkAtPrompt(invocation);
  else await (await import('./script.ts')).playNetworkScript(invocation);
}

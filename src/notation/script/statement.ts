// A line of a script, as far as it can be read without knowing how the game stands.
import type { Location } from '../../engine/problem.ts';
import { contentOf, contentStart, type Line } from '../text.ts';
import { type Directive, parseDirective } from './directive.ts';
import { isTableHeader } from './moves.ts';

/** `words` are a ship while a fleet is being placed, and moves afterwards. */
export type Statement = { readonly at: Location } & (
  | Directive
  | { readonly kind: 'words'; readonly line: Line }
);

/** Gives nothing for a line that says nothing. */
export function parseStatement(line: Line): Statement | undefined {
  if (contentOf(line) === '' || isTableHeader(line)) return undefined;
  return { ...(parseDirective(line) ?? { kind: 'words', line }), at: contentStart(line) };
}

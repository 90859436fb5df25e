// What a line of moves asks for.

import { type Cell, columnName, type Size } from '../../../engine/grid.ts';
import type { Assistance } from '../../../engine/move.ts';
import type { Player } from '../../../engine/players.ts';
import { type Location, type Problem, problem } from '../../../engine/problem.ts';
import type { Ship } from '../../../engine/ship.ts';
import type { Result } from '../../../engine/view.ts';
import { quoted } from '../../text.ts';
import type { Request } from '../../vocabulary.ts';
import { describeUnknownCode, type ExpectedRefusal, type Refused } from '../refused.ts';

/** A cell to fire at, with the answer that the script expects. */
export interface Target extends Assistance {
  readonly cell: Cell;
  readonly expected?: Result;
  /** A table's `true` under `hit` expects no miss, and leaves open whether the ship sinks. */
  readonly strikes?: boolean;
  /** A table's `false` under `sunk` expects no sinking, and leaves open whether the shot hits. */
  readonly spares?: boolean;
  /** The ship that it is expected to sink. */
  readonly ship?: Ship;
  /** What the ship is called, as in `sunk the Carrier` or `hit Cruiser`. */
  readonly shipName?: string;
  /** As in `sunk 3`. */
  readonly length?: number;
  readonly at: Location;
}

/** `player` is whose turn the script says it is. A record also says how R and D turned out. */
export type Action = { readonly at: Location; readonly player?: Player } & (
  | ({ readonly kind: 'shot' } & Target)
  | { readonly kind: 'randomize'; readonly fleet?: readonly Ship[] }
  | { readonly kind: 'destroy'; readonly targets?: readonly Target[] }
  | { readonly kind: 'resign' | 'forfeit' }
  | { readonly kind: Request }
  | { readonly kind: 'bad'; readonly problem: Problem }
  /** The script expects this action to be refused. It is never carried out. */
  | ({ readonly kind: 'expect-refusal'; readonly action: Action } & ExpectedRefusal)
);

/** What must be known of the game to read its moves. */
export interface GameSoFar {
  readonly size: Size;
  readonly turn: Player;
}

export function bad(message: string, at: Location): Action {
  return { kind: 'bad', at, problem: problem('syntax', message, at) };
}

export function isBad({ kind }: Action): boolean {
  return kind === 'bad';
}

/** What the word `refused` makes of the action before it. */
export function expectingRefusal(action: Action, refused: Refused, at: Location): Action {
  const fault =
    action.kind === 'expect-refusal' || (action.kind === 'shot' && action.expected)
      ? 'a move has one answer, and a refused one has none'
      : describeUnknownCode(refused);
  if (fault) return bad(fault, at);
  return { kind: 'expect-refusal', action, code: refused.code, at: action.at, player: action.player };
}

/** Says whose the actions are, where they do not say so themselves. */
export function firedBy(player: Player | undefined, actions: Action[]): Action[] {
  return player ? actions.map((action) => ({ ...action, player: action.player ?? player })) : actions;
}

export function notAMove(text: string, size: Size, at: Location): Action {
  return bad(`${quoted(text)} is not a move: write ${anyCell(size)}, or "help"`, at);
}

export function anyCell({ columns, rows }: Size): string {
  return `a cell from A1 to ${columnName(columns - 1)}${rows}`;
}

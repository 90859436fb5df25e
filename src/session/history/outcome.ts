// A saved game from the side of the person who played it.
import { isHuman, type Occupant } from '../../engine/occupant.ts';
import { opponent, PLAYERS, type Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';

/** All that the statistics need of a finished game, so that its moves need not be kept. */
export interface Outcome {
  readonly day: string;
  readonly rules: Rules;
  readonly opponent: Occupant;
  /** Shooting at a target is `solo`: it can be neither won nor lost. */
  readonly result: 'won' | 'lost' | 'solo';
  /** The shots that sank the enemy's fleet. A game that was lost or given up has no such figure. */
  readonly shots?: number;
  /** Where the person first put their ships. */
  readonly ships?: readonly Ship[];
}

/** The side at this keyboard; of two, player 1. A game between programs has none. */
export function personOf({ occupants }: GameRecord): Player | undefined {
  return PLAYERS.find((player) => isHuman(occupants[player]));
}

/** Nothing for a game that is not over, or that no person played. */
export function outcomeOf(record: GameRecord, day: string): Outcome | undefined {
  const { game, occupants, fleets } = record;
  const person = personOf(record);
  if (!person || !game.winner) return undefined;
  const result = game.solo ? 'solo' : game.winner === person ? 'won' : 'lost';
  return {
    day,
    rules: game.rules,
    opponent: occupants[opponent(person)],
    result,
    shots: result === 'won' && !game.concession ? game.score(person).shots : undefined,
    ships: fleets[person]?.placed,
  };
}

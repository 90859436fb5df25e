import type { Occupant, OccupantKind } from '../../engine/occupant.ts';
import type { Terminal } from '../../io/terminal/terminal.ts';

/** The figures are for the classic fleet; docs/computer.md has their method. */
const OPPONENTS: readonly { name: string; value: OccupantKind }[] = [
  { value: 'easy', name: 'Easy computer: fires at random (about 95 shots to win)' },
  { value: 'normal', name: 'Normal computer: hunts, then finishes each ship (about 50)' },
  { value: 'hard', name: 'Hard computer: plays the odds, and hides well (about 44)' },
  { value: 'human', name: 'Second player, at this keyboard' },
];

export async function chooseOpponent(
  terminal: Terminal,
  usual: OccupantKind = 'normal',
): Promise<Occupant | undefined> {
  const kind = await terminal.choose('Play against', OPPONENTS, { initial: usual });
  return kind && { kind };
}

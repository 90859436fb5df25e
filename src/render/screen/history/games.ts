// Saved games in a few words, for a list.
import type { Occupant } from '../../../engine/occupant.ts';
import { opponent, PLAYERS } from '../../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../../engine/record.ts';
import { plural } from '../../../engine/words.ts';
import { printable } from '../../../notation/text.ts';
import { personOf } from '../../../session/history/outcome.ts';
import { widthOf } from '../../width.ts';
import { clipped } from '../layout.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const UNNAMED: Partial<Record<Occupant['kind'], string>> = {
  human: 'player 2',
  remote: 'a friend',
  bot: 'a bot',
};
const LONGEST_NAME = 14;

export function opponentName({ kind, name }: Occupant): string {
  const text = printable(name ?? UNNAMED[kind] ?? kind);
  return widthOf(text) > LONGEST_NAME ? `${clipped(text, LONGEST_NAME - 2)}..` : text;
}

export function describePlayers(record: GameRecord): string {
  const person = personOf(record);
  if (record.game.solo) return 'solo';
  if (person) return `vs ${opponentName(record.occupants[opponent(person)])}`;
  return PLAYERS.map((player) => opponentName(record.occupants[player])).join(' vs ');
}

export function describeProgress({ game, occupants }: GameRecord): string {
  const { winner, concession, moves, solo } = game;
  if (!winner) return moves.length > 0 ? plural(moves.length, 'move') : 'no moves';
  const viewer = viewerOf(occupants, 'shared');
  if (viewer === opponent(winner))
    return concession ? (concession.kind === 'resign' ? 'resigned' : 'forfeited') : 'lost';
  if (viewer !== winner) return `P${winner} won`;
  if (concession) return 'won';
  return `${solo ? 'done' : 'won'} in ${game.score(winner).shots}`;
}

/**
 * Short names for times such as `2025-03-14 09:26:53`. Those that would read alike get their seconds, and
 * failing that a number.
 */
export function nameTimes(times: readonly string[], now: string): string[] {
  const alike = (time: string, length: number): number =>
    times.filter((other) => other.startsWith(time.slice(0, length))).length;
  return times.map((time, place) => {
    const [day, clock] = time.split(' ') as [string, string];
    const short = `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(8)}`;
    const date = now.startsWith(day) ? 'Today' : now.startsWith(day.slice(0, 4)) ? short : day;
    if (alike(time, -3) === 1) return `${date} ${clock.slice(0, -3)}`;
    const rank = times.slice(0, place + 1).filter((other) => other === time).length;
    return `${date} ${clock}${rank > 1 ? ` #${rank}` : ''}`;
  });
}

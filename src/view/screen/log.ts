// A game's latest moves in a few lines, with the ships by name.

import { cellName } from '../../engine/grid.ts';
import { type Move, type Shot, shotsOf } from '../../engine/move.ts';
import { opponent, type Player } from '../../engine/players.ts';
import type { PublicGame } from '../../engine/public-game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { listed } from '../../engine/words.ts';
import { type Look, lookOf } from '../cells.ts';
import { wrap } from '../lines.ts';
import { isViewer, nameOf, nameOrYou } from '../names.ts';
import { describeMove } from '../sentences.ts';
import type { Style } from '../style.ts';
import { swatch } from './bars.ts';
import { nameAt, nameShips } from './named-ships.ts';
import { tinted } from './palette.ts';
import { seaOf } from './sides.ts';

export interface LogEntry {
  readonly text: string;
  /** The mark of the entry's best result: sunk, or else hit, or else miss. */
  readonly look?: Look;
}

/** What the viewer is told of their own moves that fire nothing. */
const OWN_MOVES = {
  randomize: 'You randomize: ships not yet hit have moved.',
  resign: 'You resign.',
  forfeit: 'You forfeit.',
  cheated: 'You are caught cheating.',
};

/** The latest `destroy`, or else the latest turn of each side. In a solo game, each move is a turn. */
export function lastTurns({ moves, solo }: PublicGame): readonly Move[] {
  if (solo || moves.at(-1)?.kind === 'destroy') return moves.slice(-1);
  let first = moves.length;
  for (let handovers = 0; first > 0 && moves[first - 1]!.kind !== 'destroy'; first--) {
    if (moves[first - 1]!.player !== moves[first]?.player && ++handovers > 2) break;
  }
  return moves.slice(first);
}

/** An entry for each run of one player's shots, and for each other move. */
export function logOf(record: GameRecord, moves: readonly Move[]): LogEntry[] {
  const entries: LogEntry[] = [];
  let run: Shot[] = [];
  moves.forEach((move, index) => {
    const next = moves[index + 1];
    if (move.kind === 'fire') {
      run.push(...move.shots);
      if (next?.kind === 'fire' && next.player === move.player && !record.game.solo) return;
      entries.push(describeShots(record, run));
      run = [];
    } else if (move.kind === 'destroy') {
      // The side that fired last is told last, so that no shot follows the winning one.
      const last = move.shots.at(-1)!.player;
      const sides = [opponent(last), last].map((side) => move.shots.filter(({ player }) => player === side));
      entries.push(...sides.filter(({ length }) => length > 0).map((shots) => describeShots(record, shots)));
    } else {
      const [sentence] = describeMove(record.occupants, move);
      entries.push({ text: isViewer(record, move.player) ? OWN_MOVES[move.kind] : sentence! });
    }
  });
  return entries;
}

/** "You sank the Cruiser!", if the move sank anything. */
export function describeSinkings(record: GameRecord, move: Move): string[] {
  const shots = shotsOf(move);
  return [move.player, opponent(move.player)].flatMap(
    (side) =>
      sinking(
        record,
        side,
        shots.filter(({ player }) => player === side),
      ) ?? [],
  );
}

function describeShots(record: GameRecord, shots: readonly Shot[]): LogEntry {
  const { player } = shots[0]!;
  const hits = shots.filter(({ result }) => result !== 'miss');
  const misses = shots.filter(({ result }) => result === 'miss');
  const sunk = sinking(record, player, shots);
  const look = lookOf(sunk ? 'sunk' : hits.length > 0 ? 'hit' : 'miss', isViewer(record, opponent(player)));
  const fires = isViewer(record, player) ? 'You fire' : `${nameOf(record.occupants, player)} fires`;
  const groups = Object.entries({ hit: hits, miss: misses })
    .filter(([, group]) => group.length > 0)
    .map(
      ([word, group]) =>
        `${word} ${group.map(({ cell, name }) => cellName(cell) + (name ? ` (${name})` : '')).join(' ')}`,
    );
  const report =
    shots.length === 1
      ? `${fires} at ${cellName(shots[0]!.cell)}: ${outcome(record, shots[0]!)}`
      : `${fires} ${shots.length} shots: ${groups.join(', ')}.`;
  return { text: sunk ? `${report} ${sunk}` : report, look };
}

/** Unless the rules tell it, only its owner learns which ship a hit has damaged. */
function outcome(record: GameRecord, { player, cell, result, name }: Shot): string {
  if (result !== 'hit') return `${result}.`;
  const owner = opponent(player);
  const damaged = isViewer(record, owner) && nameAt(cell, nameShips(seaOf(record, owner)));
  if (damaged) return `hit on your ${damaged}!`;
  return name ? `hit on the ${name}!` : 'hit!';
}

function sinking(record: GameRecord, player: Player, shots: readonly Shot[]): string | undefined {
  const owner = opponent(player);
  const fleet = nameShips(seaOf(record, owner));
  const names = listed(
    shots.flatMap(({ cell, result }) => (result === 'sunk' ? (nameAt(cell, fleet) ?? 'ship') : [])),
  );
  if (!names) return undefined;
  const shooter = nameOrYou(record, player);
  return isViewer(record, owner) ? `${shooter} sank your ${names}!` : `${shooter} sank the ${names}!`;
}

/** A swatch and a space. */
const INDENT = '    ';

/** The log of some moves, each entry behind the mark that it left on the sea. A sinking is in bold, and a blow to one's own fleet on red. */
export function drawLog(
  record: GameRecord,
  moves: readonly Move[],
  width: number,
  style: Style,
  isOld = false,
): string[] {
  const { colors } = style;
  return logOf(record, moves).flatMap(({ text, look }) => {
    const isBlow = look === 'ownHit' || look === 'ownSunk';
    const alarm = (line: string): string => tinted(line, 'hit', colors);
    const emphasis = isOld ? colors.dim : isBlow ? alarm : look === 'sunk' ? colors.bold : String;
    const lead = look && !isOld ? `${swatch(look, style)} ` : INDENT;
    return wrap(text, width - INDENT.length).map(
      (line, index) => (index === 0 ? lead : INDENT) + emphasis(line),
    );
  });
}

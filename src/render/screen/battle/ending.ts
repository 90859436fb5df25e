// The page of a game that is over: who won, the score of the series, and both fleets laid bare.
import { opponent, type PerPlayer, type Player } from '../../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../../engine/record.ts';
import { plural } from '../../../engine/words.ts';
import { sideBySide } from '../../lines.ts';
import { drawBanner, drawSmallBanner } from '../banner.ts';
import { Budget, lastOf } from '../budget.ts';
import { drawFleetPanel } from '../fleet/fleet-panel.ts';
import { centred, centredText, indented, margin, paragraphs, type Space } from '../layout.ts';
import { extentOf, fitViewport, isWhole } from '../sea/viewport.ts';
import type { ScreenStyle } from '../style.ts';
import { columnsFor } from './columns.ts';
import { does, lastTurns, subject } from './log.ts';
import { drawLog } from './news.ts';
import { drawHeading, drawWaters, type Side, sidesOf } from './sides.ts';

export interface Ending {
  readonly record: GameRecord;
  /** The games that each player has won in this series, this one included. */
  readonly wins: PerPlayer<number>;
  readonly notices: readonly string[];
}

/** The lines that all but the seas take, when nothing is left out. */
const OTHER_LINES = 17;
const PANEL_LINES = 5;

export function describeSeries(record: GameRecord, wins: PerPlayer<number>): string {
  const scores = sidesOf(record, []).map(({ owner }) => `${subject(record, owner)} ${wins[owner]}`);
  return `Series: ${scores.join(', ')}`;
}

export function drawEnding({ record, wins, notices }: Ending, space: Space, style: ScreenStyle): string[] {
  const { width } = space;
  const { colors } = style;
  const winner = record.game.winner!;
  const word = viewerOf(record.occupants, 'shared') === opponent(winner) ? 'DEFEAT' : 'VICTORY';
  const verdict = `${describeVerdict(record, winner)}  ${describeSeries(record, wins)}.`;
  const sentences = verdict.length <= width ? [verdict] : paragraphs(verdict.split('  '), width);
  const words = centredText([...sentences.map(colors.bold), ...notices])(space);
  const allLog = drawLog(record, record.game.concession ? [] : record.game.moves.slice(-1), width, style);

  const budget = new Budget(space.height);
  budget.take(words.length + 1);
  const log = lastOf(allLog, budget.take(allLog.length));
  const large = drawBanner(word, width, colors);
  const isLarge = large.length > 0 && budget.takeAll(large.length - 1);
  const banner = centred(isLarge ? large : [drawSmallBanner(word, colors)], width);
  const sides = drawSides(record, space, budget, style);
  const [underBanner, underWords, underSides, underLog] = [0, 1, 2, 3].map(() => budget.allOf(['']));
  return [
    banner,
    underBanner!,
    words,
    underWords!,
    sides,
    underSides!,
    centred(log, width),
    underLog!,
  ].flat();
}

function describeVerdict(record: GameRecord, winner: Player): string {
  const { game } = record;
  const { shots, hits } = game.score(winner);
  const wins = does(record, winner, 'win');
  if (game.concession) return `${wins} by ${game.concession.kind === 'resign' ? 'resignation' : 'forfeit'}.`;
  return `${wins} in ${plural(shots, 'shot')}, ${Math.round((100 * hits) / shots)}% on target.`;
}

/** The seas where they can be whole, and the fleet panels where there is room for them too. */
function drawSides(record: GameRecord, space: Space, budget: Budget, style: ScreenStyle): string[] {
  const { size } = record.game.rules;
  const { letteredRows } = style;
  const sides = sidesOf(record, lastTurns(record.game).slice(-1));
  const { main, other, gap } = columnsFor(
    size,
    { ...space, height: space.height - OTHER_LINES },
    letteredRows,
  );
  const unlimited = { width: main.width, height: Number.POSITIVE_INFINITY };
  const viewport = fitViewport(size, unlimited, { letteredRows, scales: [main.scale] });
  const isPair = other?.width === main.width;
  const copies = isPair ? 1 : 2;
  const panelOf = ({ sea }: Side, height: number): string[] =>
    drawFleetPanel(sea, { ...unlimited, height }, style);

  if (!budget.takeAll(2 * copies)) return [];
  // Where there are seas, a panel's first line is not owed.
  const hasSeas = isWhole(viewport) && budget.takeAll((extentOf(viewport).height - 1) * copies);
  const tallest = Math.max(...sides.map((side) => panelOf(side, PANEL_LINES).length));
  const owed = hasSeas ? 0 : 1;
  const panelLines = budget.takeAll((tallest - owed) * copies) ? tallest : owed;
  const [left, right] = sides.map((side) => [
    drawHeading(side, main.width, style),
    ...(hasSeas ? drawWaters(side, viewport, main.width, style) : []),
    ...panelOf(side, panelLines),
  ]);
  const lines = isPair ? sideBySide(left!, right!, main.width + gap) : [...left!, ...right!];
  return indented(lines, margin(space.width, isPair ? 2 * main.width + gap : main.width));
}

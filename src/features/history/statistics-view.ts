// A person's statistics, as a page that suits the space there is.

import { Chart } from '../../engine/chart.ts';
import { clamp } from '../../engine/numbers.ts';
import { clipped, sideBySide, table } from '../../view/lines.ts';
import { opponentName } from '../../view/names.ts';
import { flowed, titleBar } from '../../view/screen/bars.ts';
import { lastOf, paragraphs, type Space, widest } from '../../view/screen/layout.ts';
import { tinted } from '../../view/screen/palette.ts';
import { bandedSea, leastCellWidth } from '../../view/screen/sea.ts';
import { BORDER } from '../../view/screen/viewport.ts';
import type { Colors, Style } from '../../view/style.ts';
import type { Statistics, UsualGames } from './statistics-model.ts';
import {
  describeAccuracy,
  describeBest,
  describeRating,
  describeStatistics,
  describeStreaks,
  describeTallies,
  describeTotal,
  describeTrend,
  describeUncounted,
  nameOfGames,
  PAGE,
} from './words.ts';

const GAP = 3;
/** In a lower space, the blank line below the rating would make a page scroll that otherwise fits. */
const ROOMY_HEIGHT = 23;
const LEAST_TABLE_WIDTH = 40;
const SHARE_WIDTHS = { least: 4, most: 20 };
const SIZES = {
  small: { width: 78, map: { width: 34, height: 11 }, chart: 4 },
  large: { width: 116, map: { width: 54, height: 21 }, chart: 8 },
};

export function drawStatistics(statistics: Statistics, space: Space, style: Style): string[] {
  const { usual } = statistics;
  const { colors } = style;
  if (!usual) return paragraphs(describeStatistics(statistics), space.width);
  const size = space.width >= SIZES.large.width && space.height >= 36 ? SIZES.large : SIZES.small;
  const width = Math.min(space.width, size.width);
  const scope = nameOfGames(usual);
  const heading = (text: string, note: string, room: number): string =>
    clipped(`${colors.bold(text)} ${colors.dim(`(${note})`)}`, room);

  const map = drawMap(usual, size.map, width, style);
  const ships = map.length > 0 ? [colors.bold(PAGE.ships), ...map] : [];
  const beside = width - widest(ships) - GAP;
  const left = beside >= LEAST_TABLE_WIDTH ? beside : width;
  const best = usual.best.length > 0 ? ['', heading(PAGE.best, scope, left), ...describeBest(usual)] : [];
  const record = [
    ...drawRecord(statistics, left, style),
    '',
    ...paragraphs([...describeStreaks(statistics), ...describeUncounted(statistics), ...best], left),
  ];
  const shots = { title: PAGE.trend, values: usual.shots, best: Math.min };
  const percents = (statistics.accuracies ?? []).map((accuracy) => Math.round(100 * accuracy));
  const accuracy = { title: PAGE.accuracy, values: percents, best: Math.max };
  return [
    titleBar(PAGE.title, describeTotal(statistics), width, colors),
    ...paragraphs(flowed(describeRating(statistics), width), width),
    ...(statistics.rating && left < width && space.height < ROOMY_HEIGHT ? [] : ['']),
    ...(left < width ? sideBySide(record, ships, left + GAP) : [...record, '', ...ships]),
    ...drawCharts([shots, accuracy], { width, height: size.chart }, colors),
    ...paragraphs(
      [...describeTrend(usual), ...describeAccuracy(statistics), ...describeTallies(statistics)],
      width,
    ),
  ];
}

function drawRecord(statistics: Statistics, width: number, { colors }: Style): string[] {
  const opponents = statistics.opponents.filter(({ played }) => played > 0);
  const rows = opponents.map(({ opponent, played, won, fewestShots = '-' }) =>
    [opponentName(opponent), won, played - won, fewestShots].map(String),
  );
  const [header, ...lines] = table([PAGE.columns, ...rows]);
  const share = Math.min(SHARE_WIDTHS.most, width - header!.length - 2);
  return [
    colors.bold(header),
    ...opponents.map(({ won, played }, row) =>
      share < SHARE_WIDTHS.least ? lines[row]! : `${lines[row]}  ${drawShare(won, played, share, colors)}`,
    ),
  ];
}

/** In large cells if the whole grid fits the wanted space, and else in small ones. */
function drawMap({ rules, shipShares }: UsualGames, wanted: Space, width: number, style: Style): string[] {
  if (!shipShares) return [];
  const sea = { view: new Chart(rules), chances: shipShares };
  const side = Math.max(rules.size.columns, rules.size.rows);
  const inSmallCells = BORDER.left + leastCellWidth(sea, style) * side + BORDER.right;
  const room = { ...wanted, width: Math.min(width, Math.max(wanted.width, inSmallCells)) };
  return bandedSea(sea, room, style);
}

const WIDEST_COLUMN = 4;

/** Wins, then losses, in marks that read without colour too. Neither is ever rounded away. */
function drawShare(won: number, played: number, width: number, colors: Colors): string {
  const rounded = Math.round((width * won) / played);
  const filled = clamp(rounded, Number(won > 0), width - Number(won < played));
  return tinted('#'.repeat(filled), 'victory', colors) + tinted('.'.repeat(width - filled), 'defeat', colors);
}

/** Figures from game to game, the oldest first. */
interface Trend {
  readonly title: string;
  readonly values: readonly number[];
  /** Picks the value whose column is lit. */
  best(...values: number[]): number;
}

/** Side by side where their titles fit so. One value makes no chart. */
function drawCharts(trends: readonly Trend[], { width, height }: Space, colors: Colors): string[] {
  const shown = trends.filter(({ values }) => values.length > 1);
  const half = (width - GAP) >> 1;
  const areSideBySide = shown.length === 2 && shown.every(({ title }) => title.length <= half);
  const room = { width: areSideBySide ? half : width, height };
  const charts = shown.map((trend) => [
    '',
    colors.bold(clipped(trend.title, room.width)),
    ...drawColumns(trend, room, colors),
  ]);
  return areSideBySide ? sideBySide(charts[0]!, charts[1]!, half + GAP) : charts.flat();
}

/** A column for each of the latest values that fit, on a scale from the least of them to the most. */
function drawColumns({ values: all, best }: Trend, { width, height }: Space, colors: Colors): string[] {
  const labelWidth = String(all.reduce((a, b) => Math.max(a, b))).length;
  const room = width - labelWidth - 2;
  const values = lastOf(all, room >> 1);
  const column = Math.min(WIDEST_COLUMN, Math.floor(room / values.length)) - 1;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rows = least === most ? 1 : height;
  const heightOf = (value: number): number =>
    1 + Math.round(((value - least) / (most - least || 1)) * (rows - 1));
  return Array.from({ length: rows }, (_, line) => {
    const level = rows - line;
    const label = level === rows ? most : level === 1 ? least : '';
    const bars = values.map((value) =>
      heightOf(value) < level
        ? ' '.repeat(column)
        : tinted('#'.repeat(column), value === best(least, most) ? 'victory' : 'solid', colors),
    );
    return `${colors.dim(`${String(label).padStart(labelWidth)} |`)}${bars.join(' ')}`;
  });
}

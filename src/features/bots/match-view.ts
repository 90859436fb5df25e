// The report of a match, as text and as JSON.

import { clamp, sum } from '../../engine/numbers.ts';
import {
  forfeitCount,
  type MatchReport,
  type PlayerReport,
  type ShotStatistics,
} from '../../match/results.ts';
import { rulesJson } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import { wrap } from '../../view/lines.ts';
import { percent, rounded } from '../../view/numbers.ts';
import type { Style } from '../../view/style.ts';
import {
  describeLead,
  describeShots,
  describeTime,
  describeVerdict,
  matchHeadline,
  SHOTS_CAVEAT,
  wrapSafely,
} from './words.ts';

const HISTOGRAM = { rows: 12, bar: 40 };
const LABEL_WIDTH = 12;

export function renderMatchReport(report: MatchReport, style: Style): string[] {
  const { games, players } = report;
  const bothHaveShots = players.filter(({ shots }) => shots).length === 2;
  const closing = [bothHaveShots ? SHOTS_CAVEAT : '', describeLead(report), describeVerdict(report)];
  return [
    ...wrap(matchHeadline(report), style.width),
    ...players.flatMap((player) => ['', ...renderPlayer(player, games, style)]),
    ...closing.flatMap((text) => (text ? ['', ...wrapSafely(text, style.width)] : [])),
  ];
}

function renderPlayer(player: PlayerReport, games: number, style: Style): string[] {
  const { name, wins, winsByForfeit, winInterval, shots, forfeits, time } = player;
  const [low, high] = winInterval.map(percent);
  const byForfeit = winsByForfeit > 0 ? `, ${winsByForfeit} by forfeit` : '';
  const facts: [string, string][] = [
    ['wins', `${wins} (${percent(games && wins / games)}, 95% interval ${low} to ${high})${byForfeit}`],
    ['shots', shots ? describeShots(shots) : 'never sank a whole fleet'],
    ['time', describeTime(time)],
    ['forfeits', String(forfeitCount(player))],
    ...forfeits.map(({ reason, count, game, message }): [string, string] => [
      '',
      `${count} ${reason}; in game ${game} it ${message}`,
    ]),
  ];
  const lines = facts.flatMap(([label, text]) =>
    wrapSafely(text, style.width - LABEL_WIDTH).map(
      (line, index) => `  ${index ? '' : label}`.padEnd(LABEL_WIDTH) + line,
    ),
  );
  return [style.colors.bold(printable(name)), ...lines, ...(shots ? renderHistogram(shots, style) : [])];
}

function renderHistogram({ least, most, bins }: ShotStatistics, { colors, width }: Style): string[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => (most - least) / each < HISTOGRAM.rows) ?? 100;
  const rows: { label: string; games: number }[] = [];
  for (let from = least - (least % step); from <= most; from += step) {
    const games = sum(bins, ([shots, count]) => (shots >= from && shots < from + step ? count : 0));
    rows.push({ label: step === 1 ? `${from}` : `${from}-${from + step - 1}`, games });
  }
  const scale = clamp(width - 22, 1, HISTOGRAM.bar) / Math.max(...rows.map(({ games }) => games));
  return rows.map(({ label, games }) => {
    const bar = colors.cyan('#'.repeat(Math.ceil(games * scale)));
    return `${label.padStart(LABEL_WIDTH - 3)} | ${bar}${games ? ' ' : ''}${games}`;
  });
}

/** Without the timings, so that a seed gives the same JSON on any machine. */
export function matchJson(report: MatchReport): object {
  const { rules, seed, games, game, interrupted, players, elo, eloError, sprt } = report;
  return {
    games,
    players: players.map((player) => ({
      name: player.name,
      wins: player.wins,
      forfeits: forfeitCount(player),
      meanShots: rounded(player.shots?.mean),
      meanShotsError: rounded(player.shots?.error),
      medianShots: rounded(player.shots?.median),
      minShots: rounded(player.shots?.least),
      maxShots: rounded(player.shots?.most),
      winInterval: player.winInterval.map(rounded),
      histogram: Object.fromEntries(player.shots?.bins ?? []),
      forfeitReasons: player.forfeits,
      winsByForfeit: player.winsByForfeit,
    })),
    rules: rulesJson(rules),
    seed,
    interrupted,
    ...(players.length === 2 && { elo: rounded(elo), eloError: rounded(eloError) }),
    verdict: sprt?.verdict,
    game,
  };
}

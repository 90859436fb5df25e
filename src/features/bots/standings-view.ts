// A tournament's results as text, Markdown, JSON and CSV.

import { peak } from '../../engine/numbers.ts';
import { FORFEIT_REASONS } from '../../game/seat.ts';
import type { Standing, TournamentReport } from '../../match/tournament.ts';
import { rulesJson } from '../../notation/rules.ts';
import { printable, printableJson } from '../../notation/text.ts';
import { csvRow } from '../../view/csv.ts';
import { table, widthOf, wrap } from '../../view/lines.ts';
import { markdownTable } from '../../view/markdown.ts';
import { percent, rounded } from '../../view/numbers.ts';
import type { Style } from '../../view/style.ts';
import { hasNamesake } from './names.ts';
import {
  CROSSTABLE_LEGEND,
  describeFirstForfeit,
  ELO_LEGEND,
  signed,
  tournamentHeadline,
  wrapSafely,
} from './words.ts';

/** The first row is the header. */
type Rows = readonly (readonly string[])[];

function standingsRows({ standings }: TournamentReport): Rows {
  return [
    ['#', 'player', 'Elo', '+/-', 'games', 'wins', 'won', 'forfeits', 'wins by forfeit'],
    ...standings.map(({ name, elo, eloError, games, wins, forfeits, winsByForfeit }, index) =>
      [
        index + 1,
        name,
        signed(elo),
        Math.round(eloError),
        games,
        wins,
        percent(games && wins / games),
        forfeits,
        winsByForfeit,
      ].map(String),
    ),
  ];
}

function crosstableRows({ standings }: TournamentReport): Rows {
  return [
    ['#', 'player', ...standings.map((_, index) => String(index + 1))],
    ...standings.map(({ name, winsAgainst }, index) => [
      String(index + 1),
      name,
      ...winsAgainst.map((wins) => String(wins ?? '-')),
    ]),
  ];
}

export function standingsText(report: TournamentReport, style: Style): string[] {
  const { standings, names } = report;
  const { colors, width } = style;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', colors.bold(title), ...lines] : [];
  const crosstable = inBlocks(withRankInName(crosstableRows(report)), width).flatMap((block) => [
    '',
    ...textTable(block, style),
  ]);
  const namesakes = standings.filter(({ name }) => hasNamesake(name, names));
  return [
    ...wrap(tournamentHeadline(report), width),
    '',
    ...textTable(withRankInName(standingsRows(report)), style),
    ELO_LEGEND,
    ...section(CROSSTABLE_LEGEND, crosstable.slice(1)),
    ...section(
      'Forfeits',
      standings.flatMap((standing) => forfeitLines(standing, width)),
    ),
    ...section(
      'Players of one name',
      namesakes.map(({ name, player }) => printable(`${name}: ${player}`)),
    ),
  ];
}

function forfeitLines({ name, forfeitReasons }: Standing, width: number): string[] {
  return forfeitReasons.flatMap((forfeit) =>
    wrapSafely(`${name}: ${forfeit.count} ${forfeit.reason}; ${describeFirstForfeit(forfeit)}`, width, '  '),
  );
}

/** Makes the rank and the name one column, which `table` aligns to the left. */
function withRankInName(rows: Rows): Rows {
  const digits = rows.at(-1)![0]!.length;
  return rows.map(([rank, name, ...figures]) => [
    printable(`${rank!.padStart(digits)}  ${name}`),
    ...figures,
  ]);
}

function textTable(rows: Rows, { colors }: Style): string[] {
  return table(rows).map((line, index) => (index === 0 ? colors.dim(line) : line));
}

/** Cuts a table that is too wide into several, each with the labels. */
function inBlocks(rows: Rows, width: number): Rows[] {
  const labelWidth = peak(rows.map(([label]) => widthOf(label!)));
  const columnWidth = 2 + peak(rows.flatMap(([, ...figures]) => figures.map(({ length }) => length)));
  const columns = Math.max(5, Math.floor((width - labelWidth) / columnWidth));
  return Array.from({ length: Math.ceil((rows[0]!.length - 1) / columns) }, (_, block) =>
    rows.map(([label, ...figures]) => [label!, ...figures.slice(block * columns, (block + 1) * columns)]),
  );
}

/** The Markdown columns that are aligned to the left. The others hold figures. */
const WORD_COLUMNS = ['player', 'reason', 'example'];

export function standingsMarkdown(report: TournamentReport): string[] {
  const forfeits = report.standings.flatMap(({ name, forfeitReasons }) =>
    forfeitReasons.map((forfeit) => [
      name,
      forfeit.reason,
      String(forfeit.count),
      describeFirstForfeit(forfeit),
    ]),
  );
  const forfeitRows = [['player', 'reason', 'games', 'example'], ...forfeits];
  return [
    ...[
      '## Standings',
      '',
      `${tournamentHeadline(report)}.`,
      '',
      ...markdownTable(standingsRows(report), WORD_COLUMNS),
      '',
      ELO_LEGEND,
    ],
    ...[
      '',
      '## Crosstable',
      '',
      `${CROSSTABLE_LEGEND}.`,
      '',
      ...markdownTable(crosstableRows(report), WORD_COLUMNS),
    ],
    ...(forfeits.length > 0 ? ['', '## Forfeits', '', ...markdownTable(forfeitRows, WORD_COLUMNS)] : []),
  ];
}

export function standingsJson(report: TournamentReport): string[] {
  const { standings, finished, names, games, rules, seed, interrupted } = report;
  const json = {
    standings: standings.map((standing) => ({
      name: standing.name,
      games: standing.games,
      wins: standing.wins,
      forfeits: standing.forfeits,
      elo: rounded(standing.elo),
      eloError: rounded(standing.eloError),
      forfeitReasons: standing.forfeitReasons,
      player: standing.player,
      winsByForfeit: standing.winsByForfeit,
    })),
    pairings: finished.map((pair) => ({
      players: pair.players.map((player) => names[player]),
      wins: pair.scores.map(({ wins }) => wins),
      seed: pair.seed,
    })),
    games,
    rules: rulesJson(rules),
    seed,
    interrupted,
  };
  return [printableJson(json)];
}

/** One table, a player a row: its standing, its forfeits by reason, and its line of the crosstable. */
export function standingsCsv({ standings }: TournamentReport): string[] {
  const header = [
    ...['rank', 'name', 'games', 'wins', 'forfeits', 'elo', 'eloError', ...FORFEIT_REASONS],
    ...standings.map(({ name }) => `vs ${name}`),
    // Last, so that the columns of earlier releases keep their places.
    'winsByForfeit',
  ];
  const rows = standings.map(
    ({ name, games, wins, forfeits, elo, eloError, forfeitReasons, winsAgainst, winsByForfeit }, index) => [
      ...[index + 1, name, games, wins, forfeits, rounded(elo), rounded(eloError)],
      ...FORFEIT_REASONS.map((reason) => forfeitReasons.find((each) => each.reason === reason)?.count ?? 0),
      ...winsAgainst,
      winsByForfeit,
    ],
  );
  return [header, ...rows].map(csvRow);
}

// A tournament's results as tables of plain words, for the text and the Markdown to lay out.
import { plural } from '../../../engine/words.ts';
import { pairsOf, type Standing, type TournamentReport } from '../../../match/tournament.ts';
import { percent } from '../../../view/numbers.ts';
import { describeTerms, signed } from './phrases.ts';

/** The first row is the header. */
export type Rows = readonly (readonly string[])[];

export const ELO_LEGEND = 'Elo averages 0, and +/- is its 95% margin.';
export const CROSSTABLE_LEGEND = 'Wins of each row against each column';

export function headline(report: TournamentReport): string {
  const { names, games, finished, interrupted } = report;
  const progress = interrupted
    ? `Interrupted after ${finished.length} of ${plural(pairsOf(report).length, 'pair')}: `
    : '';
  return describeTerms(`${progress}${names.length} players, ${plural(games, 'game')} a pair`, report);
}

export function standingsRows({ standings }: TournamentReport): Rows {
  return [
    ['#', 'player', 'Elo', '+/-', 'games', 'wins', 'won', 'forfeits'],
    ...standings.map(({ name, elo, eloError, games, wins, forfeits }, index) =>
      [
        index + 1,
        name,
        signed(elo),
        Math.round(eloError),
        games,
        wins,
        percent(games && wins / games),
        forfeits,
      ].map(String),
    ),
  ];
}

export function crosstableRows({ standings }: TournamentReport): Rows {
  return [
    ['#', 'player', ...standings.map((_, index) => String(index + 1))],
    ...standings.map(({ name, winsAgainst }, index) => [
      String(index + 1),
      name,
      ...winsAgainst.map((wins) => String(wins ?? '-')),
    ]),
  ];
}

export function firstCase({ game, opponent, message }: Standing['forfeitReasons'][number]): string {
  return `in game ${game} against ${opponent} it ${message}`;
}

// A tournament's results for programs and spreadsheets.

import { FORFEIT_REASONS } from '../../../game/seat.ts';
import type { TournamentReport } from '../../../match/tournament.ts';
import { rulesJson } from '../../../notation/rules.ts';
import { printable, printableJson } from '../../../notation/text.ts';
import { rounded } from '../../../view/numbers.ts';

/** Where a formula could begin: at the start of a cell, or after the `;` at which some spreadsheets split a line. */
const BEFORE_FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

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
    ...standings.map(({ name }) => textCell(`vs ${name}`)),
  ];
  const rows = standings.map(
    ({ name, games, wins, forfeits, elo, eloError, forfeitReasons, winsAgainst }, index) => [
      ...[index + 1, textCell(name), games, wins, forfeits, rounded(elo), rounded(eloError)],
      ...FORFEIT_REASONS.map((reason) => forfeitReasons.find((each) => each.reason === reason)?.count ?? 0),
      ...winsAgainst,
    ],
  );
  return [header, ...rows].map((row) => row.join(','));
}

/** To a spreadsheet, an apostrophe says that text follows. */
function textCell(text: string): string {
  const safe = printable(text).replace(BEFORE_FORMULA, "'");
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

// A player's page of feedback on a tournament, in Markdown.

import { sum } from '../../engine/numbers.ts';
import { plural } from '../../engine/words.ts';
import { forfeitCount, type MatchScore, winsByForfeit } from '../../match/results.ts';
import type { Pair, Standing, TournamentReport } from '../../match/tournament.ts';
import { printable } from '../../notation/text.ts';
import { escapeMarkdown, markdownTable } from '../../view/markdown.ts';
import { likelyCause } from './causes.ts';
import { type NotedPair, type Notes, worstOf, type Yardstick } from './feedback.ts';
import { describeFirstForfeit, signed, tournamentHeadline } from './words.ts';

export interface Feedback {
  readonly report: TournamentReport;
  readonly pairs: readonly NotedPair[];
  readonly levels: Yardstick;
  /** A game's record, as a path from the tournament's folder. */
  recordOf(pair: Pair, game: number): string;
}

/** A pair as one of its players sees it. */
interface Meeting {
  readonly opponent: string;
  readonly own: MatchScore;
  readonly rival: MatchScore;
  /** The wins that were not by forfeit. */
  readonly sinkings: number;
  readonly notes?: Notes;
  link(game: number): string;
}

export function feedbackPage({ report, pairs, levels, recordOf }: Feedback, player: number): string[] {
  const { names, standings, games } = report;
  const meetings = pairs
    .filter(({ players }) => players.includes(player))
    .map((pair): Meeting => {
      const side = pair.players.indexOf(player);
      const [own, rival] = [pair.scores[side]!, pair.scores[1 - side]!];
      const sinkings = own.wins - winsByForfeit(own, rival, games);
      const link = (game: number): string => `[${recordOf(pair, game)}](../${recordOf(pair, game)})`;
      return {
        opponent: names[pair.players[1 - side]!]!,
        own,
        rival,
        sinkings,
        notes: pair.notes?.[side],
        link,
      };
    })
    .sort((a, b) => rankOf(a.opponent, report) - rankOf(b.opponent, report));
  const rank = rankOf(names[player]!, report);
  const standing = standings[rank - 1]!;
  const { elo, eloError } = standing;
  const paragraphs = [
    `# ${escapeMarkdown(standing.name)}`,
    `${tournamentHeadline(report)}.`,
    `Place ${rank} of ${names.length}, with an Elo of ${signed(elo)} +/- ${Math.round(eloError)}.`,
    ...results(standing, meetings, games),
    ...forfeits(standing, meetings),
    ...shots(standing, meetings, levels),
    ...worstGames(meetings),
  ];
  return paragraphs
    .flatMap((paragraph) => [paragraph, ''])
    .flat()
    .slice(0, -1);
}

/** A line, or the lines of a table or a list. */
type Paragraph = string | string[];

function rankOf(name: string, { standings }: TournamentReport): number {
  return standings.findIndex((standing) => standing.name === name) + 1;
}

function results(standing: Standing, meetings: readonly Meeting[], games: number): Paragraph[] {
  const rows = meetings.map(({ opponent, own, sinkings }) => {
    const forfeited = forfeitCount(own);
    return [opponent, sinkings, own.wins - sinkings, games - own.wins - forfeited, forfeited].map(String);
  });
  const byForfeit = standing.winsByForfeit > 0 ? `, ${standing.winsByForfeit} of them by forfeit` : '';
  const header = ['against', 'won in play', 'won by forfeit', 'lost in play', 'forfeited'];
  return [
    '## Results',
    `It won ${standing.wins} of ${plural(standing.games, 'game')}${byForfeit}.`,
    markdownTable([header, ...rows], ['against']),
  ];
}

function forfeits({ forfeitReasons }: Standing, meetings: readonly Meeting[]): Paragraph[] {
  const cases = forfeitReasons.flatMap((forfeit): Paragraph[] => {
    const { notes, link } = meetings.find(({ opponent }) => opponent === forfeit.opponent)!;
    const stderr = notes?.stderr[forfeit.reason] ?? [];
    return [
      `### ${plural(forfeit.count, 'game')}: ${forfeit.reason}`,
      `For example, ${escapeMarkdown(describeFirstForfeit(forfeit))}. The record is ${link(forfeit.game)}.`,
      `Likely cause: ${escapeMarkdown(likelyCause(forfeit))}.`,
      // Indented, since a line of stderr could close a fence.
      ...(stderr.length > 0
        ? ['Its last lines of stderr:', stderr.map((line) => `    ${printable(line)}`)]
        : []),
    ];
  });
  return ['## Forfeits', ...(cases.length > 0 ? cases : ['None.'])];
}

function shots({ name }: Standing, meetings: readonly Meeting[], levels: Yardstick): Paragraph[] {
  const noted = meetings.filter(({ notes }) => notes);
  const games = sum(noted, ({ sinkings }) => sinkings);
  const mean = games > 0 ? (sum(noted, ({ notes }) => notes!.shots) / games).toFixed(1) : '-';
  const rows = [
    [name, mean, String(games)],
    ...levels.means.map(([level, each]) => [
      `${level}, shooting alone`,
      each.toFixed(1),
      String(levels.games),
    ]),
  ];
  return [
    '## Shots to sink a fleet',
    markdownTable([['player', 'mean shots', 'games'], ...rows], ['player']),
    'Its own figure counts only the games that it won in play, so it looks too good if it lost many. ' +
      'To have it shoot alone as the levels did, give its command to `battleship match`.',
  ];
}

function worstGames(meetings: readonly Meeting[]): Paragraph[] {
  const games = meetings.flatMap(
    (meeting) => meeting.notes?.worst.map((game) => ({ ...game, meeting })) ?? [],
  );
  const items = worstOf(games).map(({ game, shots, left, meeting: { opponent, link } }) => {
    const how = left > 0 ? `lost with ${plural(left, 'ship cell')} not hit` : 'won';
    return `- ${link(game)}: against ${escapeMarkdown(opponent)}, ${how} after ${plural(shots, 'shot')}`;
  });
  if (items.length === 0) return ['## Worst games', 'None is on record. Forfeits do not count here.'];
  return ['## Worst games', items, '`battleship review FILE` goes through one of them shot by shot.'];
}

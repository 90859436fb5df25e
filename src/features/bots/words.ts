// The sentences of the reports on bots.

import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import type { MatchReport, PlayerReport, ShotStatistics, SprtVerdict } from '../../match/results.ts';
import { pairsOf, type Standing, type TournamentReport } from '../../match/tournament.ts';
import { describeRules } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import { wrap } from '../../view/lines.ts';
import { rulesName } from '../../view/names.ts';
import type { StderrReport } from './workers.ts';

function describeSetup(played: string, { rules, seed }: { rules: Rules; seed: number }): string {
  return `${played}, seed ${seed}, ${rulesName(rules)} rules: ${describeRules(rules)}`;
}

export function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? '+' : ''}${Math.round(elo)}`;
}

/**
 * Wraps text that holds a bot's words. Each line is made printable again, because wrapping can move `::`
 * to the start of a line, where CI would take it for a command.
 */
export function wrapSafely(text: string, width: number, indent = ''): string[] {
  return wrap(printable(text), width, indent).map(printable);
}

export function matchHeadline(report: MatchReport): string {
  const { games, game, interrupted } = report;
  if (game && games) return describeSetup(`Game ${game}`, report);
  return describeSetup(`${interrupted ? 'Interrupted after ' : ''}${plural(games, 'game')}`, report);
}

export const SHOTS_CAVEAT =
  'Shots count only in the games that a player won by sinking the fleet. A weaker player wins just its ' +
  'luckiest games, and so can show fewer: compare the two by their wins.';

export function describeLead({ players: [first, second], games, elo, eloError }: MatchReport): string {
  if (!second || games < 2) return '';
  return `Elo of ${first!.name} against ${second.name}: ${signed(elo!)} +/- ${Math.round(eloError!)} (95%)`;
}

export function describeVerdict({ players: [first], sprt }: MatchReport): string {
  if (!sprt) return '';
  const { name } = first!;
  const sentences: Record<SprtVerdict, string> = {
    stronger: `Verdict: stronger; the games fit a lead of ${sprt.lead} Elo for ${name} far better than none.`,
    'not-stronger': `Verdict: not stronger; the games fit no lead for ${name} far better than one of ${sprt.lead} Elo.`,
    undecided: `Verdict: undecided; it takes more games to tell a lead of ${sprt.lead} Elo for ${name} from none.`,
  };
  return sentences[sprt.verdict];
}

export function describeShots({ mean, error, median, least, most, bins }: ShotStatistics): string {
  const margin = error === undefined ? '' : ` +/- ${error.toFixed(2)}`;
  const wins = plural(
    sum(bins, ([, games]) => games),
    'win',
  );
  return `in ${wins}: mean ${mean.toFixed(2)}${margin}, median ${median}, range ${least} to ${most}`;
}

export function describeTime(time: PlayerReport['time']): string {
  return time ? `${milliseconds(time.mean)} a move, slowest ${milliseconds(time.slowest)}` : 'made no move';
}

function milliseconds(value: number): string {
  return `${value >= 100 ? Math.round(value) : value.toPrecision(2)} ms`;
}

export const ELO_LEGEND = 'Elo averages 0, and +/- is its 95% margin.';
export const CROSSTABLE_LEGEND = 'Wins of each row against each column';

export function tournamentHeadline(report: TournamentReport): string {
  const { names, games, finished, interrupted } = report;
  const progress = interrupted
    ? `Interrupted after ${finished.length} of ${plural(pairsOf(report).length, 'pair')}: `
    : '';
  return describeSetup(`${progress}${names.length} players, ${plural(games, 'game')} a pair`, report);
}

export function describeFirstForfeit({
  game,
  opponent,
  message,
}: Standing['forfeitReasons'][number]): string {
  return `in game ${game} against ${opponent} it ${message}`;
}

/** A bot's stderr under its name, and then the forfeit that it led to, if any. */
export function stderrLines({ name, lines, forfeit }: StderrReport, opponent?: string): string[] {
  const named = lines.map((line) => `${name}: ${line}`);
  if (!forfeit) return named;
  const game = opponent === undefined ? `game ${forfeit.game}` : `game ${forfeit.game} against ${opponent}`;
  return [...named, `battleship: ${name} forfeits ${game}: it ${forfeit.message}`];
}

import type { TournamentReport } from '../../../match/tournament.ts';
import { printable } from '../../../notation/text.ts';
import {
  CROSSTABLE_LEGEND,
  crosstableRows,
  ELO_LEGEND,
  firstCase,
  headline,
  type Rows,
  standingsRows,
} from './standings.ts';

/** The other columns hold figures. */
const WORD_COLUMNS = ['player', 'reason', 'example'];

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Markup, and what makes a link, a mention or an emoji of plain text. */
const ACTIVE = /[&<>\\`*_[\]|~$#@!{}]|:(?! )|(?<=www)\./gi;

export function standingsMarkdown(report: TournamentReport): string[] {
  const forfeits = report.standings.flatMap(({ name, forfeitReasons }) =>
    forfeitReasons.map((forfeit) => [name, forfeit.reason, String(forfeit.count), firstCase(forfeit)]),
  );
  const forfeitRows = [['player', 'reason', 'games', 'example'], ...forfeits];
  return [
    ...['## Standings', '', `${headline(report)}.`, '', ...laidOut(standingsRows(report)), '', ELO_LEGEND],
    ...['', '## Crosstable', '', `${CROSSTABLE_LEGEND}.`, '', ...laidOut(crosstableRows(report))],
    ...(forfeits.length > 0 ? ['', '## Forfeits', '', ...laidOut(forfeitRows)] : []),
  ];
}

function laidOut([header, ...body]: Rows): string[] {
  const alignments = header!.map((title) => (WORD_COLUMNS.includes(title) ? ':--' : '--:'));
  return [header!, alignments, ...body.map((row) => row.map(escaped))].map((row) => `| ${row.join(' | ')} |`);
}

function escaped(text: string): string {
  return printable(text).replace(ACTIVE, (character) => ENTITIES[character] ?? `\\${character}`);
}

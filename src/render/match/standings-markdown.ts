import type { TournamentReport } from '../../match/tournament.ts';
import { printable } from '../../notation/text.ts';
import {
  CROSSTABLE_LEGEND,
  crosstableRows,
  ELO_LEGEND,
  forfeitSentences,
  headline,
  type Rows,
  standingsRows,
} from './standings.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Markup, and what makes a link, a mention or an emoji of plain text. */
const ACTIVE = /[&<>\\`*_[\]|~$#@:!{}]|(?<=www)\./gi;

export function standingsMarkdown(report: TournamentReport): string[] {
  const forfeits = report.standings.flatMap((standing, index) =>
    forfeitSentences(standing).map((text) => `- Rank ${index + 1}, ${escaped(`${standing.name}, ${text}`)}`),
  );
  return [
    ...['## Standings', '', `${headline(report)}.`, '', ...laidOut(standingsRows(report)), '', ELO_LEGEND],
    ...['', '## Crosstable', '', `${CROSSTABLE_LEGEND}.`, '', ...laidOut(crosstableRows(report))],
    ...(forfeits.length > 0 ? ['', '## Forfeits', '', ...forfeits] : []),
  ];
}

function laidOut([header, ...body]: Rows): string[] {
  const alignments = header!.map((_, column) => (column === 1 ? ':--' : '--:'));
  return [header!, alignments, ...body.map((row) => row.map(escaped))].map((row) => `| ${row.join(' | ')} |`);
}

function escaped(text: string): string {
  return printable(text).replace(ACTIVE, (character) => ENTITIES[character] ?? `\\${character}`);
}

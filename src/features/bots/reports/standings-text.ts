import { peak } from '../../../engine/numbers.ts';
import { hasNamesake } from '../../../match/names.ts';
import type { Standing, TournamentReport } from '../../../match/tournament.ts';
import { printable } from '../../../notation/text.ts';
import { table, wrap } from '../../../view/lines.ts';
import type { Style } from '../../../view/style.ts';
import { wrapSafely } from './phrases.ts';
import {
  CROSSTABLE_LEGEND,
  crosstableRows,
  ELO_LEGEND,
  firstCase,
  headline,
  type Rows,
  standingsRows,
} from './standings.ts';

export function standingsText(report: TournamentReport, style: Style): string[] {
  const { standings, names } = report;
  const { colors, width } = style;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', colors.bold(title), ...lines] : [];
  const crosstable = inBlocks(labelled(crosstableRows(report)), width).flatMap((block) => [
    '',
    ...laidOut(block, style),
  ]);
  const namesakes = standings.filter(({ name }) => hasNamesake(name, names));
  return [
    ...wrap(headline(report), width),
    '',
    ...laidOut(labelled(standingsRows(report)), style),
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
    wrapSafely(`${name}: ${forfeit.count} ${forfeit.reason}; ${firstCase(forfeit)}`, width, '  '),
  );
}

/** Makes the rank and the name one column, which `table` aligns to the left. */
function labelled(rows: Rows): Rows {
  const digits = rows.at(-1)![0]!.length;
  return rows.map(([rank, name, ...figures]) => [
    printable(`${rank!.padStart(digits)}  ${name}`),
    ...figures,
  ]);
}

function laidOut(rows: Rows, { colors }: Style): string[] {
  return table(rows).map((line, index) => (index === 0 ? colors.dim(line) : line));
}

/** Cuts a table that is too wide into several, each with the labels. */
function inBlocks(rows: Rows, width: number): Rows[] {
  const labelWidth = peak(rows.map(([label]) => label!.length));
  const columnWidth = 2 + peak(rows.flatMap(([, ...figures]) => figures.map(({ length }) => length)));
  const columns = Math.max(5, Math.floor((width - labelWidth) / columnWidth));
  return Array.from({ length: Math.ceil((rows[0]!.length - 1) / columns) }, (_, block) =>
    rows.map(([label, ...figures]) => [label!, ...figures.slice(block * columns, (block + 1) * columns)]),
  );
}

import { peak } from '../../engine/numbers.ts';
import type { TournamentReport } from '../../match/tournament.ts';
import { printable } from '../../notation/text.ts';
import { table, wrap } from '../lines.ts';
import type { Style } from '../style.ts';
import { wrapSafely } from './phrases.ts';
import {
  CROSSTABLE_LEGEND,
  crosstableRows,
  ELO_LEGEND,
  forfeitSentences,
  headline,
  type Rows,
  standingsRows,
} from './standings.ts';

export function standingsText(report: TournamentReport, style: Style): string[] {
  const { colors, width } = style;
  const forfeits = report.standings.flatMap((standing) =>
    standing.forfeits === 0
      ? []
      : [
          printable(standing.name),
          ...forfeitSentences(standing).flatMap((text) =>
            wrapSafely(text, width - 2, '  ').map((line) => `  ${line}`),
          ),
        ],
  );
  return [
    ...wrap(headline(report), width),
    '',
    ...laidOut(labelled(standingsRows(report)), style),
    ELO_LEGEND,
    '',
    colors.bold(CROSSTABLE_LEGEND),
    ...inBlocks(labelled(crosstableRows(report)), width).flatMap((block, index) => [
      ...(index > 0 ? [''] : []),
      ...laidOut(block, style),
    ]),
    ...(forfeits.length > 0 ? ['', colors.bold('Forfeits'), ...forfeits] : []),
  ];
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

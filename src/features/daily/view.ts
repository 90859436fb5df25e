// The page of a daily game that is over: the result and the lines to share, beside the fleet.

import { dailyOf } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Summary } from '../../game/events.ts';
import type { Page, Session } from '../../ui/mode.ts';
import { captioned } from '../../ui/samples.ts';
import { sideBySide } from '../../view/lines.ts';
import { paragraphs, widest } from '../../view/screen/layout.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { dailyTitle, describeVictory } from '../../view/sentences.ts';
import * as words from './words.ts';

const TEXT_COLUMNS = 46;
const GAP = 4;
const LEAST_SEA_COLUMNS = 24;
const MOST_SEA_LINES = 24;

export function resultPage(session: Session, record: GameRecord, { sentences, share }: Summary): Page {
  return ({ width, height, notices }) => {
    const { canPoint, format, colors } = session.style;
    // A plain terminal has printed the grid and the verdict already, and in sentences or JSON the summary too.
    if (!canPoint) return format === 'grid' ? [...paragraphs(sentences, width), '', ...share, ''] : [];

    const hasSea = width >= TEXT_COLUMNS + GAP + LEAST_SEA_COLUMNS;
    const textWidth = hasSea ? TEXT_COLUMNS : width;
    const verdict = describeVictory(record, record.game.winner!);
    const text = [
      colors.bold(dailyTitle(dailyOf(record.occupants)!)),
      '',
      ...paragraphs([...verdict, ...sentences], textWidth),
      '',
      colors.dim(words.TO_SHARE),
      ...share,
      ...(notices.length > 0 ? ['', ...paragraphs(notices, textWidth)] : []),
    ];
    if (!hasSea) return [...text, ''];
    const space = { width: width - TEXT_COLUMNS - GAP, height: Math.min(height - 1, MOST_SEA_LINES) };
    const sea = captioned(session, words.THE_FLEET, seaOf(record, 2), space);
    return [...sideBySide(sea, text, widest(sea) + GAP), ''];
  };
}

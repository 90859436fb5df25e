import type { Move } from '../../../engine/move.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { wrap } from '../../lines.ts';
import { swatch } from '../legend.ts';
import type { ScreenStyle } from '../style.ts';
import { logOf } from './log.ts';

/** A swatch and a space. */
const INDENT = '    ';

/** The log of some moves, each entry behind the mark that it left on the sea. A sinking is in bold. */
export function drawLog(
  record: GameRecord,
  moves: readonly Move[],
  width: number,
  style: ScreenStyle,
  isOld = false,
): string[] {
  const { colors } = style;
  return logOf(record, moves).flatMap(({ text, look }) => {
    const emphasis = isOld ? colors.dim : look === 'sunk' || look === 'ownSunk' ? colors.bold : String;
    const lead = look && !isOld ? `${swatch(look, style)} ` : INDENT;
    return wrap(text, width - INDENT.length).map(
      (line, index) => (index === 0 ? lead : INDENT) + emphasis(line),
    );
  });
}

// The battle screen. Its parts get their lines in the order of their importance, so it fits any window.
import type { Cell } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { rulesName } from '../../names.ts';
import { Budget, lastOf } from '../budget.ts';
import { blankLines, paragraphs, type Space } from '../layout.ts';
import { flowed, type KeyHint, keyEntries, legendEntries, titleBar } from '../legend.ts';
import { framed, type Picture } from '../sea/picture.ts';
import type { Sea } from '../sea/tiles.ts';
import type { Viewport } from '../sea/viewport.ts';
import type { ScreenStyle } from '../style.ts';
import { lastTurns } from './log.ts';
import { drawLog } from './news.ts';
import { Seas, type SideRoom } from './seas.ts';
import { sidesOf } from './sides.ts';

export interface BattleScene {
  /** With only the fleets that may be shown. */
  readonly record: GameRecord;
  /** Whose waters are being fired at, and what is drawn over them. */
  readonly target: Player;
  /** The cell of those waters to keep in view. */
  readonly focus: Cell;
  readonly overlay: Pick<Sea, 'aim' | 'chosen' | 'chances'>;
  /** A few words for the right of the title bar. */
  readonly sign: string;
  /** What stands between the log and the keys: refusals, a hint, a remark. */
  readonly notices: readonly string[];
  /** The most needed first, as a narrow window shows only those. */
  readonly keys: readonly KeyHint[];
  /** The last lines. */
  prompt(width: number): readonly string[];
}

/** The lines that all but the seas take, when nothing is left out. Cells grow only into what is beyond. */
const OTHER_LINES = 14;
/** What the words need of the width, under small seas. */
const TEXT_WIDTH = 76;
/** The sea's lines that come before the keys, and those that come before the fleet panels. */
const SEA_LINES = { least: 5, usual: 11 };
const LOG_LINES = { least: 2, most: 6 };

/** Which parts are shown, and with how many lines. */
interface Room {
  readonly sides: SideRoom;
  readonly log: number;
  readonly keys: boolean;
  readonly legend: boolean;
  readonly title: boolean;
  /** The blank lines between the parts. */
  readonly gaps: number;
}

/** `previous` is the viewport of the last picture, which then scrolls no further than it must. */
export function drawBattle(
  scene: BattleScene,
  space: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Picture {
  const { record, target, focus, overlay } = scene;
  const { rules, moves } = record.game;
  const { colors } = style;
  const latest = lastTurns(record.game);
  const sides = sidesOf(record, latest).map((side) =>
    side.owner === target ? { ...side, sea: { ...side.sea, ...overlay } } : side,
  );
  const roomy = { width: space.width, height: space.height - OTHER_LINES };
  const seas = new Seas(sides, { owner: target, focus, previous }, roomy, style);
  const width = Math.min(space.width, Math.max(seas.width, TEXT_WIDTH));

  const prompt = scene.prompt(width);
  const news = drawLog(record, latest, width, style);
  const notices = paragraphs(scene.notices, width);
  const room = shareOut(space.height - prompt.length, news.length + notices.length, seas);
  const earlier = moves.slice(0, moves.length - latest.length).slice(-2 * LOG_LINES.most);
  // The log's last line is kept free for a notice.
  const history = lastOf(drawLog(record, earlier, width, style, true), room.log - news.length - 1);
  const log = lastOf([...history, ...news, ...notices], room.log);

  const gap = (rank: number): string[] => (room.gaps >= rank ? [''] : []);
  const head = room.title
    ? [titleBar(`BATTLESHIP  ${rulesName(rules)} rules`, scene.sign, width, colors), ...gap(2)]
    : [];
  const foot = [
    ...gap(1),
    ...log,
    ...blankLines(room.log - log.length),
    ...gap(3),
    ...(room.legend ? flowed(legendEntries(rules, style), width).slice(0, 1) : []),
    ...(room.keys ? flowed(keyEntries(scene.keys, colors), width).slice(0, 1) : []),
    ...prompt,
  ];
  return framed(seas.draw(room.sides), { head, foot, textWidth: width, pictureWidth: seas.width }, space);
}

/** The order of importance: what has just happened comes first, and so is the last to go. */
function shareOut(height: number, newsLines: number, seas: Seas): Room {
  const budget = new Budget(height);
  const { seaLines, panelLines } = seas;
  let log = budget.take(Math.max(newsLines, LOG_LINES.least));
  let sea = budget.take(Math.min(seaLines, SEA_LINES.least));
  const heading = budget.takeAll(1);
  const keys = budget.takeAll(1);
  sea += budget.take(Math.min(seaLines, SEA_LINES.usual) - sea);
  let panel = budget.take(1);
  const hasSummary = !seas.areSideBySide && budget.takeAll(1);
  sea += budget.take(seaLines - sea);
  const legend = budget.takeAll(1);
  const isStacked = hasSummary && budget.takeAll(seaLines + 2);
  if (panel > 0 && budget.takeAll((panelLines - 1) * (isStacked ? 2 : 1))) panel = panelLines;
  log += budget.take(LOG_LINES.least + 1 - log);
  const title = budget.takeAll(1);
  const gaps = budget.take(3);
  log += budget.take(LOG_LINES.most - log);
  const other = isStacked ? 'stacked' : hasSummary ? 'summary' : undefined;
  return { sides: { heading, sea, panel, other }, log, keys, legend, title, gaps };
}

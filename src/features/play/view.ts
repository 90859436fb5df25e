// A battle at a prompt: on the full screen, in plain grids, and as sentences or JSON events.

import { shotsOf } from '../../engine/move.ts';
import { areTwoHumans, opponent, type Player } from '../../engine/players.ts';
import { type GameRecord, hasFleet, viewerOf } from '../../engine/record.ts';
import type { GameEvent, HelpEntries } from '../../game/events.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';
import type { Frame, Page, Session, TerminalStyle } from '../../ui/mode.ts';
import { helpPage } from '../../ui/page.ts';
import { renderLegend } from '../../view/grids.ts';
import { fleetTitle } from '../../view/names.ts';
import { renderSide, renderSides } from '../../view/plain-sides.ts';
import { flowed, legendEntries } from '../../view/screen/bars.ts';
import { type BattleScene, drawBattle, type Landing } from '../../view/screen/battle.ts';
import { drawWholeFleet } from '../../view/screen/fleet.ts';
import { lastOf, paragraphs } from '../../view/screen/layout.ts';
import { describeSinkings, lastTurns, logOf } from '../../view/screen/log.ts';
import type { Picture } from '../../view/screen/picture.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { describeFleet, describeVictory } from '../../view/sentences.ts';
import { transcriber } from '../../view/transcript.ts';
import type { Crosshair } from './crosshair.ts';
import * as words from './words.ts';

/** Of the notices that pasted lines pile up, only the latest are shown. */
const MOST_NOTICES = 4;

export interface BattleView {
  readonly record: GameRecord;
  /** The person whose crosshair is shown. */
  readonly shooter: Player;
  readonly crosshair: Crosshair;
  readonly chances?: readonly number[];
  readonly hint?: string;
  readonly landing?: Landing;
  readonly sign: string;
  readonly bar: Pick<BattleScene, 'keys' | 'words'>;
  prompt(width: number): readonly string[];
}

export function drawBattleScreen(view: BattleView, frame: Frame, style: TerminalStyle): Picture {
  const { record, shooter, crosshair, chances, hint, landing, sign, bar, prompt } = view;
  const { game } = record;
  const { cell, chosen, line, picture } = crosshair;
  const typed = game.shotsDue > 1 ? crosshair.cellsInLine.slice(0, -1) : [];
  const explanation = words.explainWord(parseKeyword(line.text), record, style);
  const notices = explanation
    ? [explanation]
    : [...(hint ? [hint] : []), ...lastOf(frame.notices, MOST_NOTICES)];
  const scene: BattleScene = {
    record,
    target: opponent(shooter),
    focus: cell,
    overlay: { aim: game.winner ? undefined : cell, chosen: [...chosen, ...typed], chances },
    sign,
    notices: game.moves.length === 0 && notices.length === 0 ? words.firstAdvice(game.rules, frame) : notices,
    ...bar,
    landing,
    banner:
      areTwoHumans(record.occupants) && !game.winner
        ? { player: shooter, text: words.whoseTurn(record, shooter) }
        : undefined,
    prompt,
  };
  return drawBattle(scene, frame, style, picture?.viewport);
}

/** The grids, the moves from this one on or else the latest turns, and at the bottom the actions or the result. */
export function renderBattle(record: GameRecord, firstUnseen: number, style: TerminalStyle): string[] {
  if (style.format !== 'grid') return [];
  const { game, occupants } = record;
  const moves = game.moves.slice(Math.min(firstUnseen, game.moves.length - lastTurns(game).length));
  const news =
    moves.length > 0
      ? logOf(record, moves).map(({ text }) => text)
      : [renderLegend(game.rules, style, hasFleet(record))];
  const footer = game.winner ? describeVictory(record, game.winner) : [words.describeActions(record)];
  const scene = { record, viewer: viewerOf(occupants, 'shared'), latest: moves.flatMap(shotsOf) };
  return [...renderSides(scene, style), '', ...paragraphs([...news, ...footer], style.width, '  ')];
}

/** What a plain terminal prints of an event at once. With grids, the moves wait for the next prompt. */
export function transcribeAtPrompt(event: GameEvent, style: TerminalStyle): readonly string[] {
  const isCoach = event.kind === 'hint' || event.kind === 'heat';
  if (style.canPoint || (style.format === 'grid' && !isCoach)) return [];
  if (style.format === 'line' && event.kind === 'start') return words.introduceGame(event.record);
  const lines = transcriber(style.format, style)(event);
  const isSpokenMove = style.format === 'line' && event.kind === 'move';
  return isSpokenMove ? [...lines, ...describeSinkings(event.record, event.move)] : lines;
}

export function battleHelpPage(session: Session, record: GameRecord, more: HelpEntries): Page {
  const [{ rules }, withOwn] = [record.game, hasFleet(record)];
  return (frame) => {
    const { style } = session;
    const legend = style.canPoint
      ? flowed(legendEntries(rules, style, { withOwn }), frame.width)
      : paragraphs([renderLegend(rules, style, withOwn)], frame.width, '  ');
    return [...helpPage(session, words.battleHelp(record, style, more))(frame), '', ...legend];
  };
}

export function ownFleetPage(session: Session, record: GameRecord, player: Player): Page {
  return (frame) => {
    const { style } = session;
    const notices = [describeFleet(record, player)];
    if (style.canPoint) {
      return drawWholeFleet(
        { heading: fleetTitle(record.occupants, player), sea: seaOf(record, player), notices },
        frame,
        style,
      );
    }
    const grid =
      style.format === 'line' ? [] : renderSide({ record, viewer: player, latest: [] }, player, style);
    return [...grid, ...paragraphs(notices, frame.width, '  ')];
  };
}

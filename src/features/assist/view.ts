// The one chart of an enemy at a real table: as a transcript, and on the full screen.

import { type Cell, cellName } from '../../engine/grid.ts';
import { shotsOf } from '../../engine/move.ts';
import { plural } from '../../engine/words.ts';
import { printableJson } from '../../notation/text.ts';
import type { Frame } from '../../ui/mode.ts';
import { renderHeat, renderWaters } from '../../view/grids.ts';
import { renderHelp } from '../../view/help.ts';
import { toJson } from '../../view/json-events.ts';
import { rulesName } from '../../view/names.ts';
import { type KeyHint, promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import type { Picture } from '../../view/screen/picture.ts';
import type { Viewport } from '../../view/screen/viewport.ts';
import type { PlayFormat, Style } from '../../view/style.ts';
import type { Assistant, AssistEvent } from './model.ts';
import * as words from './words.ts';

export function transcribeAssist(event: AssistEvent, format: PlayFormat, style: Style): string[] {
  if (format === 'json') return assistJson(event).map(printableJson);
  if (format === 'line') return words.assistSentences(event, style.letteredRows);
  if (event.kind === 'help') return renderHelp(event.words!, style.width);
  if (event.kind === 'call' || event.kind === 'heat') {
    const chart = renderHeat(event.record.game.view(1), event.chances, style);
    return [...chart, ...(event.kind === 'call' ? words.assistSentences(event) : []), ''];
  }
  const isWon = event.kind === 'end' && event.record.game.winner;
  return [
    ...(isWon ? renderWaters({ view: event.record.game.view(1) }, style) : []),
    ...words.assistSentences(event),
  ];
}

function assistJson(event: AssistEvent): object[] {
  if (event.kind === 'undo') return [{ event: 'undo', cell: cellName(event.shot.cell) }];
  if (event.kind === 'help' || event.kind === 'status') {
    return [{ event: event.kind, text: words.assistSentences(event).join('\n') }];
  }
  if (event.kind !== 'call') return toJson(event);
  const [hint] = toJson({ kind: 'hint', player: 1, cell: event.cells[0]!, chance: words.chanceOf(event) });
  return [{ ...hint, volley: event.cells.length > 1 ? event.cells.map(cellName) : undefined }];
}

export interface ChartScene {
  readonly assistant: Assistant;
  /** The cell that is lit. There is none once the fleet has sunk. */
  readonly target?: Cell;
  readonly line: Typing;
  readonly keys: readonly KeyHint[];
}

export function drawChart(scene: ChartScene, frame: Frame, style: Style, previous?: Viewport): Picture {
  const { assistant, target, line, keys } = scene;
  const { record, view, calls } = assistant;
  const { game } = record;
  const latest = game.moves.slice(-1).flatMap(shotsOf);
  const sea = {
    view,
    aim: target,
    chosen: calls.length > 1 ? calls : [],
    latest: latest.map(({ cell }) => cell),
    chances: target && assistant.map.chances,
  };
  const news =
    frame.notices.length > 0
      ? frame.notices
      : latest.map((shot) => style.colors.dim(`${words.describeShot(shot)}.`));
  const fleetScene: FleetScene = {
    heading: `AT A REAL TABLE  ${rulesName(game.rules)} rules`,
    sign: plural(game.score(1).shots, 'shot'),
    sea,
    notices: [...(news.length > 0 ? news : ['']), style.colors.bold(words.advice(assistant, target))],
    noticeLines: 3,
    keys,
    prompt: (width) => promptLine(words.question(game.rules, target, true), line, width, style.colors),
  };
  return drawFleetScene(fleetScene, frame, style, previous);
}

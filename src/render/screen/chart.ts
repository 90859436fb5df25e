// The screen of `assist`: the one chart of an enemy at a real table.

import { type Cell, cellName, sameCell } from '../../engine/grid.ts';
import type { Shot } from '../../engine/move.ts';
import type { GameRecord } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import { rulesName } from '../../view/names.ts';
import { percent } from '../../view/numbers.ts';
import { type KeyHint, promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawFleetScene } from '../../view/screen/fleet.ts';
import type { Space } from '../../view/screen/layout.ts';
import { scalesFor } from '../../view/screen/sea.ts';
import type { Picture, Viewport } from '../../view/screen/viewport.ts';
import type { Style } from '../../view/style.ts';
import { describeProgress, describeShot } from '../transcript/assist.ts';

export interface ChartScene {
  readonly record: GameRecord;
  readonly calls: readonly Cell[];
  /** The cell that the next answer is for, with its chance. Neither is there once the fleet has sunk. */
  readonly target?: Cell;
  readonly chance?: number;
  readonly chances?: readonly number[];
  readonly latest: readonly Shot[];
  readonly notices: readonly string[];
  readonly line: Typing;
}

const ANSWERING: readonly KeyHint[] = [
  ['M', 'miss'],
  ['X', 'hit'],
  ['S', 'sunk'],
  ['Arrows', 'aim'],
  ['undo', 'take back'],
  ['?', 'help'],
  ['Esc', 'leave'],
];

const FINISHED: readonly KeyHint[] = [
  ['Enter', 'leave'],
  ['undo', 'take back'],
];

export function drawChart(scene: ChartScene, space: Space, style: Style, previous?: Viewport): Picture {
  const { record, calls, target, chances, latest, notices, line } = scene;
  const { game } = record;
  const sea = {
    view: game.view(1),
    aim: target,
    chosen: calls.length > 1 ? calls : [],
    latest: latest.map(({ cell }) => cell),
    chances,
  };
  const news =
    notices.length > 0 ? notices : latest.map((shot) => style.colors.dim(`${describeShot(shot)}.`));
  const question = target ? `The answer at ${cellName(target)}` : 'Well played';
  const picture = drawFleetScene(
    {
      heading: `AT A REAL TABLE  ${rulesName(game.rules)} rules`,
      sign: plural(game.score(1).shots, 'shot'),
      sea,
      notices: [...(news.length > 0 ? news : ['']), style.colors.bold(advice(scene))],
      noticeLines: 3,
      keys: target ? ANSWERING : FINISHED,
      prompt: (width) => promptLine(question, line, width, style.colors),
    },
    space,
    style,
    previous,
  );
  const hasRoomForFigures = scalesFor(sea).some(({ width }) => width === picture.viewport.scale.width);
  return hasRoomForFigures ? picture : drawChart({ ...scene, chances: undefined }, space, style, previous);
}

function advice({ record, calls, target, chance = 0 }: ChartScene): string {
  if (!target) return describeProgress(record);
  const odds = `a ${percent(chance)} chance of a hit`;
  const names = calls.map(cellName).join(' ');
  if (!calls.some((cell) => sameCell(cell, target)))
    return `${cellName(target)} has ${odds}. The call is ${names}.`;
  return calls.length > 1 ? `Fire at ${names}.` : `Fire at ${names}: ${odds}.`;
}

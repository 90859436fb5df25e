// A game between two prompts, on a terminal that cannot redraw.

import { DESTROY_SHOTS, type Move, shotsOf } from '../engine/move.ts';
import type { Rules } from '../engine/rules.ts';
import { renderLegend } from '../view/grids.ts';
import { type PanelScene, renderPanels } from '../view/panels.ts';
import { paragraphs } from '../view/screen/layout.ts';
import { logOf } from '../view/screen/log.ts';
import { describeVictory } from '../view/sentences.ts';
import type { Style } from '../view/style.ts';

/** The grids, what just happened, any notices, and at the bottom the actions or the result. */
export function renderGameScreen(
  { moves, ...scene }: Omit<PanelScene, 'latest'> & { readonly moves: readonly Move[] },
  notices: readonly string[],
  style: Style,
): string[] {
  const { record } = scene;
  const { rules, winner } = record.game;
  const news = moves.length > 0 ? logOf(record, moves).map(({ text }) => text) : [renderLegend(rules, style)];
  const footer = winner ? describeVictory(record, winner) : [describeActions(rules)];
  return [
    ...renderPanels({ ...scene, latest: moves.flatMap(shotsOf) }, style),
    '',
    ...paragraphs([...news, ...notices, ...footer], style.width, '  '),
  ];
}

function describeActions({ randomize, destroy, coach }: Rules): string {
  const actions = [
    'Q quit',
    randomize !== false && 'R randomize',
    destroy !== false && `D destroy ${DESTROY_SHOTS} each`,
    coach !== false && 'hint, heat',
    'fleet, help',
  ];
  return actions.filter(Boolean).join(', ');
}

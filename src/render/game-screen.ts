import { DESTROY_SHOTS, type Move, shotsOf } from '../engine/move.ts';
import type { PublicGame } from '../engine/public-game.ts';
import { joined, wrap } from './lines.ts';
import { renderPanels, type Scene } from './panels.ts';
import { describeVictory, summarizeMoves } from './sentences.ts';
import type { Style } from './style.ts';
import { legend } from './waters.ts';

/** Lines of words that stay even where the grids are taller than the screen. */
const LEAST_WORDS = 8;

/** The latest `destroy`, or else the latest turn of each side. */
export function lastTurns({ moves }: PublicGame): readonly Move[] {
  if (moves.at(-1)?.kind === 'destroy') return moves.slice(-1);
  let first = moves.length;
  for (let handovers = 0; first > 0 && moves[first - 1]!.kind !== 'destroy'; first--) {
    if (moves[first - 1]!.player !== moves[first]?.player && ++handovers > 2) break;
  }
  return moves.slice(first);
}

/** The grids, what just happened, any notices, and at the bottom the actions or the result. */
export function renderGameScreen(
  { moves, ...scene }: Omit<Scene, 'latest'> & { readonly moves: readonly Move[] },
  notices: readonly string[],
  style: Style,
  height: number,
): string {
  const { game, occupants } = scene.record;
  const fit = (sentences: readonly string[]): string[] =>
    sentences.flatMap((each) => wrap(each, style.width, '  '));
  const panels = renderPanels({ ...scene, latest: moves.flatMap(shotsOf) }, style);
  const news = fit(game.moves.length > 0 ? summarizeMoves(occupants, moves) : [legend(game.rules, style)]);
  const footer = game.winner
    ? fit(describeVictory(scene.record, game.winner)).map((line) => style.colors.bold(line))
    : renderActions(style);
  const rest = [...fit(notices), ...footer];
  const room = height - panels.length - rest.length;
  // The oldest news makes way, so that the top of the grids stays on the screen.
  const words = ['', ...news].slice(-(room > 0 ? room : LEAST_WORDS));
  return joined([...panels, ...(room === 0 ? [] : words), ...rest]);
}

function renderActions({ colors, width }: Style): string[] {
  const key = (letter: string): string => colors.bold(colors.yellow(letter));
  const actions = `${key('Q')} quit, ${key('R')} randomize, ${key('D')} destroy ${DESTROY_SHOTS} each`;
  const more = colors.dim('hint, heat, fleet, help');
  return width >= 66 ? [`${actions}    ${more}`] : [...wrap(actions, width), more];
}

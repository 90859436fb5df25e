// One player's shooting in many games, as text and as JSON.

import { plural } from '../../engine/words.ts';
import { printable } from '../../notation/text.ts';
import { table, wrap } from '../../view/lines.ts';
import { percent, rounded } from '../../view/numbers.ts';
import type { Style } from '../../view/style.ts';
import type { Accuracy, Shooting } from './shooting.ts';

export function renderShooting(shooting: Shooting, { colors, width }: Style): string[] {
  const { name, games, wins, all, hunting, finishing, impossibleShots, worst } = shooting;
  const row = (label: string, { shots, value }: Accuracy): string[] => [
    label,
    String(shots),
    value === undefined ? '-' : percent(value),
  ];
  const share = all.shots > 0 ? ` (${percent(impossibleShots / all.shots)})` : '';
  const worstRows = worst.map(({ file, accuracy, shots, impossibleShots }) => [
    printable(file),
    percent(accuracy),
    String(shots),
    String(impossibleShots),
  ]);
  return [
    colors.bold(printable(`${name}: ${plural(games, 'game')}, ${wins} won`)),
    '',
    ...table([
      ['', 'shots', 'accuracy'],
      row('hunting', hunting),
      row('finishing a ship', finishing),
      row('in all', all),
    ]),
    ...wrap("Accuracy is a shot's chance of a hit, as a share of the best cell's.", width),
    '',
    `Shots where no ship could be: ${impossibleShots}${share}.`,
    ...(worst.length > 0
      ? ['', ...table([['worst games', 'accuracy', 'shots', 'no ship could be'], ...worstRows])]
      : []),
  ];
}

export function shootingJson(shooting: Shooting): object {
  const { name, games, wins, all, hunting, finishing, impossibleShots, worst } = shooting;
  const figures = ({ shots, value }: Accuracy): object => ({ shots, accuracy: rounded(value) });
  return {
    player: name,
    games,
    wins,
    ...figures(all),
    hunting: figures(hunting),
    finishing: figures(finishing),
    impossibleShots,
    worst: worst.map((game) => ({ ...game, accuracy: rounded(game.accuracy) })),
  };
}

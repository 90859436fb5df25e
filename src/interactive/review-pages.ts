import { runReview } from '../adapters/run-review.ts';
import { PLAYERS } from '../engine/players.ts';
import type { GameRecord } from '../engine/record.ts';
import { renderShots, renderVerdict } from '../render/review.ts';
import { styleOf, type Ui } from './ui.ts';

/** For each player the verdict, then the shots, a screenful at a time. */
export async function showReview(ui: Ui, record: GameRecord): Promise<void> {
  const { terminal } = ui;
  const review = await runReview(record.game);
  const style = styleOf(ui);
  const reviewed = PLAYERS.filter((player) => review[player].shots.length > 0);
  const pages = [
    ...reviewed.map((player) => renderVerdict(record, player, review[player], style, ui.format !== 'line')),
    ...reviewed.flatMap((player) =>
      paged(renderShots(record, player, review[player], style), terminal.height - 4),
    ),
  ];
  const steps = [
    { name: 'Next page', value: true },
    { name: 'Close the review', value: false },
  ];
  for (const [index, page] of pages.entries()) {
    terminal.page(() => page);
    const choices = index + 1 < pages.length ? steps : steps.slice(1);
    if (!(await terminal.choose(`Page ${index + 1} of ${pages.length}`, choices))) return;
  }
}

/** Every page repeats the table's two lines of heading. */
function paged([title, header, ...rows]: readonly string[], height: number): string[][] {
  const pages: string[][] = [];
  while (rows.length > 0) pages.push([title!, header!, ...rows.splice(0, Math.max(5, height - 2))]);
  return pages;
}

import { setImmediate } from 'node:timers/promises';
import { readStatistics } from '../../adapters/saves/read-statistics.ts';
import { plural } from '../../engine/words.ts';
import { drawStatistics } from '../../render/screen/history/statistics.ts';
import { describeStatistics } from '../../render/screen/history/statistics-words.ts';
import { above, type Page, textPage } from '../../render/screen/layout.ts';
import { showPageFromMenu } from '../menu/pick.ts';
import { styleOf, type Ui } from '../ui.ts';

export async function showStatistics(ui: Ui): Promise<string[]> {
  const { terminal, format } = ui;
  let damaged = 0;
  const statistics = await readStatistics({
    onDamaged: () => damaged++,
    async onProgress(games): Promise<void> {
      const page = textPage([`Reading your games: ${games}`]);
      if (terminal.redraws) terminal.show({ view: (space) => above(page, [], space) });
      // Lets Ctrl-C be heard.
      await setImmediate();
    },
  });
  const page: Page =
    format === 'line'
      ? textPage(describeStatistics(statistics))
      : (space) => drawStatistics(statistics, space, styleOf(ui));
  await showPageFromMenu(ui, page);
  return damaged > 0
    ? [`The statistics leave out ${plural(damaged, 'damaged game')}: "battleship stats" says why.`]
    : [];
}

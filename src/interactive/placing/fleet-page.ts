import { shipName } from '../../engine/ship.ts';
import { Chart } from '../../engine/view.ts';
import type { Board } from '../../notation/board/write.ts';
import { renderWaters } from '../../view/grids.ts';
import { drawFleetScene } from '../../view/screen/fleet.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import { isWhole } from '../../view/screen/viewport.ts';
import { styleOf, type Ui } from '../ui.ts';

/** Makes a fleet the page, with some sentences below. The list of its ships serves a screen reader too. */
export function showFleet(ui: Ui, heading: string, { rules, ships }: Board, below: readonly string[]): void {
  const { terminal } = ui;
  const style = styleOf(ui);
  const notices = [...(ships.length > 0 ? [`Placed: ${ships.map(shipName).join(' ')}`] : []), ...below];
  const sea = { view: new Chart(rules), ships, own: true };
  terminal.page((space) => {
    if (terminal.redraws) {
      // In a small window the list makes way, if that lets the whole sea be seen.
      const pictures = [notices, below].map((each) =>
        drawFleetScene({ heading, sea, notices: each }, space, style),
      );
      return (pictures.find(({ viewport }) => isWhole(viewport)) ?? pictures[0]!).lines;
    }
    const grid = ui.format === 'line' ? [] : renderWaters(sea, style);
    return [terminal.colors.bold(heading), ...grid, ...paragraphs(notices, space.width, '  ')];
  });
}

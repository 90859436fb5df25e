import type { Rules } from '../../engine/rules.ts';
import { drawHowToPlay } from '../../features/menu/how-to-play.ts';
import { sampleBattle } from '../../ui/samples.ts';
import { styleOf, type Ui } from '../ui.ts';
import { showPageFromMenu } from './pick.ts';

export function showHowToPlay(ui: Ui, rules: Rules): Promise<void> {
  const canPoint = ui.terminal.redraws;
  const aim = canPoint ? { column: 1, row: 1 } : undefined;
  const sample = ui.format === 'line' ? undefined : { view: sampleBattle().view, aim };
  return showPageFromMenu(ui, (space) => drawHowToPlay({ rules, canPoint, sample }, space, styleOf(ui)));
}

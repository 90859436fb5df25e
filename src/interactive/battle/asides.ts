// What `help`, `status` and `fleet` show, apart from the game.

import { areTwoHumans, type Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { GameEvent } from '../../game/events.ts';
import { CHAT_WORDS } from '../../render/network.ts';
import { asDrawn } from '../../render/screen/lettering.ts';
import { renderLegend } from '../../view/grids.ts';
import { BATTLE_KEYS, promptWords, renderHelp } from '../../view/help.ts';
import { nameOf } from '../../view/names.ts';
import { renderPanel } from '../../view/panels.ts';
import { flowed, legendEntries } from '../../view/screen/bars.ts';
import { drawWholeFleet } from '../../view/screen/fleet.ts';
import { type Page, paragraphs, textPage } from '../../view/screen/layout.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { describeFleet } from '../../view/sentences.ts';
import { toSentences } from '../../view/transcript.ts';
import { CANNOT_CLEAR, passKeyboard } from '../secrecy.ts';
import { showPage } from '../show-page.ts';
import { styleOf, type Ui } from '../ui.ts';

export type Aside = Extract<GameEvent, { kind: 'help' | 'fleet' | 'status' }>;

export function isAside(event: GameEvent): event is Aside {
  return event.kind === 'help' || event.kind === 'fleet' || event.kind === 'status';
}

export async function showAside(ui: Ui, record: GameRecord, aside: Aside): Promise<void> {
  if (aside.kind === 'help') await showPage(ui, helpPage(ui, record));
  else if (aside.kind === 'status') await showPage(ui, textPage(toSentences(aside)));
  else if (areTwoHumans(record.occupants)) await showSecretFleet(ui, aside.record, aside.player);
  else await showPage(ui, fleetPage(ui, aside.record, aside.player));
}

async function showSecretFleet(ui: Ui, record: GameRecord, player: Player): Promise<void> {
  const { terminal } = ui;
  if ((await passKeyboard(ui, `${nameOf(record.occupants, player)}'s fleet`)) !== 'ready') return;
  try {
    await showPage(ui, fleetPage(ui, record, player), 'hide it');
    if (!terminal.canClear) terminal.say(CANNOT_CLEAR);
    else if (!terminal.redraws) await terminal.pause('Press Enter to hide it.');
  } finally {
    terminal.wipe();
  }
}

function helpPage(ui: Ui, { game: { rules }, occupants }: GameRecord): Page {
  const style = styleOf(ui);
  const { redraws, colors } = ui.terminal;
  const chat = Object.values(occupants).some(({ kind }) => kind === 'remote') ? CHAT_WORDS : [];
  const entries = [...(redraws ? BATTLE_KEYS : []), ...chat, ...promptWords(rules)].map(
    ([word, meaning]) => [word, asDrawn(meaning, style)] as const,
  );
  return ({ width }) => [
    ...renderHelp(entries, width, colors.bold),
    '',
    ...(redraws
      ? flowed(legendEntries(rules, style), width)
      : paragraphs([renderLegend(rules, style)], width, '  ')),
  ];
}

function fleetPage(ui: Ui, record: GameRecord, player: Player): Page {
  const style = styleOf(ui);
  const words = [describeFleet(record, player)];
  if (ui.terminal.redraws) {
    const scene = {
      heading: `${nameOf(record.occupants, player)}'s fleet`,
      sea: seaOf(record, player),
      notices: words,
    };
    return (space) => drawWholeFleet(scene, space, style);
  }
  const grid = ui.format === 'line' ? [] : renderPanel({ record, viewer: player, latest: [] }, player, style);
  return ({ width }) => [...grid, ...paragraphs(words, width, '  ')];
}

import { showHistory } from '../../features/history/game-list.ts';
import { showStatistics } from '../../features/history/statistics.ts';
import { newAssistFromMenu } from '../../interactive/assist/assist.ts';
import type { Extra } from '../../interactive/menu/entries.ts';
import { showHowToPlay } from '../../interactive/menu/how-to-play.ts';
import { changeSettings } from '../../interactive/menu/settings-menu.ts';

/** The menu's second column. Seven entries fit at 80x24. */
export const EXTRAS: readonly Extra[] = [
  { name: 'How to play', description: 'The rules and the keys, on one screen', open: showHowToPlay },
  {
    name: 'History',
    description: 'Past games: resume, view or delete',
    needsSavedGames: true,
    open: showHistory,
  },
  {
    name: 'Statistics',
    alias: 'stats',
    description: 'Your record, best games and habits',
    needsSavedGames: true,
    open: showStatistics,
  },
  {
    name: 'Host or join',
    alias: 'join',
    description: 'Play a friend on another computer',
    open: async (ui, rules) => (await import('../../interactive/network/menu.ts')).hostOrJoin(ui, rules),
  },
  {
    name: 'At a real table',
    alias: 'assist',
    description: 'Calls your shots in a game on paper, or with the boxed set',
    open: newAssistFromMenu,
  },
  { name: 'Settings', description: 'Your name, marks, lettered rows, mouse, pace', open: changeSettings },
];

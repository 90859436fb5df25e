import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'stats', heading: 'Replays', load: () => import('./command.ts') }],
  menuEntries: [
    {
      group: 'learn',
      name: 'History',
      description: 'Past games: resume, view or delete',
      needsSavedGames: true,
      open: async (ui, menu) => (await import('./game-list.ts')).showHistory(ui, menu),
    },
    {
      group: 'learn',
      name: 'Statistics',
      alias: 'stats',
      description: 'Your record, best games and habits',
      needsSavedGames: true,
      open: async (ui, { features }) => (await import('./statistics.ts')).showStatistics(ui, features),
    },
  ],
} satisfies Feature;

import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'play', heading: 'Play', load: () => import('./command.ts') }],
  resumes: {
    gamesOf: ['play'],
    open: async (ui, game, menu) => (await import('./local-games.ts')).resumeLocally(ui, game, menu),
  },
} satisfies Feature;

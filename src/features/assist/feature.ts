import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'assist', heading: 'Play', load: () => import('./command.ts') }],
  menuEntries: [
    {
      group: 'together',
      name: 'Tabletop advice',
      alias: 'assist',
      description: 'Advises your shots at a real table: on paper, or with the boxed set',
      open: async (ui, menu) => (await import('./command.ts')).assistFromMenu(ui, menu),
    },
  ],
  resumes: {
    gamesOf: ['assist'],
    open: async (ui, game) => (await import('./command.ts')).resumeAssisting(ui, game),
  },
} satisfies Feature;

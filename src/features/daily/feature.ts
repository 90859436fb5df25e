import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'daily', heading: 'Play', load: () => import('./command.ts') }],
  menuEntries: [
    {
      group: 'alone',
      name: 'Daily game',
      description: "Sink today's fleet, the same for everyone, and keep up a streak",
      open: async (ui) => (await import('./prompt.ts')).playFromMenu(ui),
    },
  ],
  resumes: {
    gamesOf: ['daily'],
    open: async (ui, game) => (await import('./prompt.ts')).resumeFromMenu(ui, game),
  },
  tally: async () => (await import('./attempts.ts')).tally(),
} satisfies Feature;

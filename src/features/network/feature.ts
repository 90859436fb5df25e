import type { Feature } from '../../command/feature.ts';

export default {
  commands: [
    {
      name: 'host',
      heading: 'Play',
      load: async () => ({ register: (await import('./command.ts')).registerHost }),
    },
    {
      name: 'join',
      heading: 'Play',
      load: async () => ({ register: (await import('./command.ts')).registerJoin }),
    },
  ],
  menuEntries: [
    {
      group: 'together',
      name: 'Host or join',
      alias: 'join',
      description: 'Play a friend on another computer',
      open: async (ui, menu) => (await import('./menu.ts')).hostOrJoin(ui, menu),
    },
  ],
  resumes: {
    gamesOf: ['host', 'join'],
    open: async (ui, game) => (await import('./menu.ts')).resumeOnNetwork(ui, game),
  },
} satisfies Feature;

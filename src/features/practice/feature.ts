import type { Feature } from '../../command/feature.ts';

export default {
  menuEntries: [
    {
      group: 'learn',
      name: 'Practice',
      description: 'Try your costliest mistakes again',
      open: async (ui) => (await import('./practice.ts')).practise(ui),
    },
  ],
} satisfies Feature;

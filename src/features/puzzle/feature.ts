import type { Feature } from '../../command/feature.ts';
import { isPuzzle } from './notation/signs.ts';

export default {
  commands: [{ name: 'puzzle', heading: 'Play', load: () => import('./command.ts') }],
  menuEntries: [
    {
      group: 'alone',
      name: 'Puzzle',
      description: 'Find a fleet from the totals of its rows and columns, with a coach',
      open: async (ui) => (await import('./prompt.ts')).playFromMenu(ui),
    },
  ],
  pastime: {
    owns: isPuzzle,
    advice: 'this is a puzzle: check it with "battleship puzzle solve"',
    saves: () => import('./history.ts'),
  },
  tally: async (onDamaged) => (await import('./history.ts')).tally(onDamaged),
} satisfies Feature;

import type { Feature } from '../../command/feature.ts';

export default {
  commands: [
    { name: 'random', heading: 'Boards', load: () => import('./random-command.ts') },
    { name: 'validate', heading: 'Boards', load: () => import('./validate-command.ts') },
    { name: 'convert', heading: 'Boards', load: () => import('./convert-command.ts') },
  ],
} satisfies Feature;

import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'place', heading: 'Boards', load: () => import('./command.ts') }],
} satisfies Feature;

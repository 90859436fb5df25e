import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'play', heading: 'Play', load: () => import('./command.ts') }],
} satisfies Feature;

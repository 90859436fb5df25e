import type { Feature } from '../../command/feature.ts';

export default {
  commands: [
    { name: 'host', heading: 'Play', load: () => import('./../../commands/play/host.ts') },
    { name: 'join', heading: 'Play', load: () => import('./../../commands/play/join.ts') },
  ],
} satisfies Feature;

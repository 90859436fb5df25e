import type { Feature } from '../../command/feature.ts';

export default {
  commands: [
    { name: 'replay', heading: 'Replays', load: () => import('./replay-command.ts') },
    { name: 'review', heading: 'Replays', load: () => import('./review-command.ts') },
  ],
} satisfies Feature;

import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'stats', heading: 'Replays', load: () => import('./command.ts') }],
} satisfies Feature;

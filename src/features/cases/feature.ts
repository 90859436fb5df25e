import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'cases', heading: 'Replays', load: () => import('./command.ts') }],
} satisfies Feature;

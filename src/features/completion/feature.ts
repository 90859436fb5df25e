import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'completion', heading: 'Other', load: () => import('./command.ts') }],
} satisfies Feature;

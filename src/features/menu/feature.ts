import type { Feature } from '../../command/feature.ts';

export default {
  withoutCommand: () => import('./command.ts'),
} satisfies Feature;

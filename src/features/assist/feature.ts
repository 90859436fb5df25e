import type { Feature } from '../../command/feature.ts';

export default {
  commands: [{ name: 'assist', heading: 'Play', load: () => import('./../../commands/play/assist.ts') }],
} satisfies Feature;

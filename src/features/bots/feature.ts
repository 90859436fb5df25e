import type { Feature } from '../../command/feature.ts';

export default {
  commands: [
    { name: 'match', heading: 'Bots', load: () => import('./match-command.ts') },
    { name: 'tournament', heading: 'Bots', load: () => import('./tournament-command.ts') },
    { name: 'check-bot', heading: 'Bots', load: () => import('./check-command.ts') },
    { name: 'bot', heading: 'Bots', load: () => import('./bot-command.ts') },
  ],
} satisfies Feature;

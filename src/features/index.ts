import type { Feature } from '../command/feature.ts';

/** Every feature. The help and the menu list their commands and entries in this order. */
export async function loadFeatures(): Promise<Feature[]> {
  const modules = await Promise.all([
    import('./play/feature.ts'),
    import('./daily/feature.ts'),
    import('./puzzle/feature.ts'),
    import('./replays/feature.ts'),
    import('./history/feature.ts'),
    import('./practice/feature.ts'),
    import('./network/feature.ts'),
    import('./assist/feature.ts'),
    import('./placing/feature.ts'),
    import('./boards/feature.ts'),
    import('./bots/feature.ts'),
    import('./cases/feature.ts'),
    import('./completion/feature.ts'),
    import('./menu/feature.ts'),
  ]);
  return modules.map((module) => module.default);
}

// What a feature tells the program about itself. Every part is loaded only when it is used, to keep start-up short.
import type { Command } from 'commander';
import type { Rules } from '../engine/rules.ts';
import type { GameCommand, Seating } from '../game/seating.ts';
import type { ResumedGame } from '../store/saved-games.ts';
import type { MenuEntry } from '../ui/menu-view.ts';
import type { Ui } from '../ui/mode.ts';

/** The headings of the commands in the help, in their order. */
export const HEADINGS = ['Play', 'Boards', 'Replays', 'Bots', 'Other'] as const;

export interface CommandModule {
  register(program: Command, features: readonly Feature[]): void;
}

export interface Feature {
  readonly commands?: readonly {
    readonly name: string;
    readonly heading: (typeof HEADINGS)[number];
    load(): Promise<CommandModule>;
  }[];
  /** What `battleship` does when no command is named. */
  withoutCommand?(): Promise<CommandModule>;

  readonly menuEntries?: readonly MenuAction[];
  /** The saved games that it continues from the menu. */
  readonly resumes?: {
    readonly gamesOf: readonly GameCommand[];
    open(ui: Ui, game: ResumedGame, menu: MenuContext): Promise<void>;
  };
}

/** What an entry of the menu is for: playing by oneself, playing with others, or getting better. */
export type MenuGroup = 'alone' | 'together' | 'learn';

export interface MenuAction extends MenuEntry {
  readonly group: MenuGroup;
  readonly needsSavedGames?: boolean;
  /** If this throws a `ProblemError`, the menu shows it. */
  open(ui: Ui, menu: MenuContext): Promise<void>;
}

/** What the menu hands to its entries. */
export interface MenuContext {
  readonly rules: Rules;
  readonly seating: Seating;
  readonly features: readonly Feature[];
}

// What a feature tells the program about itself. Every part is loaded only when it is used, to keep start-up short.
import type { Command } from 'commander';
import type { Rules } from '../engine/rules.ts';
import type { Tally } from '../game/events.ts';
import type { GameCommand, Seating } from '../game/seating.ts';
import type { GameFile } from '../store/cache.ts';
import type { GameState, OnDamaged } from '../store/games-folder.ts';
import type { ResumedGame } from '../store/saved-games.ts';
import type { MenuEntry } from '../ui/menu-view.ts';
import type { Ui } from '../ui/mode.ts';
import type { Space } from '../view/screen/layout.ts';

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
  /** A game that is no battle, and so has files of another kind. */
  readonly pastime?: {
    /** Whether a text is one of those. A search for boards or games passes over it. */
    owns(text: string): boolean;
    /** For someone who names such a file as a board or a game. */
    readonly advice: string;
    saves(): Promise<PastimeSaves>;
  };
  /** What it adds to the statistics. Nothing if none of its games is finished. */
  tally?(onDamaged: OnDamaged): Promise<Tally | undefined>;
}

/** What a pastime keeps in the games folder, for Resume and History. */
export interface PastimeSaves {
  /** Latest first. */
  list(state: GameState, onDamaged?: OnDamaged): Iterable<SavedPastime>;
}

export interface SavedPastime extends GameFile {
  readonly isFinished: boolean;
  /** A few words each: how far it has got, and what it is. */
  readonly state: string;
  readonly title: string;
  picture(ui: Ui, space: Space): readonly string[];
  /** Resumes it, or shows how it ended. */
  open(ui: Ui): Promise<void>;
}

export function pastimeSavesOf(features: readonly Feature[]): Promise<PastimeSaves[]> {
  return Promise.all(features.flatMap(({ pastime }) => (pastime ? [pastime.saves()] : [])));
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

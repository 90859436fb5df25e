import picocolors from 'picocolors';
import { DEFAULT_PREFERENCES, type MarkTheme } from '../notation/settings.ts';
import { recall } from '../store/remembered.ts';
import { isDumb, stderr, stdout } from '../system/output.ts';
import type { Session, Ui } from '../ui/mode.ts';
import type { PlayFormat } from '../view/style.ts';
import { Canvas } from './canvas.ts';
import { FullScreen } from './full-screen.ts';
import { Keyboard } from './keyboard.ts';
import { PlainTerminal } from './plain-terminal.ts';
import { RawMode } from './raw-mode.ts';

/** What the command line says about a terminal. */
export interface TerminalOptions extends Pick<Session, 'random' | 'reading'> {
  readonly format: PlayFormat;
  readonly color?: boolean;
  /** They beat the marks that are remembered. */
  readonly marks?: MarkTheme;
}

/** Opens the terminal with the driver that suits it, and leaves it as it was found. */
export async function openTerminal<T>(options: TerminalOptions, use: (ui: Ui) => Promise<T>): Promise<T> {
  const { format, color, marks, random, reading } = options;
  // Prompts stay out of results that are redirected, or meant for a program.
  const output = stdout.isTerminal && format !== 'json' ? stdout : stderr;
  const canClear = output.isTerminal && !isDumb();
  // Sentences and JSON events flow down the terminal, and a screen would hide them.
  const isFullScreen = canClear && format === 'grid';
  // Reverse video is no colour, so it stays when colour is off.
  const colors = {
    ...output.colors(color),
    ...(isFullScreen && { inverse: picocolors.createColors(true).inverse }),
  };
  const { memory, warnings } = recall();
  const { rules, opponent, ...remembered } = memory;
  const preferences = { ...DEFAULT_PREFERENCES, ...remembered, ...(marks && { marks }) };

  const canvas = new Canvas(output);
  const rawMode = new RawMode(output, canvas);
  const keyboard = new Keyboard(rawMode.suspend);
  const canDrawUnicode = isFullScreen && takesUtf8();
  const devices = {
    output,
    keyboard,
    colors,
    format,
    canClear,
    canDrawUnicode,
    preferences,
    random,
    reading,
  };
  const terminal = isFullScreen ? new FullScreen(devices, canvas) : new PlainTerminal(devices);
  terminal.notify(...warnings);
  try {
    return await use(terminal);
  } finally {
    terminal.close();
    keyboard.close();
    rawMode.end();
  }
}

/** The first locale variable that is set decides. Windows has none, and Node writes Unicode to its console. */
function takesUtf8(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

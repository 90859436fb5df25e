// The pieces that a sea is drawn from, in each theme. Every character here takes one column.

import type { Theme } from '../../notation/settings.ts';
import type { Tint } from './palette.ts';

/** One line of a hull, of any length: its two ends, and the character that is repeated between them. */
export interface Strip {
  readonly left: string;
  readonly fill: string;
  readonly right: string;
  /** How much of it has the ship's colour behind it. The rest has the water's. */
  readonly solid: 'all' | 'fill' | 'none';
}

/** What stands on a cell of a deck. The upper line is only for the tallest cells. */
export type Fitting = readonly [upper: string, lower: string];

/** A ship that lies across the screen is seen from the side. */
export interface SideView {
  /** The whole ship, in cells of one line. */
  readonly flat: Strip;
  /** What runs along the deck, between the fittings. */
  readonly rail: string;
  readonly hull: Strip;
  readonly keel: Strip;
  readonly fittings: Record<'foreGun' | 'bridge' | 'funnel' | 'aftGun', Fitting>;
  /** Where a wreck has broken in two. */
  readonly crack?: string;
}

/** A ship that lies down the screen is seen from above. */
export interface TopView {
  readonly tip: Strip;
  readonly bow: Strip;
  readonly side: Strip;
  /** The line on which one cell of the hull meets the next. */
  readonly seam: Strip;
  /** The seam at which a wreck has broken in two. */
  readonly crack?: Strip;
  readonly stern: Strip;
}

export interface ShipPieces {
  readonly across: SideView;
  readonly down: TopView;
}

/** Pictures of three lines that follow each other, centred on a cell's mark. Blanks let the sea show through. */
export type Animation = readonly (readonly [string, string, string])[];

export interface Pieces {
  /** What is drawn in place of a mark. A mark that is not here stays as it is. */
  readonly marks: Readonly<Record<string, string>>;
  /** The same for the tints of ships. Blocks must match the hull that they round off, where lines must stand out. */
  readonly tints: Partial<Record<Tint, Tint>>;
  /** The lines between cells, which run along each cell's left and bottom. */
  readonly rules: Record<'left' | 'bottom', string>;
  readonly afloat: ShipPieces;
  readonly wrecked: ShipPieces;
  /** The lines above and below the mark of a hit, in a tall cell. */
  readonly blast: readonly [string, string];
  /** From the lowest chance to the highest, where there is no colour. The highest is in reverse video. */
  readonly shades: string;
  readonly splash: Animation;
  readonly burst: Animation;
  readonly flames: string;
  readonly waves: string;
  /** A cell of a ship in the fleet panel: one whose place is known, and one that is still hidden. */
  readonly panel: Record<'sound' | 'hidden', string>;
}

const solid = (left: string, fill: string, right: string): Strip => ({ left, fill, right, solid: 'all' });
const filled = (left: string, fill: string, right: string): Strip => ({ left, fill, right, solid: 'fill' });
const open = (left: string, fill: string, right: string): Strip => ({ left, fill, right, solid: 'none' });

const ASCII: Pieces = {
  marks: {},
  tints: {},
  rules: { left: '|', bottom: '_' },
  afloat: {
    across: {
      flat: filled('<', '=', '>'),
      rail: '_',
      hull: filled('\\', ' ', '/'),
      keel: filled(' \\', '_', '/ '),
      fittings: {
        foreGun: ['     ', '-=n__'],
        bridge: ['  |> ', '_/T\\_'],
        funnel: ['   ()', '_|H|_'],
        aftGun: ['     ', '__n=-'],
      },
    },
    down: {
      tip: open(' /', '^', '\\ '),
      bow: filled('/', ' ', '\\'),
      side: solid('|', ' ', '|'),
      seam: solid('|', '=', '|'),
      stern: solid('\\', '_', '/'),
    },
  },
  wrecked: {
    across: {
      flat: filled('<', ' ', '>'),
      rail: ' ',
      hull: filled('\\', '_', '/'),
      keel: open(' ', '~', ' '),
      fittings: {
        foreGun: ['     ', '|\\_  '],
        bridge: ['   / ', ' _/, '],
        funnel: ['     ', '.\\\\_ '],
        aftGun: ['     ', '  _/|'],
      },
      crack: '/',
    },
    down: {
      tip: open(' /', '\\', ', '),
      bow: filled('/', ' ', '\\'),
      side: solid(':', ' ', ':'),
      seam: solid(':', '.', ':'),
      crack: open('\\', '~', '\\'),
      stern: solid('\\', '_', '/'),
    },
  },
  blast: ['\\|/', '/|\\'],
  shades: '.:*%@',
  splash: [
    ['         ', '    o    ', '         '],
    ['    :    ', '   .!.   ', '         '],
    ["  ' : '  ", '   (O)   ', '         '],
    [' .     . ', '  ( o )  ', "   ' '   "],
    ['         ', '( ~ o ~ )', '         '],
  ],
  burst: [
    ['         ', '    *    ', '         '],
    ['    |    ', '   =*=   ', '    |    '],
    ['   \\|/   ', '  =*@*=  ', '   /|\\   '],
    ['  \\*|*/  ', '==*@@@*==', '  /*|*\\  '],
    [" '  *  ' ", '*  * *  *', ' .  *  . '],
  ],
  flames: '^)^(',
  waves: '~',
  panel: { sound: 'S', hidden: '=' },
};

const UNICODE: Pieces = {
  marks: { '.': '·', o: '○', x: '╳', S: '•', '~': '≈' },
  tints: { hull: 'solidHull', hitOutline: 'blockHitOutline' },
  rules: { left: '▏', bottom: '_' },
  afloat: {
    across: {
      flat: filled('◄', ' ', '►'),
      rail: ' ',
      hull: filled('▜', ' ', '▛'),
      keel: open(' ▝', '▀', '▘ '),
      fittings: {
        foreGun: ['     ', ' ━▅▖ '],
        bridge: ['  ┼  ', '▄▆█▆▄'],
        funnel: ['   ░ ', '▂▆▂▆▂'],
        aftGun: ['     ', '▗▅━  '],
      },
    },
    down: {
      tip: open(' ▗', '█', '▖ '),
      bow: filled('▗', ' ', '▖'),
      side: filled('▐', ' ', '▌'),
      seam: filled('▐', '═', '▌'),
      stern: filled('▝', ' ', '▘'),
    },
  },
  wrecked: {
    across: {
      flat: open('◄', '▒', '►'),
      rail: ' ',
      hull: open('▜', '▒', '▛'),
      keel: open(' ', '≈', ' '),
      fittings: {
        foreGun: ['     ', '▙▃▁  '],
        bridge: ['   ╱ ', ' ▂▞▃ '],
        funnel: ['     ', ' ▚▂ ▁'],
        aftGun: ['     ', '  ▁▃▖'],
      },
      crack: '▞',
    },
    down: {
      tip: open(' ▗', '▙', '  '),
      bow: open('▗', '▒', '▖'),
      side: open('▐', '▒', '▌'),
      seam: open('▐', '░', '▌'),
      crack: open('▝', '≈', '▖'),
      stern: open('▝', '▒', '▘'),
    },
  },
  blast: ['╲│╱', '╱│╲'],
  shades: '·░▒▓ ',
  splash: [
    ['         ', '    •    ', '         '],
    ['    ╷    ', '   ·┃·   ', '         '],
    ['  · │ ·  ', '   (○)   ', '         '],
    ['  ╭───╮  ', '  │ ○ │  ', '  ╰───╯  '],
    ['         ', '( ≈ ○ ≈ )', '         '],
  ],
  burst: [
    ['         ', '    ╋    ', '         '],
    ['    ┃    ', '   ━╋━   ', '    ┃    '],
    ['   ╲┃╱   ', '  ━▓█▓━  ', '   ╱┃╲   '],
    ['  ╲▒▓▒╱  ', '━━▒▓█▓▒━━', '  ╱▒▓▒╲  '],
    [' ░  ▒  ░ ', '░  ▒ ▒  ░', ' ░  ▒  ░ '],
  ],
  flames: '▟▖▙▗',
  waves: '≈',
  panel: { sound: '■', hidden: '□' },
};

export const PIECES: Record<Theme, Pieces> = { ascii: ASCII, unicode: UNICODE };

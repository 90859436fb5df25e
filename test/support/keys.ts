// What a terminal sends for these keys.
export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const ESCAPE = '\x1b';
export const BACKSPACE = '\x7f';
export const DELETE = '\x1b[3~';
export const HOME = '\x1b[H';
export const END = '\x1b[F';
export const CTRL_D = '\x04';
export const CTRL_N = '\x0e';
export const CTRL_P = '\x10';

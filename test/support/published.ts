/** The exact chance that a cell holds a ship under the classic rules, from the README of the Mayflower engine. */
const TOP_LEFT_QUARTER = [
  [0.08, 0.1149, 0.1435, 0.1587, 0.1667],
  [0.1149, 0.1426, 0.1655, 0.1777, 0.1842],
  [0.1435, 0.1655, 0.1841, 0.1941, 0.1994],
  [0.1587, 0.1777, 0.1941, 0.2034, 0.2084],
  [0.1667, 0.1842, 0.1994, 0.2084, 0.2136],
];

const mirrored = (position) => Math.min(position, 9 - position);

/** `index` counts the cells row by row. */
export const publishedChance = (index) =>
  TOP_LEFT_QUARTER[mirrored(Math.floor(index / 10))][mirrored(index % 10)];

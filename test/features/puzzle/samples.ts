/** Its one solution is A1-C1, A3-A4 and D3. */
export const SMALL = `puzzle 1
fleet 3,2,1
< . . .  3
. . . .  0
. . ~ .  2
. . . .  1
3 1 1 1
`;
export const SOLVING_LINES = 'A1-C1 ship\nA3-A4 ship\nD3 ship\n';

/** The two ships can lie on either diagonal. */
export const AMBIGUOUS = 'puzzle 1\nfleet 1,1\n. . .  1\n. . .  0\n. . .  1\n1 0 1\n';

import type picocolors from 'picocolors';

/** Functions that colour text, or leave it alone where colour is off. */
export type Colors = ReturnType<typeof picocolors.createColors>;

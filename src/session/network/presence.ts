/** The other side has not come yet, is here, was cut off, or has said goodbye. */
export type Presence = 'awaited' | 'connected' | 'lost' | 'left';

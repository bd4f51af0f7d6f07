/** Seconds from the cards turning over. The server holds the next clock for 2.5. */
export const BEATS = { strike: 0.9, impact: 1.24, tableau: 1.58, end: 2.4 } as const;

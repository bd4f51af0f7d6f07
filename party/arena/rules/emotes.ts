/** All that one player can say to another. None of them is an insult. */
export const EMOTES = ['good-luck', 'nice-one', 'wow', 'close', 'thinking', 'good-game'] as const;
export type Emote = (typeof EMOTES)[number];

/** A seat may send this many at once, and regains one every so often. */
export const EMOTE_BURST = 3;
export const EMOTE_EVERY_MS = 5_000;

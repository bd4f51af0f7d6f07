/** How many rooms share the batches of one partner. */
const COLLECTORS = 32;

/** The room that holds a partner's totals. Only collectors write to it. */
export const totalsRoom = (partner: string): string => `${partner}.totals`;

/** `hex` is any random text of hexadecimal digits, such as a player's id. */
export const collectorRoom = (partner: string, hex: string): string =>
  `${partner}.collector-${parseInt(hex.slice(0, 4), 16) % COLLECTORS}`;

import { DEFAULT_SETTINGS } from '../settings.ts';
import { legalSwaps } from '../swap.ts';
import { bestOf, type Bot } from './bot.ts';
import { swapWorth } from './worth.ts';

/** Takes the swap that is worth most right now, with no thought for cascades or the next move. */
export const greedyBot: Bot = (view, chance, { points } = DEFAULT_SETTINGS) =>
  bestOf(
    legalSwaps(view.board).map((swap) => ({ swap, worth: swapWorth(view, swap, points) })),
    chance,
  );

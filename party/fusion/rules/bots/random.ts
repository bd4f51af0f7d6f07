import { legalSwaps } from '../swap.ts';
import { anyOf, type Bot } from './bot.ts';

/** Takes any legal swap: the floor that skill is measured from. */
export const randomBot: Bot = ({ board }, chance) => anyOf(legalSwaps(board), chance);

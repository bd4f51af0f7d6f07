import type { TimedTier } from '../../schemas/chest.ts';
import type { Goods } from '../goods.ts';

export interface TimedChest {
  tier: TimedTier;
  contents: Goods;
  /** On the server's clock. No timer runs before the player's first entry. */
  readyAt: number | null;
}

export const isReady = ({ readyAt }: Pick<TimedChest, 'readyAt'>, now: number): boolean =>
  readyAt !== null && readyAt <= now;

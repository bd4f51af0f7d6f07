import { digest } from '../../platform/rules/digest.ts';
import type { KickCard } from './cards.ts';

/** There are only four kicks to try, so the salt is all that hides the card. */
export const SALT_BYTES = 16;

/** Binds the server to a face-down kick. Anyone can recompute it from the reveal. */
export const commitmentTo = (turn: number, kick: KickCard, salt: string): string =>
  digest(`${turn}:${kick}:${salt}`);

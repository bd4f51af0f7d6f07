import type { Stage } from '../stage.ts';
import { FOOTHILLS } from './foothills.ts';
import { ICE_PALACE } from './ice-palace.ts';
import { ISLANDS } from './islands.ts';
import { SNOWFIELDS } from './snowfields.ts';
import { SUMMIT } from './summit.ts';
import { TEMPEST } from './tempest.ts';

/**
 * A newcomer's first stages give two stars for any win, since meeting the goal scores at least the
 * first number, and three for a decent one. These replace the measured scores, whatever is tuned.
 */
const WELCOME_STARS: Partial<Record<number, Stage['starScores']>> = {
  1: [4000, 10000],
  2: [800, 6000],
  3: [1600, 8000],
};

/**
 * The campaign, in chapters of ten that each end with a boss. Layouts and goals are designed;
 * `moves` and `starScores` are measured, by `npm run tune`.
 */
export const STAGES: readonly Stage[] = [
  ...FOOTHILLS,
  ...SUMMIT,
  ...SNOWFIELDS,
  ...ICE_PALACE,
  ...ISLANDS,
  ...TEMPEST,
].map((stage) => ({ ...stage, starScores: WELCOME_STARS[stage.id] ?? stage.starScores }));

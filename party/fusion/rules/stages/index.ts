import type { Stage } from '../stage.ts';
import { FOOTHILLS } from './foothills.ts';
import { ICE_PALACE } from './ice-palace.ts';
import { ISLANDS } from './islands.ts';
import { SNOWFIELDS } from './snowfields.ts';
import { SUMMIT } from './summit.ts';
import { TEMPEST } from './tempest.ts';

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
];

import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Stage } from './stage.ts';
import { STAGES } from './stages.ts';

/** All that a partner can change. */
export interface FusionConfig extends Settings {
  /** In order, numbered from 1. */
  readonly stages: readonly Stage[];
}

export const DEFAULT_CONFIG: FusionConfig = { ...DEFAULT_SETTINGS, stages: STAGES };

import { DEFAULT_CAMPAIGN, type CampaignConfig } from './campaign/config.ts';
import { DEFAULT_ENERGY, type EnergyConfig } from './energy/energy.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Stage } from './stage.ts';
import { STAGES } from './stages/index.ts';

/** The stages, and the numbers by which they are played and paid. */
export interface FusionConfig extends Settings {
  /** In order, numbered from 1. */
  readonly stages: readonly Stage[];
  readonly campaign: CampaignConfig;
  readonly energy: EnergyConfig;
}

export const DEFAULT_CONFIG: FusionConfig = {
  ...DEFAULT_SETTINGS,
  stages: STAGES,
  campaign: DEFAULT_CAMPAIGN,
  energy: DEFAULT_ENERGY,
};

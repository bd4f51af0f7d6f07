import type { Campaign } from '../../party/fusion/rules/campaign/campaign.ts';

type World = Pick<Campaign['worlds'][number], 'id' | 'theme'>;

/** A run can outlive its stage, when the partner shortens the campaign. */
export const worldOf = ({ worlds }: Campaign, stage: number): World =>
  worlds.findLast(({ firstStage }) => firstStage <= stage) ?? { id: 1, theme: 'volcano' };

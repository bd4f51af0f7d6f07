import type { Campaign } from '../../party/fusion/rules/campaign/campaign.ts';
import type { Dictionary } from '../core/locale.ts';

type World = Pick<Campaign['worlds'][number], 'id' | 'theme'>;

/** A run can outlive its stage, when the partner shortens the campaign. */
export const worldOf = ({ worlds }: Campaign, stage: number): World =>
  worlds.findLast(({ firstStage }) => firstStage <= stage) ?? { id: 1, theme: 'volcano' };

export const worldNames: Dictionary<Record<World['theme'], string>> = {
  'pt-BR': { volcano: 'Ilha do Vulcão', glacier: 'Geleira Eterna', sky: 'Ilhas do Céu' },
  en: { volcano: 'Volcano Island', glacier: 'Endless Glacier', sky: 'Sky Isles' },
};

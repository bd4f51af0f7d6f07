import type { Campaign, World } from '../../party/fusion/rules/campaign/campaign.ts';
import type { Dictionary } from '../core/locale.ts';

const FIRST: World = { id: 1, theme: 'volcano', firstStage: 1, lastStage: 1 };

export const worldOf = ({ worlds }: Campaign, stage: number): World =>
  worlds.findLast(({ firstStage }) => firstStage <= stage) ?? FIRST;

export const worldNames: Dictionary<Record<World['theme'], string>> = {
  key: 'fusion.worlds',
  'pt-BR': { volcano: 'Ilha do Vulcão', glacier: 'Geleira Eterna', sky: 'Ilhas do Céu' },
  en: { volcano: 'Volcano Island', glacier: 'Endless Glacier', sky: 'Sky Isles' },
};

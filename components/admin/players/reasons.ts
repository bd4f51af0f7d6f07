import { strings as statement } from '../../account/statement/strings.ts';
import type { Dictionary, Language } from '../../core/locale.ts';

const ptBR = {
  shop: 'Compra na loja',
  arena: 'Vira Arena',
  fusion: 'Fase do Dragon Fusion',
  booster: 'Booster',
  energy: 'Energia',
  daily: 'Prêmio diário',
  mission: 'Missão',
  hatch: 'Incubadora',
  dragon: 'Evolução',
  clan: 'Clã',
  chest: 'Baú',
  tutorial: 'Tutorial',
  ad: 'Vídeo premiado',
  challenge: 'Desafio',
};

const en: typeof ptBR = {
  shop: 'Shop purchase',
  arena: 'Vira Arena',
  fusion: 'Dragon Fusion stage',
  booster: 'Booster',
  energy: 'Energy',
  daily: 'Daily reward',
  mission: 'Mission',
  hatch: 'Hatchery',
  dragon: 'Evolution',
  clan: 'Clan',
  chest: 'Chest',
  tutorial: 'Tutorial',
  ad: 'Rewarded video',
  challenge: 'Challenge',
};

const FEATURES: Dictionary<Partial<Record<string, string>>> = { 'pt-BR': ptBR, en };

/** In the words of the player's own statement where it has them, and otherwise by its feature. */
export const reasonOf = (reason: string, language: Language): string =>
  statement[language].reasons[reason] ?? FEATURES[language][reason.replace(/\..*/, '')] ?? reason;

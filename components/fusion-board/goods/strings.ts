import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  one: { gems: 'Gema' },
  many: {
    hint: 'Dicas',
    turbo: 'Turbos',
    hourglass: 'Ampulhetas',
    'egg-common': 'Ovos comuns',
    'egg-rare': 'Ovos raros',
    'egg-epic': 'Ovos épicos',
    'fragment-fire': 'Fragmentos de Fogo',
    'fragment-water': 'Fragmentos de Água',
    'fragment-earth': 'Fragmentos de Terra',
    'fragment-air': 'Fragmentos de Ar',
    'fragment-light': 'Fragmentos de Luz',
    'fragment-shadow': 'Fragmentos de Sombra',
  },
};

const en: typeof ptBR = {
  one: { gems: 'Gem' },
  many: {
    hint: 'Hints',
    turbo: 'Turbos',
    hourglass: 'Hourglasses',
    'egg-common': 'Common eggs',
    'egg-rare': 'Rare eggs',
    'egg-epic': 'Epic eggs',
    'fragment-fire': 'Fire fragments',
    'fragment-water': 'Water fragments',
    'fragment-earth': 'Earth fragments',
    'fragment-air': 'Air fragments',
    'fragment-light': 'Light fragments',
    'fragment-shadow': 'Shadow fragments',
  },
};

/** The names that change after a number. */
export const countedNames: Dictionary<Record<'one' | 'many', Record<string, string>>> = {
  key: 'fusion.goods',
  'pt-BR': ptBR,
  en,
};

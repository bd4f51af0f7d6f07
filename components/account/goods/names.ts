import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  vira: '$VIRA',
  gold: 'Ouro',
  gems: 'Gemas',
  energy: 'Energia',
  revive: 'Reviver',
  shuffle: 'Embaralhar',
  remix: 'Misturar',
  undo: 'Desfazer',
  hint: 'Dica',
  turbo: 'Turbo',
  'egg-common': 'Ovo comum',
  'egg-rare': 'Ovo raro',
  'egg-epic': 'Ovo épico',
  hourglass: 'Ampulheta',
  'fragment-fire': 'Fragmento de Fogo',
  'fragment-water': 'Fragmento de Água',
  'fragment-earth': 'Fragmento de Terra',
  'fragment-air': 'Fragmento de Ar',
  'fragment-light': 'Fragmento de Luz',
  'fragment-shadow': 'Fragmento de Sombra',
  'season-crown': 'Coroa real',
  'season-medal': 'Medalha de elite',
};

const en: typeof ptBR = {
  vira: '$VIRA',
  gold: 'Gold',
  gems: 'Gems',
  energy: 'Energy',
  revive: 'Revive',
  shuffle: 'Shuffle',
  remix: 'Remix',
  undo: 'Undo',
  hint: 'Hint',
  turbo: 'Turbo',
  'egg-common': 'Common egg',
  'egg-rare': 'Rare egg',
  'egg-epic': 'Epic egg',
  hourglass: 'Hourglass',
  'fragment-fire': 'Fire fragment',
  'fragment-water': 'Water fragment',
  'fragment-earth': 'Earth fragment',
  'fragment-air': 'Air fragment',
  'fragment-light': 'Light fragment',
  'fragment-shadow': 'Shadow fragment',
  'season-crown': 'Royal crown',
  'season-medal': 'Elite medal',
};

/** Dragon Fusion's goods, which the inbox names in the arena too. */
export const goodsNames: Dictionary<Record<string, string>> = {
  key: 'account.goods',
  'pt-BR': ptBR,
  en,
};

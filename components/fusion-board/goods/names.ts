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
};

export const goodsNames: Dictionary<Record<string, string>> = { 'pt-BR': ptBR, en };

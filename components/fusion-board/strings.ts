import type { Dictionary } from '../core/locale.ts';

const ptBR = {
  elements: {
    fire: 'Fogo',
    water: 'Água',
    earth: 'Terra',
    air: 'Ar',
    light: 'Luz',
    shadow: 'Sombra',
  },
};

export type Strings = typeof ptBR;

const en: Strings = {
  elements: {
    fire: 'Fire',
    water: 'Water',
    earth: 'Earth',
    air: 'Air',
    light: 'Light',
    shadow: 'Shadow',
  },
};

export const strings: Dictionary<Strings> = { key: 'fusion', 'pt-BR': ptBR, en };

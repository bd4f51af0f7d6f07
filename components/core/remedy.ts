import type { Dictionary, Language } from './locale.ts';

const allowOrigin: Dictionary<(origin: string) => string> = {
  'pt-BR': (origin) =>
    `Quem cuida do site precisa adicionar ${origin} às origens permitidas, no console, em Parceiro.`,
  en: (origin) =>
    `Whoever runs this site must add ${origin} to the allowed origins, in the console, under Partner.`,
};

/** How to mend a refusal that is the site's doing, and not the player's. Otherwise nothing. */
export const remedyFor = (code: string | undefined, language: Language): string =>
  code === 'origin_not_allowed' ? allowOrigin[language](origin) : '';

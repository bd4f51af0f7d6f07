import type { Dictionary, Language } from './locale.ts';

const allowOrigin: Dictionary<(origin: string) => string> = {
  'pt-BR': (origin) =>
    `Quem cuida do site precisa adicionar ${origin} às origens permitidas, no console, em Parceiro.`,
  en: (origin) =>
    `Whoever runs this site must add ${origin} to the allowed origins, in the console, under Partner.`,
};

/** A file or a sandboxed frame has the origin "null", which no partner can list. */
const needOrigin: Dictionary<string> = {
  'pt-BR':
    'Esta página não tem origem. Quem cuida do site precisa servi-la por HTTP e, num iframe com sandbox, incluir allow-same-origin.',
  en: 'This page has no origin. Whoever runs this site must serve it over HTTP and, in a sandboxed iframe, add allow-same-origin.',
};

/** How to mend a refusal that is the site's doing, and not the player's. Otherwise nothing. */
export function remedyFor(code: string | undefined, language: Language): string {
  if (code !== 'origin_not_allowed') return '';
  return origin === 'null' ? needOrigin[language] : allowOrigin[language](origin);
}

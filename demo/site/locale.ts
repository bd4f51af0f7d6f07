/** A language of the site. Each sentence is written once, beside its translation. */
export interface Locale {
  lang: 'pt-BR' | 'en';
  t: (portuguese: string, english: string) => string;
  /** The address of one of the site's pages in this language. */
  at: (path: string) => string;
}

export const PORTUGUESE: Locale = { lang: 'pt-BR', t: (words) => words, at: (path) => path };
export const ENGLISH: Locale = { lang: 'en', t: (_, words) => words, at: (path) => `/en${path}` };

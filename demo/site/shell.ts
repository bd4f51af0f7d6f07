import { html } from 'hono/html';
import { ENGLISH, PORTUGUESE, type Locale } from './locale.ts';

export type Markup = ReturnType<typeof html>;

export interface Page {
  path: string;
  title: string;
  description: string;
  /** The class of its `<body>`. */
  kind: string;
  styles?: string[];
  /** Faces of its own, beside the site's. */
  fonts?: string[];
  /** They run in this order. */
  scripts?: string[];
  main: Markup;
}

const FONTS = ['lilita-one-latin-400', 'quicksand-latin-600'];

function documentOf(page: Page, lang: string, head: Markup | '', body: Markup): Markup {
  return html`<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${page.title}</title>
        <meta name="description" content="${page.description}" />
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/base.css" />
        ${head} ${page.styles?.map((href) => html`<link rel="stylesheet" href="${href}" />`)}
        ${page.scripts?.map((src) => html`<script type="module" src="${src}"></script>`)}
      </head>
      <body class="${page.kind}">
        ${body}
      </body>
    </html>`;
}

/** A game fills the screen, and the links wait below it. */
export const gameShell = (page: Page): Markup =>
  documentOf(
    page,
    'pt-BR',
    '',
    html`<main>${page.main}</main>
      <nav class="bar" aria-label="Vira Arcade">
        <a href="/" data-home>← Vira Arcade</a>
        <a href="?lang=en" hreflang="en" lang="en" data-language>English</a>
      </nav>`,
  );

function header({ lang, t, at }: Locale, path: string, twin: string): Markup {
  const link = (to: string, label: string): Markup =>
    html`<a href="${at(to)}" aria-current="${to === path ? 'page' : 'false'}">${label}</a>`;
  const other = lang === 'en' ? PORTUGUESE : ENGLISH;
  return html`<header class="masthead wrap">
    <a class="skip" href="#main">${t('Pular para o conteúdo', 'Skip to content')}</a>
    <a class="brand" href="${at('/')}"
      ><img src="/icon.svg" alt="" width="36" height="36" />Vira Arcade</a
    >
    <nav aria-label="${t('Demonstrações', 'Demos')}">
      ${link('/duelo/', t('Duelo', 'Duel'))} ${link('/playground/', 'Playground')}
      ${link('/parceiro/', t('Parceiro', 'Partner'))}
    </nav>
    <a class="language" href="${other.at(twin)}" hreflang="${other.lang}" lang="${other.lang}"
      >${t('English', 'Português')}</a
    >
  </header>`;
}

const footer = ({ t }: Locale): Markup =>
  html`<footer class="colophon wrap">
    <nav aria-label="${t('Mais', 'More')}">
      <a href="/storybook/">Storybook</a>
      <a href="/admin/">${t('Painel', 'Console')}</a>
      <a href="/termos/" hreflang="pt-BR">${t('Termos de uso', 'Terms (in Portuguese)')}</a>
      <a href="/privacidade/" hreflang="pt-BR">${t('Privacidade', 'Privacy (in Portuguese)')}</a>
    </nav>
    <p>
      ${t(
        'Código sob a licença MIT. Jogadas não tem ligação com os criadores de Fortune Tiger.',
        'The code is under the MIT licence. Jogadas has no tie to the makers of Fortune Tiger.',
      )}
    </p>
  </footer>`;

/** `twin` is where the language link leads, for a page that has no translation. */
export const siteShell = (page: Page, locale: Locale, twin = page.path): Markup =>
  documentOf(
    page,
    locale.lang,
    html`<link rel="stylesheet" href="/site.css" /> ${[...FONTS, ...(page.fonts ?? [])].map(
        (it) => html`<link rel="preload" href="/fonts/${it}-normal.woff2" as="font" crossorigin />`,
      )}`,
    html`${header(locale, page.path, twin)}
      <main id="main">${page.main}</main>
      ${footer(locale)}`,
  );

import { html } from 'hono/html';
import type { Locale } from './locale.ts';
import { choices, feed, gameChoices, intro, snippetBox } from './parts.ts';
import type { Markup, Page } from './shell.ts';

function theme({ t }: Locale): Markup {
  const swatch = (name: string, label: string): Markup =>
    html`<label><input type="color" name="${name}" />${label}</label>`;
  return html`<div class="themed">
    ${choices('palette', t('Cores', 'Colours'), [
      ['original', 'Original'],
      ['coffee', t('Café', 'Coffee')],
      ['forest', t('Mata', 'Forest')],
    ])}
    <div class="swatches">
      ${swatch('background', t('Fundo', 'Backdrop'))} ${swatch('action', t('Ação', 'Action'))}
      ${swatch('secondary', t('Botões', 'Buttons'))} ${swatch('panel', t('Painéis', 'Panels'))}
    </div>
    <label class="field"
      >${t('Nome da moeda', 'Currency name')}
      <input name="currency" maxlength="16" placeholder="$VIRA"
    /></label>
    <div class="row">
      <label class="field"
        >${t('Endereço do logo', 'Logo address')}
        <input name="logo" type="url" maxlength="500" placeholder="https://"
      /></label>
      <button type="button" class="button small" id="sample">${t('Exemplo', 'Sample')}</button>
    </div>
  </div>`;
}

function controls(locale: Locale): Markup {
  const { t, lang } = locale;
  const languages: [string, string][] = [
    ['pt-BR', 'Português'],
    ['en', 'English'],
  ];
  return html`<form class="panel" id="controls" autocomplete="off">
    ${gameChoices(locale)} ${theme(locale)}
    <div class="unthemed">
      <label class="field"
        >${t('Letreiro', 'Wordmark')}
        <input
          name="wordmark"
          maxlength="60"
          placeholder="${t('SEU NOME · SUA FRASE', 'YOUR NAME · YOUR LINE')}"
      /></label>
      <p class="hint">
        ${t('Jogadas tem cores e textos fixos.', 'Jogadas has fixed colours and words.')}
      </p>
    </div>
    ${choices('lang', t('Idioma', 'Language'), lang === 'en' ? languages.reverse() : languages)}
    ${choices('width', t('Largura máxima', 'Greatest width'), [
      ['', t('Toda', 'Full')],
      ['600px', '600'],
      ['375px', '375'],
      ['300px', '300'],
    ])}
  </form>`;
}

export function playground(locale: Locale): Page {
  const { t } = locale;
  const description = t(
    'Vista o jogo com a sua marca. O código acompanha cada escolha.',
    'Dress the game in your brand. The code follows every choice.',
  );
  return {
    path: '/playground/',
    title: 'Playground · Vira Arcade',
    description,
    kind: 'playground',
    styles: ['/playground/playground.css'],
    scripts: ['/playground/playground.js', '/embed.js'],
    main: html`${intro('Playground', description)}
      <div class="bench wrap">
        ${controls(locale)}
        <section class="cabinet" id="preview" aria-label="${t('Prévia', 'Preview')}"></section>
        <section class="panel" aria-labelledby="code">
          <h2 id="code">${t('Seu código', 'Your code')}</h2>
          ${snippetBox(locale, 'button primary')}
        </section>
        <section class="panel" aria-labelledby="heard">
          <h2 id="heard">${t('Eventos', 'Events')}</h2>
          ${feed(
            'events',
            t('Os mais recentes', 'The latest'),
            t(
              'Jogue, e o que a sua página ouviria aparece aqui.',
              'Play, and what your page would hear shows here.',
            ),
          )}
        </section>
      </div>`,
  };
}

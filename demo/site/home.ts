import { html } from 'hono/html';
import type { Locale } from './locale.ts';
import { gameChoices, snippetBox } from './parts.ts';
import type { Markup, Page } from './shell.ts';

const fullScreen = ({ t }: Locale, path: string, name: string): Markup =>
  html`<a class="onward" href="${path}${t('', '?lang=en')}"
    >${name} ${t('em tela cheia', 'in full screen')}</a
  >`;

function hero(locale: Locale): Markup {
  const { t, at, lang } = locale;
  return html`<div class="hero wrap">
    <div class="pitch">
      <h1>
        ${t('Três jogos no seu site,', 'Three games on your site,')}
        <em>${t('em duas linhas', 'in two lines')}</em>
      </h1>
      <p class="lead">
        ${t(
          'Pênaltis online, dragões e um sorteio, com as suas cores, o seu login e os seus prêmios. Os jogos desta página são de verdade: toque e jogue.',
          'Online penalties, dragons and a draw, with your colours, your login and your rewards. The games on this page are the real ones: tap and play.',
        )}
      </p>
      <p class="actions">
        <a class="button primary" href="${at('/playground/')}"
          >${t('Montar o meu', 'Build mine')}</a
        >
        <a class="button" href="${at('/duelo/')}">${t('Ver um duelo', 'See a duel')}</a>
      </p>
    </div>
    <section class="showpiece" aria-labelledby="arena">
      <div class="cabinet">
        <h2 id="arena" class="tab">Vira Arena</h2>
        <penalty-arena lang="${lang}"></penalty-arena>
      </div>
      ${fullScreen(locale, '/arena/', 'Vira Arena')}
    </section>
    <section class="panel embed" aria-labelledby="embed">
      <h2 id="embed">${t('Cole na sua página', 'Paste it in your page')}</h2>
      ${gameChoices(locale)} ${snippetBox(locale)}
    </section>
  </div>`;
}

function fusion(locale: Locale): Markup {
  const { t, lang } = locale;
  return html`<section class="band fusion" aria-labelledby="fusion">
    <div class="wrap">
      <div class="pitch">
        <p class="kicker">${t('Combine 3', 'Match 3')}</p>
        <h2 id="fusion">Dragon Fusion</h2>
        <p class="lead">
          ${t(
            'Três elementos pontuam. Com quatro ou cinco, nasce um dragão. Há fases, chefes, clãs e missões para voltar todo dia.',
            'Three elements score. Four or five hatch a dragon. There are stages, bosses, clans and missions to come back for every day.',
          )}
        </p>
        <img src="/pictures/fusion.webp" alt="" width="750" height="600" loading="lazy" />
        ${fullScreen(locale, '/fusion/', 'Dragon Fusion')}
      </div>
      <div class="cabinet"><fusion-board lang="${lang}"></fusion-board></div>
    </div>
  </section>`;
}

function jogadas(locale: Locale): Markup {
  const { t, lang } = locale;
  return html`<section class="band jogadas" aria-labelledby="jogadas">
    <div class="wrap">
      <div class="pitch">
        <p class="kicker">${t('Um toque', 'One tap')}</p>
        <h2 id="jogadas">Jogadas</h2>
        <p class="lead">
          ${t(
            'Um brinquedo honesto: dois modos, um número ao acaso e nenhuma previsão. Sem conta, sem carteira, e com o nome que você der.',
            'An honest toy: two modes, a random number and no prediction. It has no account or wallet, and takes the name that you give it.',
          )}
        </p>
        <dl class="modes">
          <div>
            <dt>Normal</dt>
            <dd>5 ${t('a', 'to')} 15</dd>
          </div>
          <div>
            <dt>Turbo</dt>
            <dd>10 ${t('a', 'to')} 30</dd>
          </div>
        </dl>
        ${fullScreen(locale, '/jogadas/', 'Jogadas')}
      </div>
      <div class="cabinet">
        <jogadas-machine
          lang="${lang}"
          view="jogadas"
          wordmark="JOGADAS · VIRA ARCADE"
        ></jogadas-machine>
      </div>
    </div>
  </section>`;
}

function tour({ t, at }: Locale): Markup {
  const stop = (href: string, title: string, text: string, picture?: string): Markup =>
    html`<li class="panel">
      ${picture && html`<img src="${picture}" alt="" width="750" height="600" loading="lazy" />`}
      <h3><a class="onward" href="${href}">${title}</a></h3>
      <p>${text}</p>
    </li>`;
  return html`<section class="tour wrap" aria-labelledby="tour">
    <h2 id="tour">${t('Veja funcionando', 'See it work')}</h2>
    <ul>
      ${stop(
        at('/duelo/'),
        t('Duelo', 'Duel'),
        t(
          'Dois assentos e uma partida online. O servidor guarda as cartas e decide cada lance.',
          'Two seats and one online match. The server keeps the cards and decides every kick.',
        ),
        '/pictures/arena.webp',
      )}
      ${stop(
        at('/playground/'),
        'Playground',
        t(
          'Escolha cores, logo, moeda e largura. Copie o código e acompanhe os eventos.',
          'Choose colours, logo, currency and width. Copy the code and watch the events.',
        ),
        '/pictures/palettes.svg',
      )}
      ${stop(
        at('/parceiro/'),
        t('Um parceiro', 'A partner'),
        t(
          'Um café fictício com login próprio, pontos, webhook assinado e prêmio entregue.',
          'A made-up café with its own login, points, a signed webhook and a reward delivered.',
        ),
        '/parceiro/logo.svg',
      )}
      ${stop(
        '/storybook/',
        'Storybook',
        t(
          'Cada tela e cada estado, com a API de cada tag.',
          "Every screen and state, with each tag's API.",
        ),
      )}
      ${stop(
        '/admin/',
        t('Painel', 'Console'),
        t(
          'Jogadores, preços, prêmios e chaves, para quem opera.',
          'Players, prices, rewards and keys, for the operator.',
        ),
      )}
    </ul>
  </section>`;
}

export const home = (locale: Locale): Page => ({
  path: '/',
  title: 'Vira Arcade',
  description: locale.t(
    'Três jogos para qualquer página, com um script e uma tag.',
    'Three games for any page, with one script and one tag.',
  ),
  kind: 'home',
  styles: ['/home.css'],
  scripts: ['/home.js', '/embed.js'],
  main: html`${hero(locale)} ${fusion(locale)} ${jogadas(locale)} ${tour(locale)}`,
});

import { html } from 'hono/html';
import { LONGEST_NAME, MOST_ORDERS, POINTS_PER_ORDER } from '../partner/terms.ts';
import type { Locale } from './locale.ts';
import { feed } from './parts.ts';
import type { Markup, Page } from './shell.ts';

/** Its states lie on top of one another, so that changing between them moves nothing. */
const door = ({ t }: Locale): Markup =>
  html`<div class="states">
    <form id="sign-in" class="row" data-when="out">
      <label class="field"
        >${t('Um apelido qualquer', 'Any nickname')}
        <input name="name" required minlength="2" maxlength="${LONGEST_NAME}" autocomplete="off"
      /></label>
      <button class="button primary small">${t('Entrar', 'Sign in')}</button>
    </form>
    <div class="row" data-when="in">
      <p class="greeting">${t('Olá,', 'Hello,')} <b id="name"></b></p>
      <button type="button" class="button small" id="sign-out">${t('Sair', 'Sign out')}</button>
    </div>
    <p data-when="loading">${t('Abrindo o café…', 'Opening the café…')}</p>
    <p data-when="absent" class="closed">
      ${t(
        'O café está fechado: ele só existe com npm start, e nunca em produção.',
        'The café is closed: it exists only under npm start, and never in production.',
      )}
    </p>
  </div>`;

function steps(locale: Locale): Markup {
  const { t } = locale;
  const step = (id: string, title: string, text: string, body?: Markup): Markup =>
    html`<li class="panel" id="${id}">
      <h2>${title}<span class="done">${t('Feito', 'Done')}</span></h2>
      <p>${text}</p>
      ${body}
    </li>`;
  return html`<ol class="steps">
    ${step(
      'joined',
      t('Entre no clube', 'Join the club'),
      t(
        'O servidor do café assina um JWT, e o jogo abre na sua conta.',
        "The café's server signs a JWT, and the game opens in your account.",
      ),
      door(locale),
    )}
    ${step(
      'ordered',
      t('Peça um cafezinho', 'Order a coffee'),
      t(
        `Cada pedido rende ${POINTS_PER_ORDER} Grãos, que o café credita pela API.`,
        `Each order earns ${POINTS_PER_ORDER} Beans, which the café grants through the API.`,
      ),
      html`<div class="row">
        <button type="button" class="button primary small" id="order" disabled>
          ${t('Pedir', 'Order')}
        </button>
        <p role="status"><span id="orders">0</span>/${MOST_ORDERS} ${t('pedidos', 'orders')}</p>
      </div>`,
    )}
    ${step(
      'redeemed',
      t('Troque por pão de queijo', 'Redeem a cheese bread'),
      t(
        'No jogo, toque no saldo e abra Resgates. Um webhook avisa o café, que confere a assinatura e confirma a entrega.',
        'In the game, tap your balance and open Rewards. A webhook tells the café, which checks its signature and confirms the delivery.',
      ),
    )}
  </ol>`;
}

export function partner(locale: Locale): Page {
  const { t } = locale;
  const description = t(
    'Parceiro fictício. O café e os prêmios são inventados; o login, os pontos e os webhooks são de verdade.',
    'A made-up partner. The café and its rewards are invented; the sign-in, points and webhooks are real.',
  );
  return {
    path: '/parceiro/',
    title: `${t('Um parceiro fictício', 'A made-up partner')} · Vira Arcade`,
    description,
    kind: 'cafe',
    styles: ['/parceiro/cafe.css'],
    fonts: ['comfortaa-latin-700'],
    scripts: ['/parceiro/club.js', '/embed.js'],
    main: html`<p class="disclaimer">${description}</p>
      <div class="shop wrap" id="shop" data-state="loading">
        <div class="sign">
          <img src="/parceiro/logo.svg" alt="" width="96" height="96" />
          <div>
            <h1>Café Tatu-Bola</h1>
            <p>
              ${t('Um cafezinho, um pênalti e um pão de queijo.', 'A coffee, a penalty and a cheese bread.')}
            </p>
          </div>
        </div>
        <div class="counter">
          ${steps(locale)}
          <p role="alert" id="problem"></p>
        </div>
        <section class="cabinet" id="table" aria-label="Vira Arena">
          <div class="cover">
            <img src="/parceiro/logo.svg" alt="" width="160" height="160" />
            <p>
              ${t('A mesa de jogo é só para quem é do clube.', 'The games table is for club members.')}
            </p>
          </div>
        </section>
        <section class="panel inbox" aria-labelledby="inbox">
          <h2 id="inbox">${t('Webhooks que o café recebeu', 'Webhooks that the café received')}</h2>
          <p role="status" id="news"></p>
          ${feed(
            'receipts',
            t('Os seus mais recentes', 'Your latest'),
            t(
              'Nenhum ainda. Resgate um prêmio ou termine uma partida.',
              'None yet. Redeem a reward or finish a match.',
            ),
          )}
        </section>
      </div>`,
  };
}

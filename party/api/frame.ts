import type { Context } from 'hono';
import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { ANY_ORIGIN, readOrigin } from '../platform/rules/origin.ts';
import type { Api } from './context.ts';
import { admitRequest } from './door.ts';

const GAMES = new Map([
  ['arena', { tag: 'penalty-arena', title: 'Vira Arena' }],
  ['fusion', { tag: 'fusion-board', title: 'Dragon Fusion' }],
  ['jogadas', { tag: 'jogadas-machine', title: 'Jogadas' }],
]);

/** Images come from anywhere, since a partner's logo does. */
const POLICY = "default-src 'self'; img-src *; object-src 'none'; base-uri 'none'";

const UNAVAILABLE = {
  'pt-BR': 'Este jogo não está disponível aqui.',
  en: 'This game is not available here.',
};

/** A page with one game on it, which only the partner's origins may frame. */
export async function serveFrame(c: Context<Api>): Promise<Response> {
  const lang = /^en/i.test(c.req.query('lang')?.trim() ?? '') ? 'en' : 'pt-BR';
  try {
    const game = GAMES.get(c.req.param('game') ?? '');
    if (!game) throw new Refusal('not_found', `The games are ${[...GAMES.keys()].join(', ')}.`);
    await admitRequest(c);
    const { partner, origins } = await admitParent(c);
    const ancestors = origins.includes(ANY_ORIGIN)
      ? ''
      : `; frame-ancestors ${origins.join(' ') || "'none'"}`;
    const body = html`<main
        data-tag="${game.tag}"
        data-partner="${partner}"
        data-origins="${origins.join(' ')}"
      ></main>
      <script type="module" src="/frame/main.js"></script>
      <script type="module" src="/embed.js"></script>
      <noscript
        ><p>
          ${UNAVAILABLE[lang]} <small>This frame needs scripts: allow-scripts.</small>
        </p></noscript
      >`;
    return await c.html(page(lang, game.title, body), 200, {
      'Content-Security-Policy': POLICY + ancestors,
    });
  } catch (error) {
    // Anyone may frame this one: it has no game and no script, and a blocked frame explains nothing.
    const { code, message, status, retrySeconds } = c.var.runtime.refusalFor(error);
    const body = html`<main>
      <p role="alert">${UNAVAILABLE[lang]} <small lang="en">${message} (${code})</small></p>
    </main>`;
    return c.html(page(lang, 'Vira Arcade', body), status as ContentfulStatusCode, {
      'Content-Security-Policy': POLICY,
      ...(retrySeconds > 0 && { Refresh: String(retrySeconds) }),
    });
  }
}

/** The referrer only buys a readable refusal. A page that hides it still meets `frame-ancestors`. */
async function admitParent(c: Context<Api>): Promise<{ partner: string; origins: string[] }> {
  const partner = (c.req.query('partner') ?? '').trim().toLowerCase() || DEMO_PARTNER;
  if (!partnerIdSchema.safeParse(partner).success) {
    throw new Refusal('unknown_partner', `No partner is named "${partner.slice(0, 40)}".`);
  }
  const isFramed = c.req.header('Sec-Fetch-Dest') !== 'document';
  const parent = isFramed ? readOrigin(c.req.header('Referer') ?? '') : undefined;
  const { origins } = await settingsFor(c.var.rooms, partner, parent);
  return { partner, origins };
}

function page(lang: string, title: string, body: unknown): ReturnType<typeof html> {
  return html`<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title}</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/frame/frame.css" />
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

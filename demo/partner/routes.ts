// All that a partner's backend does: it vouches for its users, gives them points, and hears back.
import { Hono, type Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import { SignJWT } from 'jose';
import { Webhook } from 'standardwebhooks';
import type { Enrolment } from './enrolment.ts';
import { Members, type Member } from './members.ts';
import {
  API,
  LONGEST_NAME,
  MOST_ORDERS,
  PARTNER,
  POINTS_PER_ORDER,
  type Account,
  type ArcadeEvent,
} from './terms.ts';

const COOKIE = 'cafe-session';

const refusal = (status: 400 | 401 | 409 | 502, code: string, message: string): HTTPException =>
  new HTTPException(status, { res: Response.json({ error: { code, message } }) });

const accountOf = ({ name, orders, receipts }: Member): Account => ({ name, orders, receipts });

function verified(secret: string, body: string, headers: Record<string, string>): ArcadeEvent {
  try {
    return new Webhook(secret).verify(body, headers) as ArcadeEvent;
  } catch {
    throw refusal(400, 'bad_signature', 'Vira Arcade did not sign this.');
  }
}

export function cafeRoutes(enrolment: () => Promise<Enrolment>): Hono {
  const members = new Members();
  const visitor = (c: Context): Member | undefined =>
    members.withSession(getCookie(c, COOKIE) ?? '');
  const signedIn = (c: Context): Member => {
    const member = visitor(c);
    if (!member) throw refusal(401, 'signed_out', 'Sign in first.');
    return member;
  };

  const app = new Hono();

  app.get(`${API}/account`, (c) => {
    const member = visitor(c);
    return c.json(member ? accountOf(member) : null);
  });

  // A real partner checks a password here. The café opens a new account for any name.
  app.post(`${API}/account`, async (c) => {
    const name = (await c.req.text()).trim();
    if (name.length < 2 || name.length > LONGEST_NAME) {
      throw refusal(400, 'bad_name', `A name has 2 to ${LONGEST_NAME} characters.`);
    }
    await enrolment();
    const member = members.join(name);
    setCookie(c, COOKIE, member.session, { path: API, httpOnly: true, sameSite: 'Strict' });
    return c.json(accountOf(member));
  });

  app.delete(`${API}/account`, (c) => {
    members.leave(deleteCookie(c, COOKIE, { path: API }) ?? '');
    return c.json(null);
  });

  app.get(`${API}/token`, async (c) => {
    const { id, name } = signedIn(c);
    const { kid, secret } = (await enrolment()).signingKey;
    const token = await new SignJWT({ sub: id, nickname: name })
      .setProtectedHeader({ alg: 'HS256', kid })
      .setAudience(`vira-arcade:${PARTNER}`)
      .setExpirationTime('15m')
      .sign(new TextEncoder().encode(secret));
    return c.json(token);
  });

  app.post(`${API}/orders`, async (c) => {
    const member = signedIn(c);
    const order = member.orders + 1;
    if (order > MOST_ORDERS) {
      throw refusal(409, 'card_full', `An account has at most ${MOST_ORDERS} orders.`);
    }
    const grant = { subject: member.id, amount: POINTS_PER_ORDER, origin: 'earned' };
    // Keyed by the order, so that a double tap or a retry pays once.
    await (await enrolment()).api('POST', '/grants', grant, `order-${order}`);
    member.orders = Math.max(member.orders, order);
    return c.json(accountOf(member));
  });

  app.post('/webhook', async (c) => {
    const { api, webhookSecret } = await enrolment();
    const headers = c.req.header();
    const event = verified(webhookSecret, await c.req.text(), headers);
    const { redemptionId = '', kind } = event.data;
    const isDelivered = event.type === 'redemption.requested' && kind === 'loyalty';
    // If this fails, so does our answer, and the webhook comes again.
    if (isDelivered) await api('POST', `/catalogue/requests/${redemptionId}/deliver`, {});
    const { 'webhook-id': id = '', 'webhook-signature': signature = '' } = headers;
    members.file({ id, signature, event, isDelivered });
    return c.body(null, 204);
  });

  return app.onError((error) => {
    if (error instanceof HTTPException) return error.getResponse();
    console.error(`The demo partner failed: ${error.message}`);
    return refusal(502, 'arcade_failed', 'Vira Arcade did not answer the café.').getResponse();
  });
}

import { Hono, type Context } from 'hono';
import {
  catalogueParty,
  catalogueRoom,
  codesSchema,
  itemIdSchema,
  itemPageSchema,
  itemSchema,
  ownPageSchema,
  requestIdSchema,
  requestPageSchema,
  shelfOf,
  type CatalogueProtocol,
} from '../catalogue/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check } from '../platform/refusal.ts';
import { partnerIn } from './admin.ts';
import { bodyOf, visitorOf, type Api } from './context.ts';

type Call = CatalogueProtocol['call'];

const itemIn = (c: Context<Api>): string => check(itemIdSchema, c.req.param('item'));
const requestIn = (c: Context<Api>): string => check(requestIdSchema, c.req.param('request'));

async function ask(c: Context<Api>, partner: string, call: Call): Promise<Response> {
  const { rooms } = c.var;
  // A partner that does not exist must not get a room.
  await settingsFor(rooms, partner);
  return c.json(await rooms.call(catalogueParty, catalogueRoom(partner), call));
}

/** This process shows the change at once. Any other does when its copy of the shelf expires. */
async function change(c: Context<Api>, call: Call): Promise<Response> {
  const response = await ask(c, partnerIn(c), call);
  c.var.runtime.cache.clear();
  return response;
}

/** Under `/api`. */
export const catalogueRoutes = new Hono<Api>()
  .get('/catalogue', async (c) => {
    const partner = check(partnerIdSchema, c.req.query('partner') ?? DEMO_PARTNER);
    await settingsFor(c.var.rooms, partner);
    return c.json({ items: await shelfOf(c.var.rooms, partner) });
  })

  .get('/me/redemptions', async (c) => {
    const { partner, playerId } = await visitorOf(c);
    const page = check(ownPageSchema, c.req.query());
    return ask(c, partner, { type: 'catalogue.history', playerId, ...page });
  })

  .get('/me/redemptions/:request/code', async (c) => {
    const { partner, playerId } = await visitorOf(c);
    return ask(c, partner, { type: 'catalogue.code', playerId, id: requestIn(c) });
  });

/** Under `/api/admin`. */
export const catalogueAdminRoutes = new Hono<Api>()
  .basePath('/partners/:partner/catalogue')

  .get('/items', (c) =>
    ask(c, partnerIn(c), { type: 'catalogue.items', ...check(itemPageSchema, c.req.query()) }),
  )

  .put('/items/:item', async (c) =>
    change(c, { type: 'catalogue.put', id: itemIn(c), fields: await bodyOf(c, itemSchema) }),
  )

  .post('/items/:item/codes', async (c) =>
    change(c, { type: 'catalogue.add-codes', id: itemIn(c), ...(await bodyOf(c, codesSchema)) }),
  )

  .get('/requests', (c) => {
    const page = check(requestPageSchema, c.req.query());
    return ask(c, partnerIn(c), { type: 'catalogue.requests', ...page });
  })

  .post('/requests/:request/deliver', (c) => {
    const verdict = { state: 'delivered' } as const;
    return ask(c, partnerIn(c), { type: 'catalogue.decide', id: requestIn(c), verdict });
  })

  .post('/requests/:request/refuse', (c) => {
    const verdict = { state: 'refused', cause: 'declined' } as const;
    return change(c, { type: 'catalogue.decide', id: requestIn(c), verdict });
  });

import { z } from 'zod';
import { playerIdSchema, type Party } from '../platform/party.ts';
import type { Typed } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import { ITEM_KINDS, type Item, type Label } from './rules/item.ts';
import { CAUSES, STATES, type Redemption } from './rules/redemption.ts';
import { catalogueRoom, type Redeem, type RedeemCommand, type Settlement } from './rules/slice.ts';

export { catalogueRoom };
export type { CatalogueState as CatalogueSummary } from './rules/slice.ts';

export function labelSchema(length: number): z.ZodType<Label, Label> {
  const words = z.string().trim().min(1).max(length);
  return z.strictObject({ 'pt-BR': words, en: words.optional() });
}

export const itemIdSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'Use up to 64 lower-case letters, digits and hyphens');

export const requestIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'Not the id of a request');

const price = z.int().min(1).max(1_000_000);
const code = z.string().trim().min(1).max(200);
const limit = z.coerce.number().int().min(1).max(100).default(20);

export const itemSchema = z
  .strictObject({
    kind: z.enum(ITEM_KINDS),
    name: labelSchema(60),
    description: labelSchema(200).optional(),
    price,
    /** Left out, the stock stays as it is. */
    stock: z.int().min(0).max(1_000_000).optional(),
    sample: z.boolean().default(false),
    listed: z.boolean().default(true),
  })
  .refine(({ kind, stock }) => kind === 'loyalty' || stock === undefined, {
    path: ['stock'],
    error: "A gift card's stock is its codes",
  });

export type ItemFields = z.output<typeof itemSchema>;

/** Each code takes two keys of one write. */
export const codesSchema = z.strictObject({ codes: z.array(code).min(1).max(50) });

export const itemPageSchema = z.object({ limit, after: itemIdSchema.optional() });
export const ownPageSchema = z.object({ limit, after: requestIdSchema.optional() });
export const requestPageSchema = ownPageSchema.extend({ state: z.enum(STATES).optional() });

const verdict = z.discriminatedUnion('state', [
  z.strictObject({ state: z.literal('delivered') }),
  z.strictObject({ state: z.literal('refused'), cause: z.enum(CAUSES) }),
]);

const order = z.strictObject({
  id: requestIdSchema,
  at: z.int(),
  item: itemIdSchema,
  kind: z.enum(ITEM_KINDS),
  name: labelSchema(60),
  price,
});

export type Order = z.infer<typeof order>;

const playerId = playerIdSchema;

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('catalogue.shelf') }),
  z.strictObject({ type: z.literal('catalogue.request'), playerId, order }),
  z.strictObject({ type: z.literal('catalogue.forget'), playerId }),
  ownPageSchema.extend({ type: z.literal('catalogue.history'), playerId }),
  z.strictObject({ type: z.literal('catalogue.code'), playerId, id: requestIdSchema }),
  itemPageSchema.extend({ type: z.literal('catalogue.items') }),
  z.strictObject({ type: z.literal('catalogue.put'), id: itemIdSchema, fields: itemSchema }),
  codesSchema.extend({ type: z.literal('catalogue.add-codes'), id: itemIdSchema }),
  requestPageSchema.extend({ type: z.literal('catalogue.requests') }),
  z.strictObject({ type: z.literal('catalogue.decide'), id: requestIdSchema, verdict }),
]);

/** An item as its operator sees it. */
export type ManagedItem = Item & { listed: boolean };

/** A request as the operator sees it. `playerId` is null once the player is erased. */
export type ManagedRequest = Redemption & { playerId: string | null };

export interface RequestPage<Request = Redemption> {
  /** Newest first. */
  requests: Request[];
  next?: string;
}

export interface CatalogueProtocol {
  party: 'catalogue';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'catalogue.shelf': Item[];
    'catalogue.history': RequestPage;
    'catalogue.code': { code: string };
    'catalogue.items': { items: ManagedItem[]; next?: string };
    'catalogue.put': ManagedItem;
    'catalogue.add-codes': { added: number; stock: number };
    'catalogue.requests': RequestPage<ManagedRequest>;
    'catalogue.decide': ManagedRequest;
  };
}

export const catalogueParty: Party<CatalogueProtocol> = { name: 'catalogue', calls };

export const catalogueCommands = z.strictObject({
  type: z.literal('catalogue.redeem'),
  item: z.string().max(64),
  price,
}) satisfies z.ZodType<RedeemCommand>;

export interface CatalogueResults {
  'catalogue.redeem': Redemption;
}

/** What the catalogue tells a player's room. */
export const catalogueMail = z.strictObject({
  type: z.literal('catalogue.settle'),
  id: requestIdSchema,
  verdict,
  code: code.optional(),
}) satisfies z.ZodType<Settlement>;

/** What a partner offers, cheapest first, at most 30 s old. */
export const shelfOf = (rooms: Rooms, partner: string): Promise<Item[]> =>
  rooms.cached(catalogueParty, catalogueRoom(partner), { type: 'catalogue.shelf' });

/**
 * Adds the listed item to a redemption, so that one which is plainly wrong is refused before it
 * touches the ledger. Any other command passes as it is.
 */
export async function withOffer(rooms: Rooms, partner: string, command: Typed): Promise<Typed> {
  if (command.type !== 'catalogue.redeem') return command;
  const asked = command as RedeemCommand;
  const shelf = await shelfOf(rooms, partner);
  const redeem: Redeem = { ...asked, offer: shelf.find(({ id }) => id === asked.item) };
  return redeem;
}

import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { playerIdSchema, type Party } from '../platform/party.ts';
import type { Typed } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Rows } from '../platform/storage/listing.ts';
import { importCall, type ImportReport } from './import-protocol.ts';
import type { ManagedItem } from './rules/import.ts';
import { ITEM_KINDS, ITEM_LIMITS, type Item, type Label } from './rules/item.ts';
import { CAUSES, STATES, type Redemption } from './rules/redemption.ts';
import {
  catalogueRoom,
  type Acceptance,
  type Redeem,
  type RedeemCommand,
  type Settlement,
} from './rules/slice.ts';

export { catalogueRoom, type ManagedItem };
export * from './import-protocol.ts';
export { IMPORT_KINDS } from './rules/import.ts';
export { itemColumns, readFile, requestColumns, templateOf } from './sheets.ts';
export type { CatalogueState as CatalogueSummary } from './rules/slice.ts';

export function labelSchema(length: number): z.ZodType<Label, Label> {
  const words = z.string().trim().min(1).max(length);
  return z.strictObject({ 'pt-BR': words, en: words.optional() });
}

export const itemIdSchema = z
  .string()
  .regex(ITEM_LIMITS.id, 'Use up to 64 lower-case letters, digits and hyphens');

export const requestIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'Not the id of a request');

const price = z.int().min(1).max(ITEM_LIMITS.price).describe('In earned $VIRA');
const code = z.string().trim().min(1).max(ITEM_LIMITS.code);
const name = labelSchema(ITEM_LIMITS.name);
const stock = z.int().min(0).max(ITEM_LIMITS.stock);
const kind = z.enum(ITEM_KINDS);

const described = {
  kind,
  name,
  description: labelSchema(ITEM_LIMITS.description).optional(),
  price,
  value: z.int().min(1).max(ITEM_LIMITS.centavos).optional().describe('Face value, in centavos'),
};

export const itemSchema = z
  .strictObject({
    ...described,
    stock: stock.optional().describe('Left out, the stock stays as it is'),
    sample: z.boolean().default(false),
    listed: z.boolean().default(true),
  })
  .refine((item) => item.kind === 'loyalty' || item.stock === undefined, {
    path: ['stock'],
    error: "A gift card's stock is its codes",
  });

export type ItemFields = z.output<typeof itemSchema>;

export const offerSchema = z.object({
  id: itemIdSchema,
  ...described,
  stock: z.int(),
  sample: z.boolean(),
});

export const managedItemSchema = offerSchema.extend({
  listed: z.boolean(),
  expired: z.int().optional().describe('How many of its codes expired while in stock'),
});

/** Each code takes two keys of one write. */
export const codesSchema = z.strictObject({
  codes: z.array(code).min(1).max(50),
  expiresAt: z.int().min(1).max(8e12).optional().describe('In milliseconds since 1970'),
});

export const ownPageSchema = pageSchema.extend({ after: requestIdSchema.optional() });

export const requestFilterSchema = z.object({
  state: z.enum(STATES).optional(),
  player: playerIdSchema.optional().describe("One player's requests, in every state"),
});

const verdict = z.discriminatedUnion('state', [
  z.strictObject({ state: z.literal('delivered') }),
  z.strictObject({ state: z.literal('refused'), cause: z.enum(CAUSES) }),
]);

const order = z.strictObject({
  id: requestIdSchema,
  at: z.int(),
  item: itemIdSchema,
  kind,
  name,
  price,
});

export type Order = z.infer<typeof order>;

export const redemptionSchema = order.extend({
  state: z.enum(STATES),
  cause: z.enum(CAUSES).optional(),
  settledAt: z.int().optional(),
  expiresAt: z.int().optional().describe('When its code stops being good'),
});

export const managedRequestSchema = redemptionSchema.extend({
  playerId: z.string().nullable().describe('Null once the player is erased'),
  subject: z.string().nullable().describe("The `sub` of the partner's token for this player"),
});

export type ManagedRequest = z.infer<typeof managedRequestSchema>;

const playerId = playerIdSchema;
const by = authorSchema;

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('catalogue.shelf') }),
  z.strictObject({
    type: z.literal('catalogue.request'),
    playerId,
    subject: z.string().optional(),
    order,
  }),
  z.strictObject({ type: z.literal('catalogue.forget'), playerId }),
  ownPageSchema.extend({ type: z.literal('catalogue.history'), playerId }),
  z.strictObject({ type: z.literal('catalogue.code'), playerId, id: requestIdSchema }),
  pageSchema.extend({ type: z.literal('catalogue.items') }),
  z.strictObject({
    type: z.literal('catalogue.put'),
    id: itemIdSchema,
    fields: itemSchema,
    isNew: z.boolean(),
    by,
  }),
  codesSchema.extend({ type: z.literal('catalogue.add-codes'), id: itemIdSchema, by }),
  importCall,
  z.strictObject({ type: z.literal('catalogue.proceed') }),
  ownPageSchema.extend({ ...requestFilterSchema.shape, type: z.literal('catalogue.requests') }),
  z.strictObject({ type: z.literal('catalogue.decide'), id: requestIdSchema, verdict, by }),
]);

export interface RequestPage {
  /** Newest first. */
  requests: Redemption[];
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
    'catalogue.items': Rows<ManagedItem>;
    'catalogue.import': ImportReport;
    'catalogue.proceed': boolean;
    'catalogue.put': ManagedItem;
    'catalogue.add-codes': { added: number; stock: number };
    'catalogue.requests': Rows<ManagedRequest>;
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
export const catalogueMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('catalogue.accept'), id: requestIdSchema }),
  z.strictObject({
    type: z.literal('catalogue.settle'),
    id: requestIdSchema,
    verdict,
    code: code.optional(),
  }),
]) satisfies z.ZodType<Acceptance | Settlement>;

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

import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import type { Party } from '../platform/party.ts';
import type { Rooms } from '../platform/rooms.ts';
import { pageFrom, type Rows, type Stretch } from '../platform/storage/listing.ts';
import { eventSchema } from './events.ts';
import type { Copy } from './rules/endpoint.ts';
import { webhooksRoom } from './rules/mail.ts';
import { DELIVERY_STATUSES, EVENT_TYPES, MAX_URL_LENGTH } from './rules/terms.ts';

export { WEBHOOK_EVENTS, type WebhookEvent } from './events.ts';
export { laneOfDelivery } from './rules/lanes.ts';
export { unnamed, webhookMail, webhooksRoom } from './rules/mail.ts';
export { KEPT_DAYS, MAX_ENDPOINTS, MAX_LEADERS } from './rules/terms.ts';
export { withSubjects } from './subjects.ts';

export const endpointIdSchema = z.string().regex(/^ep_[0-9a-f]{16}$/, "Not an endpoint's id");
export const deliveryIdSchema = z.string().regex(/^msg_[0-9a-f]{32}$/, "Not a delivery's id");

export const draftSchema = z.strictObject({
  url: z.string().trim().max(MAX_URL_LENGTH).describe('In production, a public HTTPS address'),
  events: z.array(z.enum(EVENT_TYPES)).min(1, 'Choose an event').max(EVENT_TYPES.length),
});

export const changesSchema = draftSchema.extend({ status: z.enum(['active', 'paused']) }).partial();

export const overlapSchema = z
  .int()
  .min(0)
  .max(7 * 24)
  .default(24)
  .describe('For how many hours the old secret signs beside the new one');

export const endpointSchema = z.object({
  id: endpointIdSchema,
  ...draftSchema.shape,
  status: z.enum(['active', 'paused', 'disabled']).describe('An answer of 410 disables it'),
  createdAt: z.int(),
  oldSecretUntil: z.int().nullable(),
});

export const secretEndpointSchema = endpointSchema.extend({
  secret: z.string().describe('Shown only this once'),
});

const attemptSchema = z.object({
  at: z.int(),
  ms: z.int(),
  status: z.int().nullable().describe("The receiver's HTTP status"),
  error: z.enum(['timeout', 'unreachable', 'address_refused', 'internal']).optional(),
});

export const deliverySchema = z.object({
  id: deliveryIdSchema.describe('The `webhook-id` of every try'),
  endpointId: endpointIdSchema,
  createdAt: z.int(),
  status: z.enum(DELIVERY_STATUSES),
  nextAttemptAt: z.int().nullable(),
  attempts: z.array(attemptSchema).describe('The last 20, oldest first'),
  event: eventSchema,
});

const typeSchema = z.enum([...EVENT_TYPES, 'webhook.test']);

export const deliveryRowSchema = deliverySchema.omit({ event: true }).extend({ type: typeSchema });

const filterSchema = z.object({
  endpoint: endpointIdSchema.optional(),
  event: typeSchema.optional(),
  status: z.enum(DELIVERY_STATUSES).optional(),
});

export const logQuerySchema = pageSchema.extend(filterSchema.shape);

export type Endpoint = z.infer<typeof endpointSchema>;
export type SecretEndpoint = z.infer<typeof secretEndpointSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type DeliveryRow = z.infer<typeof deliveryRowSchema>;
export type Filter = z.infer<typeof filterSchema>;
export type LogQuery = z.infer<typeof logQuerySchema>;

const by = authorSchema;
const onEndpoint = z.strictObject({ id: endpointIdSchema, by });

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('webhooks.publish'), event: eventSchema }),
  z.strictObject({ type: z.literal('webhooks.endpoints') }),
  z.strictObject({ type: z.literal('webhooks.add'), draft: draftSchema, by }),
  onEndpoint.extend({ type: z.literal('webhooks.edit'), changes: changesSchema }),
  onEndpoint.extend({ type: z.literal('webhooks.rotate'), overlapHours: overlapSchema }),
  onEndpoint.extend({ type: z.literal('webhooks.remove') }),
  onEndpoint.extend({ type: z.literal('webhooks.test') }),
  logQuerySchema.extend({ type: z.literal('webhooks.log') }),
  z.strictObject({ type: z.literal('webhooks.delivery'), id: deliveryIdSchema }),
  z.strictObject({ type: z.literal('webhooks.resend'), id: deliveryIdSchema, by }),
  z.strictObject({ type: z.literal('webhooks.follow'), lane: z.int().min(1) }),
  z.strictObject({ type: z.literal('webhooks.copy'), copy: z.custom<Copy>() }),
  z.strictObject({ type: z.literal('webhooks.gone'), id: endpointIdSchema, url: z.string() }),
]);

export interface WebhooksProtocol {
  party: 'webhooks';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'webhooks.endpoints': Rows<Endpoint>;
    'webhooks.add': SecretEndpoint;
    'webhooks.edit': Endpoint;
    'webhooks.rotate': SecretEndpoint;
    'webhooks.remove': Endpoint;
    'webhooks.test': DeliveryRow;
    'webhooks.log': Stretch<DeliveryRow> & { followers: number[] };
    'webhooks.follow': Copy;
    'webhooks.delivery': Delivery;
    'webhooks.resend': DeliveryRow;
  };
}

export const webhooksParty: Party<WebhooksProtocol> = { name: 'webhooks', calls };

/** A page of deliveries, from every lane that was ever used. */
export async function logOf(
  rooms: Rooms,
  partner: string,
  query: LogQuery,
): Promise<Rows<DeliveryRow>> {
  const call = { type: 'webhooks.log', ...query } as const;
  const from = async (lane: number): Promise<Stretch<DeliveryRow>[]> => {
    const own = await rooms.call(webhooksParty, webhooksRoom(partner, lane), call);
    return [own, ...(await Promise.all(own.followers.map(from))).flat()];
  };
  return pageFrom(await from(0), query);
}

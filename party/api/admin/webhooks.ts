import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import type { Runtime } from '../../platform/runtime.ts';
import {
  changesSchema,
  deliveryIdSchema,
  deliveryRowSchema,
  deliverySchema,
  draftSchema,
  endpointIdSchema,
  endpointSchema,
  KEPT_DAYS,
  laneOfDelivery,
  logOf,
  logQuerySchema,
  MAX_ENDPOINTS,
  overlapSchema,
  secretEndpointSchema,
  webhooksParty,
  webhooksRoom,
  withSubjects,
} from '../../webhooks/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

const ENDPOINTS = '/api/admin/partners/:partner/webhooks/endpoints';
const DELIVERIES = '/api/admin/partners/:partner/webhooks/deliveries';

const explained = z.strictObject({ reason: reasonSchema.optional() });
const onEndpoint = { access: 'partner', params: z.object({ id: endpointIdSchema }) } as const;
const onDelivery = { access: 'partner', params: z.object({ id: deliveryIdSchema }) } as const;

/** Other processes learn of a new subscription as their cached settings run out. */
const thenAfresh = <Value>(runtime: Runtime, change: Promise<Value>): Promise<Value> =>
  change.finally(() => runtime.cache.clear());

export const webhooksEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: ENDPOINTS,
    access: 'partner',
    summary: `The addresses that receive webhooks, at most ${MAX_ENDPOINTS}`,
    reply: rowsOf(endpointSchema),
    handle: ({ rooms, partner }) =>
      rooms.call(webhooksParty, webhooksRoom(partner), { type: 'webhooks.endpoints' }),
  }),
  endpoint({
    method: 'POST',
    path: ENDPOINTS,
    access: 'partner',
    summary: 'Add a webhook endpoint, and see its secret once',
    body: explained.extend(draftSchema.shape),
    reply: secretEndpointSchema,
    handle: ({ rooms, runtime, partner, actor, body: { reason, ...draft } }) =>
      thenAfresh(
        runtime,
        rooms.call(webhooksParty, webhooksRoom(partner), {
          type: 'webhooks.add',
          draft,
          by: { actor, reason },
        }),
      ),
  }),
  endpoint({
    ...onEndpoint,
    method: 'PATCH',
    path: `${ENDPOINTS}/:id`,
    summary: 'Edit, pause or resume a webhook endpoint',
    body: explained.extend(changesSchema.shape),
    reply: endpointSchema,
    handle: ({ rooms, runtime, partner, actor, params: { id }, body: { reason, ...changes } }) =>
      thenAfresh(
        runtime,
        rooms.call(webhooksParty, webhooksRoom(partner), {
          type: 'webhooks.edit',
          id,
          changes,
          by: { actor, reason },
        }),
      ),
  }),
  endpoint({
    ...onEndpoint,
    method: 'DELETE',
    path: `${ENDPOINTS}/:id`,
    summary: 'Remove a webhook endpoint, and cancel what is pending for it',
    body: explained,
    reply: endpointSchema,
    handle: ({ rooms, partner, actor, params: { id }, body }) =>
      rooms.call(webhooksParty, webhooksRoom(partner), {
        type: 'webhooks.remove',
        id,
        by: { actor, ...body },
      }),
  }),
  endpoint({
    ...onEndpoint,
    method: 'POST',
    path: `${ENDPOINTS}/:id/rotate`,
    summary: "Replace a webhook endpoint's secret, and see the new one once",
    body: explained.extend({ overlapHours: overlapSchema }),
    reply: secretEndpointSchema,
    handle: ({ rooms, partner, actor, params: { id }, body: { reason, overlapHours } }) =>
      rooms.call(webhooksParty, webhooksRoom(partner), {
        type: 'webhooks.rotate',
        id,
        overlapHours,
        by: { actor, reason },
      }),
  }),
  endpoint({
    ...onEndpoint,
    method: 'POST',
    path: `${ENDPOINTS}/:id/test`,
    summary: 'Send a `webhook.test`, once. Its delivery tells how it went.',
    body: explained,
    reply: deliveryRowSchema,
    handle: ({ rooms, partner, actor, params: { id }, body }) =>
      rooms.call(webhooksParty, webhooksRoom(partner), {
        type: 'webhooks.test',
        id,
        by: { actor, ...body },
      }),
  }),
  endpoint({
    method: 'GET',
    path: DELIVERIES,
    access: 'partner',
    summary: `The webhook deliveries of the last ${KEPT_DAYS} days, newest first`,
    query: logQuerySchema,
    reply: rowsOf(deliveryRowSchema),
    handle: ({ rooms, partner, query }) => logOf(rooms, partner, query),
  }),
  endpoint({
    ...onDelivery,
    method: 'GET',
    path: `${DELIVERIES}/:id`,
    summary: 'One webhook delivery, with its body as it would be sent now',
    reply: deliverySchema,
    async handle({ rooms, partner, params: { id } }) {
      const call = { type: 'webhooks.delivery', id } as const;
      const delivery = await rooms.call(
        webhooksParty,
        webhooksRoom(partner, laneOfDelivery(id)),
        call,
      );
      return { ...delivery, event: await withSubjects(rooms, partner, delivery.event) };
    },
  }),
  endpoint({
    ...onDelivery,
    method: 'POST',
    path: `${DELIVERIES}/:id/resend`,
    summary: 'Send a webhook again now, under the same `webhook-id`',
    body: explained,
    reply: deliveryRowSchema,
    handle: ({ rooms, partner, actor, params: { id }, body }) =>
      rooms.call(webhooksParty, webhooksRoom(partner, laneOfDelivery(id)), {
        type: 'webhooks.resend',
        id,
        by: { actor, ...body },
      }),
  }),
];

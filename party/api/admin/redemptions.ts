import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import {
  managedRequestSchema,
  ownPageSchema,
  requestColumns,
  requestFilterSchema,
  requestIdSchema,
} from '../../catalogue/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { csvResponse, everyRow, exportQuerySchema, tableOf } from '../../spreadsheet/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { ask, CATALOGUE, change } from './catalogue-call.ts';

const params = z.object({ request: requestIdSchema });

export const redemptionEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: `${CATALOGUE}/requests`,
    access: 'partner',
    summary: 'Redemptions, newest first',
    query: ownPageSchema.extend(requestFilterSchema.shape),
    reply: rowsOf(managedRequestSchema),
    handle: (request) => ask(request, { type: 'catalogue.requests', ...request.query }),
  }),

  endpoint({
    method: 'GET',
    path: `${CATALOGUE}/requests.csv`,
    access: 'partner',
    summary: 'Redemptions, for a spreadsheet',
    query: exportQuerySchema.extend(requestFilterSchema.shape),
    reply: 'text/csv',
    async handle({ query: { lang, ...filter }, ...asker }) {
      const rows = await everyRow((page) =>
        ask(asker, { type: 'catalogue.requests', ...filter, ...page }),
      );
      return csvResponse(`${asker.partner}-redemptions`, tableOf(requestColumns(lang), rows, lang));
    },
  }),

  endpoint({
    method: 'POST',
    path: `${CATALOGUE}/requests/:request/deliver`,
    access: 'partner',
    summary: 'Confirm that a reward was delivered. It is safe to repeat.',
    params,
    body: z.strictObject({ reason: reasonSchema.optional() }),
    reply: managedRequestSchema,
    handle: ({ params: { request: id }, actor, body, ...asker }) =>
      ask(asker, {
        type: 'catalogue.decide',
        id,
        verdict: { state: 'delivered' },
        by: { actor, ...body },
      }),
  }),

  endpoint({
    method: 'POST',
    path: `${CATALOGUE}/requests/:request/refuse`,
    access: 'partner',
    summary: 'Refuse a redemption and refund it. It is safe to repeat.',
    params,
    body: z.strictObject({ reason: reasonSchema }),
    reply: managedRequestSchema,
    handle({ params: { request: id }, actor, body, ...asker }) {
      const verdict = { state: 'refused', cause: 'declined' } as const;
      return change(asker, { type: 'catalogue.decide', id, verdict, by: { actor, ...body } });
    },
  }),
];

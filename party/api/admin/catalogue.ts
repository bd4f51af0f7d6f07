import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import {
  codesSchema,
  itemColumns,
  itemIdSchema,
  itemSchema,
  managedItemSchema,
} from '../../catalogue/protocol.ts';
import { pageSchema, rowsOf } from '../../platform/paging.ts';
import { csvResponse, everyRow, exportQuerySchema, tableOf } from '../../spreadsheet/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { ask, CATALOGUE, change } from './catalogue-call.ts';
import { importEndpoints } from './imports.ts';
import { redemptionEndpoints } from './redemptions.ts';

const params = z.object({ item: itemIdSchema });
const reason = reasonSchema.optional();

export const catalogueEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: `${CATALOGUE}/items`,
    access: 'partner',
    summary: 'Items in the order of their ids, with the hidden ones',
    query: pageSchema,
    reply: rowsOf(managedItemSchema),
    handle: (request) => ask(request, { type: 'catalogue.items', ...request.query }),
  }),

  endpoint({
    method: 'GET',
    path: `${CATALOGUE}/items.csv`,
    access: 'partner',
    summary: 'Items for a spreadsheet, in a file that can be imported back',
    query: exportQuerySchema,
    reply: 'text/csv',
    async handle({ query: { lang }, ...asker }) {
      const rows = await everyRow((page) => ask(asker, { type: 'catalogue.items', ...page }));
      return csvResponse(`${asker.partner}-items`, tableOf(itemColumns(lang), rows, lang));
    },
  }),

  endpoint({
    method: 'PUT',
    path: `${CATALOGUE}/items/:item`,
    access: 'partner',
    summary: 'Create, replace or hide an item',
    params,
    body: itemSchema.safeExtend({
      isNew: z.boolean().default(false).describe('Refuse to replace an item that has this id'),
      reason,
    }),
    reply: managedItemSchema,
    handle({ params: { item: id }, body: { isNew, reason, ...fields }, actor, ...asker }) {
      return change(asker, { type: 'catalogue.put', id, fields, isNew, by: { actor, reason } });
    },
  }),

  endpoint({
    method: 'POST',
    path: `${CATALOGUE}/items/:item/codes`,
    access: 'partner',
    summary: 'Add codes to a gift card. One that any item has had is skipped.',
    params,
    body: codesSchema.extend({ reason }),
    reply: z.object({ added: z.int(), stock: z.int() }),
    handle: ({ params: { item: id }, body: { reason, ...codes }, actor, ...asker }) =>
      change(asker, { type: 'catalogue.add-codes', id, ...codes, by: { actor, reason } }),
  }),

  ...importEndpoints,
  ...redemptionEndpoints,
];

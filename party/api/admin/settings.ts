import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import {
  partnerParty,
  partnerRoom,
  partnerSchema,
  referenceOf,
  referenceSchema,
  revisionDetailSchema,
  revisionSchema,
  sheetSchema,
  treeSchema,
  verdictOn,
  verdictSchema,
  type PartnerProtocol,
  type Sheet,
} from '../../partners/protocol.ts';
import { pageSchema, rowsOf } from '../../platform/paging.ts';
import { partnerIdSchema } from '../../platform/party.ts';
import type { Rooms } from '../../platform/rooms.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

const SETTINGS = '/api/admin/partners/:partner/settings';
/** Room for the largest configuration that can be stored, even when it is sent indented. */
const bodyBytes = 512 * 1024;

const config = treeSchema.describe('The whole configuration. What it leaves out is a default.');
const signedSchema = z.strictObject({
  revision: z.int().min(1).describe('The one that you read. Any other is `revision_conflict`.'),
  reason: reasonSchema,
});

interface Scope {
  rooms: Rooms;
  runtime: Runtime;
  partner: string;
}

const sheetOf = ({ rooms, partner }: Scope): Promise<Sheet> =>
  rooms.call(partnerParty, partnerRoom(partner), { type: 'partner.sheet' });

async function change(scope: Scope, call: PartnerProtocol['call']): Promise<Sheet> {
  await scope.rooms.call(partnerParty, partnerRoom(scope.partner), call);
  // This process sees the change at once. Any other does when its copy expires.
  scope.runtime.cache.clear();
  return sheetOf(scope);
}

export const settingsEndpoints: Endpoint[] = [
  endpoint({
    method: 'PUT',
    path: '/api/admin/partners/:partner',
    access: 'operator',
    summary: 'Create a partner, or replace its origins and configuration whatever they were',
    params: z.object({ partner: partnerIdSchema }),
    body: partnerSchema.extend({ reason: reasonSchema.optional() }),
    bodyBytes,
    reply: sheetSchema.pick({ revision: true }),
    async handle({ body: { reason, ...body }, actor, params, ...scope }) {
      const call = { type: 'partner.configure', ...body, by: { actor, reason } } as const;
      return { revision: (await change({ ...scope, ...params }, call)).revision };
    },
  }),

  endpoint({
    method: 'GET',
    path: SETTINGS,
    access: 'partner',
    summary: 'Prices, rules and switches',
    reply: sheetSchema,
    handle: sheetOf,
  }),

  endpoint({
    method: 'GET',
    path: `${SETTINGS}/schema`,
    access: 'partner',
    summary: "The configuration's JSON Schema and defaults",
    reply: referenceSchema,
    handle: referenceOf,
  }),

  endpoint({
    method: 'POST',
    path: `${SETTINGS}/check`,
    access: 'partner',
    summary: 'Check a configuration without saving it',
    body: z.strictObject({ config }),
    bodyBytes,
    reply: verdictSchema,
    handle: async (request) => verdictOn(request.body.config, (await sheetOf(request)).effective),
  }),

  endpoint({
    method: 'PUT',
    path: SETTINGS,
    access: 'partner',
    summary: 'Save the whole configuration',
    body: signedSchema.extend({ config }),
    bodyBytes,
    reply: sheetSchema,
    handle: ({ body: { reason, ...body }, actor, ...scope }) =>
      change(scope, { type: 'partner.amend', ...body, by: { actor, reason } }),
  }),

  endpoint({
    method: 'PATCH',
    path: SETTINGS,
    access: 'partner',
    summary: 'Change part of the configuration',
    body: signedSchema.extend({
      patch: treeSchema.describe(
        'A JSON merge patch: `null` removes, and a list is replaced whole',
      ),
    }),
    bodyBytes,
    reply: sheetSchema,
    handle: ({ body: { reason, ...body }, actor, ...scope }) =>
      change(scope, { type: 'partner.amend', ...body, by: { actor, reason } }),
  }),

  endpoint({
    method: 'GET',
    path: `${SETTINGS}/history`,
    access: 'partner',
    summary: 'Every revision, newest first',
    query: pageSchema,
    reply: rowsOf(revisionSchema),
    handle: ({ rooms, partner, query }) =>
      rooms.call(partnerParty, partnerRoom(partner), { type: 'partner.history', ...query }),
  }),

  endpoint({
    method: 'GET',
    path: `${SETTINGS}/history/:revision`,
    access: 'partner',
    summary: 'What a revision changed, and what going back to it would',
    params: z.object({ revision: z.coerce.number().int().min(1) }),
    reply: revisionDetailSchema,
    handle: ({ rooms, partner, params }) =>
      rooms.call(partnerParty, partnerRoom(partner), { type: 'partner.revision', ...params }),
  }),

  endpoint({
    method: 'POST',
    path: `${SETTINGS}/rollback`,
    access: 'partner',
    summary:
      "Save a past revision's configuration as a new one. Keys and origins stay as they are.",
    body: signedSchema.extend({ to: z.int().min(1) }),
    reply: sheetSchema,
    handle: ({ body: { reason, ...body }, actor, ...scope }) =>
      change(scope, { type: 'partner.rollback', ...body, by: { actor, reason } }),
  }),
];

import { auditEntrySchema, auditParty, auditQuerySchema, auditRoom } from '../../audit/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

export const auditEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/audit',
    access: 'partner',
    summary: 'The audit trail, newest first',
    query: auditQuerySchema,
    reply: rowsOf(auditEntrySchema),
    handle: ({ rooms, partner, query }) =>
      rooms.call(auditParty, auditRoom(partner), { type: 'audit.page', ...query }),
  }),
];

import { z } from 'zod';
import { settingsFor } from '../../partners/protocol.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { dayNumber } from '../../platform/rules/time.ts';
import { csvResponse, exportQuerySchema, tableOf } from '../../spreadsheet/protocol.ts';
import {
  periodSchema,
  reportOf,
  reportSchema,
  statsParty,
  totalsRoom,
  type Report,
} from '../../stats/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { DAY_COLUMNS, EVENT_COLUMNS, FUNNEL_COLUMNS, STAGE_COLUMNS } from './stats-columns.ts';

async function report(
  rooms: Rooms,
  partner: string,
  period: z.infer<typeof periodSchema>,
  now: number,
): Promise<Report> {
  const { days } = period;
  const today = dayNumber(now);
  const to = period.to ? dayNumber(Date.parse(period.to)) : today;
  if (to > today) throw new Refusal('bad_request', 'to: That day has not begun in UTC.');
  const from = to - days + 1;
  const { config } = await settingsFor(rooms, partner);
  const call = { type: 'stats.read', from, days } as const;
  const batch = await rooms.call(statsParty, totalsRoom(partner), call);
  return reportOf(batch, { from, to, today }, config.fusion.stages.length);
}

export const statsEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/stats',
    access: 'partner',
    summary: 'The figures of every chart, for up to 90 days',
    query: periodSchema,
    reply: reportSchema,
    handle: ({ rooms, runtime, partner, query }) =>
      report(rooms, partner, query, runtime.clock.now()),
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/stats/export',
    access: 'partner',
    summary: 'One table of those figures, for a spreadsheet',
    query: periodSchema.extend({
      ...exportQuerySchema.shape,
      table: z.enum(['days', 'funnel', 'stages', 'events']).default('days'),
    }),
    reply: 'text/csv',
    async handle({ rooms, runtime, partner, query }) {
      const { table, lang } = query;
      const figures = await report(rooms, partner, query, runtime.clock.now());
      const tables = {
        days: tableOf(DAY_COLUMNS, figures.days, lang),
        funnel: tableOf(FUNNEL_COLUMNS, figures.funnel, lang),
        stages: tableOf(STAGE_COLUMNS, figures.stages, lang),
        events: tableOf(EVENT_COLUMNS, figures.events, lang),
      };
      return csvResponse(`${partner}-${table}`, tables[table]);
    },
  }),
];

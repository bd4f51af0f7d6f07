import { z, type ZodType } from 'zod';
import type { Rows } from './storage/listing.ts';

/** The query of any paged list. */
export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(25),
  after: z.string().max(600).optional().describe('The `next` of the page before'),
});

export const rowsOf = <Row>(row: ZodType<Row>): ZodType<Rows<Row>> =>
  z.object({ rows: z.array(row), next: z.string().optional() });

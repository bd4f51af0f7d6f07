import { z } from 'zod';
import { pageSchema } from '../platform/paging.ts';
import type { Party } from '../platform/party.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { ListRequest, Rows } from '../platform/storage/listing.ts';
import { listRoom, type ListName } from './rules/mail.ts';

export { listMail, unlistMail } from './rules/mail.ts';

const id = z.string().max(200);
const term = z.string().max(300);

const calls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('list.put'),
    id,
    at: z.int().min(0),
    terms: z.array(term).max(40),
    row: z.unknown(),
  }),
  z.strictObject({ type: z.literal('list.remove'), id }),
  z.strictObject({ type: z.literal('list.get'), id }),
  pageSchema.extend({
    type: z.literal('list.page'),
    term: term.optional(),
    prefix: term.optional(),
  }),
]);

export interface ListProtocol {
  party: 'list';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'list.page': Rows<unknown>; 'list.get': unknown };
}

export const listParty: Party<ListProtocol> = { name: 'list', calls };

/** `Row` is what the list's one feeder puts there. */
export async function pageOf<Row>(
  rooms: Rooms,
  partner: string,
  list: ListName,
  request: ListRequest,
): Promise<Rows<Row>> {
  const call = { type: 'list.page', ...request } as const;
  return (await rooms.call(listParty, listRoom(partner, list), call)) as Rows<Row>;
}

/** Says, without waking it, whether a room that someone asks for exists. */
export async function rowOf<Row>(
  rooms: Rooms,
  partner: string,
  list: ListName,
  id: string,
): Promise<Row | null> {
  const call = { type: 'list.get', id } as const;
  return (await rooms.call(listParty, listRoom(partner, list), call)) as Row | null;
}

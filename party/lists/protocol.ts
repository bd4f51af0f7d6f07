import { z } from 'zod';
import { pageSchema } from '../platform/paging.ts';
import type { Party } from '../platform/party.ts';
import type { Rooms } from '../platform/rooms.ts';
import {
  pageFrom,
  type ListRequest,
  type Rows,
  type Stretch,
} from '../platform/storage/listing.ts';
import { listRoom, shardRoom, SHARDS, type ListName } from './rules/mail.ts';
import { volumeRoom } from './rules/volumes.ts';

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
  replies: { 'list.page': Stretch<unknown> & { volumes: number }; 'list.get': unknown };
}

export const listParty: Party<ListProtocol> = { name: 'list', calls };

/** `Row` is what the list's one feeder puts there. */
export async function pageOf<Row>(
  rooms: Rooms,
  partner: string,
  list: ListName,
  request: ListRequest,
): Promise<Rows<Row>> {
  const shards = Array.from({ length: SHARDS }, (_, shard) =>
    stretchesOf(rooms, shardRoom(partner, list, shard), request),
  );
  return pageFrom((await Promise.all(shards)).flat(), request) as Rows<Row>;
}

/** A shard's volumes are read from the newest back, until they fill a page and show that more follows. */
async function stretchesOf(
  rooms: Rooms,
  shard: string,
  request: ListRequest,
): Promise<Stretch<unknown>[]> {
  const call = { type: 'list.page', ...request } as const;
  const oldest = await rooms.call(listParty, shard, call);
  const newer: Stretch<unknown>[] = [];
  for (let volume = oldest.volumes, found = 0; volume > 0 && found <= request.limit; volume--) {
    const stretch = await rooms.call(listParty, volumeRoom(shard, volume), call);
    newer.push(stretch);
    found += stretch.stops.length + Number(stretch.hasMore);
  }
  return [...newer, oldest];
}

/** Says, without waking it, whether a room that someone asks for exists. */
export async function rowOf<Row>(
  rooms: Rooms,
  partner: string,
  list: ListName,
  id: string,
): Promise<Row | null> {
  const call = { type: 'list.get', id } as const;
  return (await rooms.call(listParty, listRoom(partner, list, id), call)) as Row | null;
}

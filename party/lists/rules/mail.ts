import { laneOf, roomOfLane } from '../../platform/rules/lanes.ts';
import type { Listed } from '../../platform/storage/listing.ts';
import type { Mail } from '../../player/rules/slice.ts';

/** Rooms cannot be listed, so each of these keeps a row for every room of its kind. */
export type ListName = 'matches' | 'players' | 'orders';

/** How many rooms share a list. It cannot change, since a row is found by its id. */
export const SHARDS = 16;

export const shardRoom = (partner: string, list: ListName, shard: number): string =>
  roomOfLane(`${partner}.${list}`, shard);

export const listRoom = (partner: string, list: ListName, id: string): string =>
  shardRoom(partner, list, laneOf(id, SHARDS));

export const listMail = <Row>(partner: string, list: ListName, listed: Listed<Row>): Mail => {
  const call = { type: 'list.put', ...listed };
  return { party: 'list', room: listRoom(partner, list, listed.id), call };
};

export const unlistMail = (partner: string, list: ListName, id: string): Mail => {
  const call = { type: 'list.remove', id };
  return { party: 'list', room: listRoom(partner, list, id), call };
};

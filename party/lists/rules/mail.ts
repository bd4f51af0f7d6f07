import type { Listed } from '../../platform/storage/listing.ts';
import type { Mail } from '../../player/rules/slice.ts';

/** Rooms cannot be listed, so each of these keeps a row for every room of its kind. */
export type ListName = 'matches' | 'players' | 'orders';

export const listRoom = (partner: string, list: ListName): string => `${partner}.${list}`;

export const listMail = <Row>(partner: string, list: ListName, listed: Listed<Row>): Mail => {
  const call = { type: 'list.put', ...listed };
  return { party: 'list', room: listRoom(partner, list), call };
};

export const unlistMail = (partner: string, list: ListName, id: string): Mail => {
  const call = { type: 'list.remove', id };
  return { party: 'list', room: listRoom(partner, list), call };
};

import { listMail } from '../../lists/rules/mail.ts';
import type { ListRequest } from '../../platform/storage/listing.ts';
import type { Mail } from '../../player/rules/slice.ts';
import type { PlayerRow } from '../protocol.ts';

const SUSPENDED = 'suspended';

/** Names are kept apart from the filter's term, so that no nickname can pose as it. */
const named = (name: string, isSuspended: boolean): string => `${isSuspended ? 's' : 'n'}:${name}`;

/** How an id begins, which is all that the console's lists show of it. */
export const shortId = (playerId: string): string => playerId.slice(0, 8);

/** A whole id and a subject need no term: the list and the directory are keyed by them. */
export function rosterMail(partner: string, row: PlayerRow): Mail {
  const { playerId, since, nickname, isSuspended } = row;
  const terms = nickname ? [named(nickname, false), named(nickname, isSuspended)] : [];
  terms.push(shortId(playerId));
  if (isSuspended) terms.push(SUSPENDED);
  return listMail(partner, 'players', { id: playerId, at: since, terms, row });
}

export function searchFor(
  typed: string,
  isSuspended: boolean,
): Pick<ListRequest, 'term' | 'prefix'> {
  const name = typed.trim();
  if (name) return { prefix: named(name, isSuspended) };
  return isSuspended ? { term: SUSPENDED } : {};
}

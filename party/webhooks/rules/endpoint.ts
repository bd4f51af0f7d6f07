import type { Endpoint } from '../protocol.ts';
import { EVENT_TYPES, type EventType } from './terms.ts';

export interface KeptEndpoint extends Omit<Endpoint, 'oldSecretUntil'> {
  secret: string;
  /** Replaced secrets, which still sign for a while. Newest first. */
  retiring: { secret: string; until: number }[];
}

/** A partner's endpoints as they stood after a number of changes. */
export interface Copy {
  changes: number;
  endpoints: KeptEndpoint[];
}

const MAX_RETIRING = 3;

const retiringAt = ({ retiring }: KeptEndpoint, now: number): KeptEndpoint['retiring'] =>
  retiring.filter(({ until }) => until > now);

export const secretsOf = (endpoint: KeptEndpoint, now: number): string[] =>
  [endpoint, ...retiringAt(endpoint, now)].map(({ secret }) => secret);

/** No older secret outlasts `until`, so a rotation with no overlap ends every one that leaked. */
export function rotated(
  endpoint: KeptEndpoint,
  secret: string,
  now: number,
  until: number,
): KeptEndpoint {
  const retiring = [{ secret: endpoint.secret, until }, ...endpoint.retiring]
    .map((old) => ({ ...old, until: Math.min(old.until, until) }))
    .filter((old) => old.until > now);
  return { ...endpoint, secret, retiring: retiring.slice(0, MAX_RETIRING) };
}

export function viewOf(endpoint: KeptEndpoint, now: number): Endpoint {
  const { id, url, events, status, createdAt } = endpoint;
  const oldSecretUntil = retiringAt(endpoint, now)[0]?.until ?? null;
  return { id, url, events, status, createdAt, oldSecretUntil };
}

/** For the audit trail. A query often carries a token. */
export function auditedOf(endpoint: KeptEndpoint, now: number): object {
  const { url, events, status, oldSecretUntil } = viewOf(endpoint, now);
  return { url: url.replace(/\?.*/, '?…'), events, status, oldSecretUntil };
}

/** A paused endpoint goes on collecting events; a disabled one does not. */
export const wants = ({ status, events }: KeptEndpoint, type: string): boolean =>
  status !== 'disabled' && events.some((event) => event === type);

export const wantedBy = (endpoints: readonly KeptEndpoint[]): EventType[] =>
  EVENT_TYPES.filter((type) => endpoints.some((endpoint) => wants(endpoint, type)));

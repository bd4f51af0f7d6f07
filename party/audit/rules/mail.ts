import type { Mail } from '../../player/rules/slice.ts';

/** Who makes a change, and why. It travels with the call to the room that makes it. */
export interface Author {
  /** `operator`, or `key:` and the id of a partner's API key. */
  actor: string;
  reason?: string;
}

export interface Change {
  /** Such as `match.force`. */
  action: string;
  /** The id of what changed. */
  target: string;
  /** Only the part that changed, with no secret and nothing personal: the trail is kept for good. */
  before: unknown;
  after: unknown;
}

export const auditRoom = (partner: string): string => `${partner}.audit`;

/** Posted in the same write as the change, so that neither can exist without the other. */
export function auditMail(partner: string, at: number, by: Author, change: Change): Mail {
  const { before = null, after = null } = change;
  const call = { type: 'audit.append', entry: { at, ...by, ...change, before, after } };
  return { party: 'audit', room: auditRoom(partner), call };
}

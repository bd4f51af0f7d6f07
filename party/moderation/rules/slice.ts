import { auditMail, type Author } from '../../audit/rules/mail.ts';
import { unlistMail } from '../../lists/rules/mail.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import type { PlayerRow } from '../protocol.ts';
import { adjust, type Adjustment } from './adjustment.ts';
import { rosterMail } from './roster.ts';

export interface Moderation {
  /** What the partner's list of players was last told. */
  listed?: PlayerRow;
  suspension?: { at: number; reason?: string };
  isErased?: true;
}

export interface ModerationExport extends Pick<Moderation, 'suspension'> {
  since?: number;
}

export type ModerationAction =
  Adjustment | { type: `moderation.${'suspend' | 'lift' | 'export' | 'erase'}`; by: Author };

type Context = SliceContext<unknown>;

const ERASED = refuse('player_erased', 'This player was erased.');

/** Tells the list, but only when what it shows has changed. */
function relist(state: Moderation, context: Context): Outcome<Moderation> | undefined {
  const { listed, suspension, isErased } = state;
  const { partner, playerId, now, standing } = context;
  const { nickname, subject } = standing;
  const isSuspended = suspension !== undefined;
  const isCurrent =
    listed?.isSuspended === isSuspended &&
    listed.nickname === nickname &&
    listed.subject === subject;
  if (isErased || isCurrent) return undefined;
  const row = { playerId, since: listed?.since ?? now, nickname, subject, isSuspended };
  return { state: { ...state, listed: row }, mail: [rosterMail(partner, row)] };
}

/** Asking for what is already so changes nothing, so a report's letter is never returned. */
function suspend(
  state: Moderation,
  isSuspended: boolean,
  by: Author,
  context: Context,
): Outcome<Moderation> {
  const { partner, playerId, now } = context;
  const suspension = isSuspended ? { at: now, reason: by.reason } : undefined;
  const changed = relist({ ...state, suspension }, context);
  if (!changed) return { state };
  const audit = auditMail(partner, now, by, {
    action: isSuspended ? 'player.suspend' : 'player.lift',
    target: playerId,
    before: { isSuspended: !isSuspended },
    after: { isSuspended },
  });
  return { state: changed.state, mail: [...(changed.mail ?? []), audit] };
}

function apply(
  state: Moderation,
  action: ModerationAction,
  context: Context,
): Result<Outcome<Moderation>> {
  const { type, by } = action;
  if (type === 'moderation.suspend' || type === 'moderation.lift') {
    return ok(suspend(state, type === 'moderation.suspend', by, context));
  }
  if (state.isErased) return ERASED;
  if (action.type === 'moderation.adjust') {
    const adjusted = adjust(action, context);
    return adjusted.ok ? ok({ state, ...adjusted.value }) : adjusted;
  }
  // The room erases, and the API gathers an export. This slice keeps the record of who asked.
  const { partner, playerId, now } = context;
  const isErasure = type === 'moderation.erase';
  const audit = auditMail(partner, now, by, {
    action: isErasure ? 'player.erase' : 'player.export',
    target: playerId,
    before: isErasure ? { isErased: false } : null,
    after: isErasure ? { isErased: true } : null,
  });
  return ok({ state, mail: [audit] });
}

/** The player as staff know them: their row in the list, and what was done to them. */
export const moderationSlice: Slice<Moderation, ModerationAction, undefined, unknown> = {
  initial: {},
  isPrivate: true,

  apply,

  // A sign-in is heard a moment later, with the subject, and one letter is enough.
  before: (state, { type }, context) =>
    type === 'profile.link' ? undefined : relist(state, context),

  hear: (state, _, context) => relist(state, context),

  view: () => undefined,

  standing: ({ suspension }) => ({ isSuspended: suspension !== undefined }),

  exported: ({ listed, suspension }): ModerationExport => ({ since: listed?.since, suspension }),

  erase: ({ listed }, { partner, playerId }) =>
    ok({
      state: { isErased: true },
      mail: listed ? [unlistMail(partner, 'players', playerId)] : [],
    }),
};

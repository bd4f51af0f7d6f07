import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Mail, Outcome, Slice } from '../../player/rules/slice.ts';
import { entryFor, type Entry } from './entry.ts';
import { readNickname } from './nickname.ts';

/** What the partner's latest token said about its subject. */
export interface Claims {
  adult?: boolean;
  email?: string;
  cpf?: string;
  nickname?: string;
}

export interface Profile {
  /** The player's own choice, which comes before the partner's. */
  nickname?: string;
  link?: { subject: string; claims: Claims };
  /** `serial` counts the codes made, so that a confirmation names the one that was shown. */
  recovery?: { code: Entry; serial: number; isSaved: boolean };
  isErased?: true;
}

export type ProfileAction =
  | { type: 'profile.rename'; nickname: string }
  | { type: 'profile.confirm-code'; serial: number }
  | { type: 'profile.link'; subject: string; claims: Claims }
  | { type: 'profile.issue-code'; code: Entry }
  | { type: 'profile.recover'; code: Entry };

export interface ProfileSummary {
  nickname?: string;
  /** The partner has keys, so `vira-login-request` can lead somewhere. */
  canSignIn: boolean;
  /** Absent until a guest asks for a code. */
  recovery?: { serial: number; isSaved: boolean };
}

export interface ProfileExport {
  nickname?: string;
  subject?: string;
  claims?: Claims;
  hasRecoveryCode: boolean;
}

/** For the slices that have passed the nickname on. */
const CHANGED = [{ type: 'profile.changed' }];

export const UNKNOWN_CODE = refuse('unknown_recovery_code', 'No guest has this recovery code.');

const tell = (type: string, entry: Entry | undefined, value: string): Mail[] => {
  if (!entry) return [];
  const call = { type, key: entry.key, value };
  return [{ party: 'directory', room: entry.room, call }];
};

const nicknameOf = ({ nickname, link }: Profile): string | undefined =>
  nickname ?? link?.claims.nickname;

function apply(state: Profile, action: ProfileAction, playerId: string): Result<Outcome<Profile>> {
  const { link, recovery } = state;
  const dropCode = tell('directory.release', recovery?.code, playerId);
  switch (action.type) {
    case 'profile.rename': {
      const nickname = readNickname(action.nickname);
      return nickname.ok
        ? ok({ state: { ...state, nickname: nickname.value }, events: CHANGED })
        : nickname;
    }
    case 'profile.link': {
      const { subject, claims } = action;
      if (state.isErased || (link && link.subject !== subject)) {
        return refuse('player_taken', 'This player is erased, or belongs to another subject.');
      }
      return ok({
        state: { nickname: state.nickname, link: { subject, claims } },
        mail: dropCode,
        events: CHANGED,
      });
    }
    case 'profile.issue-code': {
      if (link) return refuse('already_signed_in', 'A signed-in player needs no recovery code.');
      const serial = (recovery?.serial ?? 0) + 1;
      return ok({
        state: { ...state, recovery: { code: action.code, serial, isSaved: false } },
        result: { serial },
        mail: [...dropCode, ...tell('directory.claim', action.code, playerId)],
      });
    }
    case 'profile.confirm-code':
      return recovery?.serial === action.serial
        ? ok({ state: { ...state, recovery: { ...recovery, isSaved: true } } })
        : refuse('code_replaced', 'That is not the present recovery code.');
    case 'profile.recover':
      // The directory hears of a change later than this record does, so this one has the last word.
      return recovery?.code.key === action.code.key
        ? ok({ state: { ...state, recovery: { ...recovery, isSaved: true } } })
        : UNKNOWN_CODE;
  }
}

/** Who the player is: a nickname, and either a partner's subject or a guest's recovery code. */
export const profileSlice: Slice<Profile, ProfileAction, ProfileSummary, { canSignIn: boolean }> = {
  initial: {},

  apply: (state, action, { playerId }) => apply(state, action, playerId),

  view: (state, { config }) => ({
    nickname: nicknameOf(state),
    canSignIn: config.canSignIn,
    recovery: state.recovery && { serial: state.recovery.serial, isSaved: state.recovery.isSaved },
  }),

  standing: (state) => ({
    signedIn: state.link !== undefined,
    adult: state.link?.claims.adult ?? false,
    isRecoverable: state.link !== undefined || state.recovery?.isSaved === true,
    nickname: nicknameOf(state),
    subject: state.link?.subject,
    email: state.link?.claims.email,
    cpf: state.link?.claims.cpf,
  }),

  exported: ({ nickname, link, recovery }): ProfileExport => ({
    nickname,
    ...link,
    hasRecoveryCode: recovery !== undefined,
  }),

  erase: ({ link, recovery }, { partner, playerId }) =>
    ok({
      state: { isErased: true },
      mail: [link && entryFor(partner, 'subject', link.subject), recovery?.code].flatMap((entry) =>
        tell('directory.release', entry, playerId),
      ),
    }),
};

import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { grantSchema, type Gift } from '../moderation/protocol.ts';
import type { Party } from '../platform/party.ts';

export { entryFor, type Entry } from './rules/entry.ts';
export { readNickname } from './rules/nickname.ts';
export { drawRecoveryCode, readRecoveryCode } from './rules/recovery-code.ts';
export {
  UNKNOWN_CODE,
  type Claims,
  type ProfileExport,
  type ProfileSummary,
} from './rules/slice.ts';

export const profileCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('profile.rename'), nickname: z.string().max(200) }),
  z.strictObject({ type: z.literal('profile.confirm-code'), serial: z.int().min(1) }),
]);

const key = z.string().max(128);
const entry = z.strictObject({ room: z.string(), key });
const text = z.string().optional();

/** From the API, which has checked the partner's token or hashed the code. */
export const profileMail = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('profile.link'),
    subject: z.string(),
    claims: z.strictObject({
      adult: z.boolean().optional(),
      email: text,
      cpf: text,
      nickname: text,
    }),
  }),
  z.strictObject({
    type: z.literal('profile.issue-code'),
    code: entry,
    session: z.object({ signedIn: z.boolean().optional() }),
  }),
  z.strictObject({ type: z.literal('profile.recover'), code: entry }),
]);

/** The answer of `POST /api/session` and `POST /api/session/restore`. */
export interface OpenedSession {
  token: string;
  playerId: string;
}

/** The answer of `POST /api/session` to a partner's token. */
export interface SignedInSession extends OpenedSession {
  /** The guest whose session came along is this player, and that session is now of no use. */
  tookGuest: boolean;
  /** Until the partner's token expires. A duration, since a phone's clock may be wrong. */
  tokenMsLeft: number;
}

/** The answer of `POST /api/me/recovery-code`: the only time that a code is ever told. */
export interface IssuedCode {
  code: string;
  serial: number;
}

export const MOST_WAITING_GRANTS = 500;

/** A subject's player once it has signed in, and until then what was granted to it. */
export interface LockerState {
  playerId: string | null;
  waiting: Gift[];
}

const value = z.string().max(256);

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('directory.find'), key }),
  z.strictObject({ type: z.literal('directory.claim'), key, value }),
  /** The holder has accepted the link, so the subject's grants are theirs. */
  z.strictObject({ type: z.literal('directory.confirm'), key, value }),
  z.strictObject({ type: z.literal('directory.release'), key, value }),
  z.strictObject({ type: z.literal('directory.locker'), key }),
  z.strictObject({
    type: z.literal('directory.grant'),
    key,
    receipt: key,
    grant: grantSchema,
    by: authorSchema,
  }),
]);

export interface DirectoryProtocol {
  party: 'directory';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'directory.find': string | null;
    /** The value that holds the key: this one, or an earlier one. */
    'directory.claim': string;
    'directory.locker': LockerState;
  };
}

export const directoryParty: Party<DirectoryProtocol> = { name: 'directory', calls };

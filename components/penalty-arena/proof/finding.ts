import {
  brokenCommitment,
  verifyTestimony,
  type Testimony,
} from '../../../party/arena/rules/verify-testimony.ts';
import { verify } from '../../../party/arena/rules/verify.ts';
import type { Result } from '../../../party/platform/rules/result.ts';

/** What this device found out about a match. */
export interface Finding {
  status: 'checking' | 'verified' | 'failed' | 'unchecked';
  /** Why it is not verified. */
  code?: string;
  /** The last head that was sent during play, or else the log's own. */
  head?: string;
  isWitnessed?: boolean;
  /** The log is sound, and ends with a ruling. */
  isForced?: boolean;
  /** As it was fetched, sound or not. */
  log?: unknown;
}

/** A broken commitment needs no log to show it, so a server cannot hide one by withholding that. */
export function findingOf(fetched?: Result<unknown>, testimony?: Testimony): Finding {
  const log = fetched?.ok ? fetched.value : undefined;
  const known = { log, head: [...(testimony?.heads ?? [])].at(-1), isWitnessed: !!testimony };
  if (testimony && brokenCommitment(testimony) !== undefined) {
    return { ...known, status: 'failed', code: 'broken_commitment' };
  }
  if (!fetched) return { ...known, status: 'checking' };
  if (!fetched.ok) return { ...known, status: 'unchecked', code: fetched.error.code };
  const result = testimony ? verifyTestimony(log, testimony) : verify(log);
  if (result.ok) {
    const { head, outcome } = result.value;
    return { ...known, status: 'verified', head, isForced: Boolean(outcome.revision) };
  }
  const { code } = result.error;
  return { ...known, status: code === 'unknown_rules' ? 'unchecked' : 'failed', code };
}

export const logPath = (matchId: string): string => `/api/matches/${encodeURIComponent(matchId)}`;

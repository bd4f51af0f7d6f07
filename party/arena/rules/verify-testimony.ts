import canonicalize from 'canonicalize';
import { refuse, type Result } from '../../platform/rules/result.ts';
import { commitmentTo } from './commitment.ts';
import type { Outcome, Reveal } from './events.ts';
import { replay } from './replay.ts';
import { verify, type Verified, type VerifyErrorCode } from './verify.ts';

/** What one screen was sent while the match was played. A dropped connection leaves gaps in it. */
export interface Testimony {
  readonly heads: ReadonlySet<string>;
  /** Each commitment, with its turn. */
  readonly commitments: ReadonlyMap<string, number>;
  readonly reveals: readonly Reveal[];
  readonly outcome: Outcome | null;
}

export type TestimonyErrorCode = VerifyErrorCode | 'broken_commitment' | 'other_match';

/** The first turn whose revealed kick is not the one that the server had committed to. */
export function brokenCommitment({ commitments, reveals }: Testimony): number | undefined {
  return reveals.find(({ turn, kick, salt, commitment }) => {
    const promised = [...commitments].filter(([, of]) => of === turn).map(([hash]) => hash);
    return [commitment, ...promised].some((hash) => hash !== commitmentTo(turn, kick, salt));
  })?.turn;
}

/** Checks that a log is sound, and is the very match that was witnessed to its end. */
export function verifyTestimony(
  exported: unknown,
  testimony: Testimony,
): Result<Verified, TestimonyErrorCode> {
  const verified = verify(exported);
  if (!verified.ok) return verified;
  const { entries, match } = verified.value;
  const { heads, commitments, reveals, outcome } = testimony;

  const chain = new Set(entries.map(({ hash }) => hash));
  // A ruling may come after the screen has stopped listening. Nothing else may follow the end.
  const seen = replay(entries.slice(0, entries.findLastIndex(({ hash }) => heads.has(hash)) + 1));
  if (!seen.ok || !seen.value.outcome || [...heads].some((hash) => !chain.has(hash))) {
    return refuse('wrong_head', 'The log does not have the heads that were sent during play.');
  }
  if (canonicalize([reveals, outcome]) !== canonicalize([match.history, seen.value.outcome])) {
    return refuse('other_match', 'The log does not give the kicks and the result that were shown.');
  }
  // A match that ends early may leave one kick face down, which only the log opens.
  const { faceDown, history } = match;
  const logged = history.map(({ commitment }) => commitment);
  if (faceDown) logged.push(commitmentTo(history.length + 1, faceDown.card, faceDown.salt));
  const broken = [...commitments].find(([hash, turn]) => logged[turn - 1] !== hash);
  return broken
    ? refuse('broken_commitment', `Kick ${broken[1]} is not the one that was committed to.`)
    : verified;
}

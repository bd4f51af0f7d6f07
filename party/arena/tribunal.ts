import { auditMail } from '../audit/protocol.ts';
import { partnerOf } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Entry } from '../platform/rules/chain.ts';
import { digest } from '../platform/rules/digest.ts';
import { collection } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Ruled } from './admin-protocol.ts';
import type { Fixture } from './fixture.ts';
import type { MatchProtocol } from './protocol.ts';
import type { Action } from './rules/action.ts';
import type { LogLine } from './rules/replay.ts';
import { force, revisionOf } from './rules/ruling.ts';
import { MOST_ENTRIES } from './rules/verify-shape.ts';

type Ruling = Extract<MatchProtocol['call'], { type: 'match.force' }>;

/** By idempotency key. */
const RULINGS = collection<{ fingerprint: string; ruled: Ruled }>('ruling');

/** Forces a result once for each key, and audits it. `apply` is the room's way into the log. */
export async function rule(
  tx: Transaction,
  { id, match }: Fixture,
  { key, verdict, by }: Ruling,
  apply: (action: Action) => Promise<Entry<LogLine>>,
): Promise<Ruled> {
  const fingerprint = digest(JSON.stringify([verdict, by.reason]));
  const done = await tx.get(RULINGS.at(key));
  if (done?.fingerprint === fingerprint) return done.ruled;
  if (done) throw new Refusal('key_reused', 'This key was already used for another ruling.');

  const { n, hash } = await apply({ type: 'force', verdict });
  if (n >= MOST_ENTRIES)
    throw new Refusal('log_full', `A log has at most ${MOST_ENTRIES} entries.`);
  const after = force(match, verdict).match.outcome;
  const ruled = { revision: revisionOf(after), head: hash };
  const action = verdict === 'void' ? 'match.void' : 'match.force';
  tx.put(RULINGS.at(key), { fingerprint, ruled });
  tx.mail(
    auditMail(partnerOf(id), tx.now, by, { action, target: id, before: match.outcome, after }),
  );
  return ruled;
}

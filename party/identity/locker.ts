import { auditMail, type Author } from '../audit/protocol.ts';
import type { Gift } from '../moderation/protocol.ts';
import { roomId } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { collection, type Slot } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { MOST_WAITING_GRANTS, type LockerState } from './protocol.ts';

const LOCKERS = collection<LockerState>('locker');
/** Named by a hash of the subject and the idempotency key, so they can outlive an erasure. */
const RECEIPTS = collection<string>('receipt');

/** A player's room books one letter in one write, which has a limited number of keys. */
const GRANTS_A_LETTER = 20;

/**
 * Where a subject's grants wait for its player. No player is made for them: the guest who signs in
 * later would then lose their progress, since ledgers never merge. And a claim is not enough to
 * hand them over, as the claimant may yet refuse the link: only a confirmed holder gets them.
 */
export class Locker {
  readonly #slot: Slot<LockerState>;

  constructor(
    private readonly tx: Transaction,
    private readonly partner: string,
    key: string,
  ) {
    this.#slot = LOCKERS.at(key);
  }

  async read(): Promise<LockerState> {
    return (await this.tx.get(this.#slot)) ?? { playerId: null, waiting: [] };
  }

  async take(grant: Gift, receipt: string, by: Author): Promise<void> {
    const { tx, partner } = this;
    const fingerprint = JSON.stringify([grant.asset, grant.amount, grant.origin, grant.ref]);
    const taken = await tx.get(RECEIPTS.at(receipt));
    if (taken === fingerprint) return;
    if (taken) throw new Refusal('key_reused', 'This key was already used for another grant.');

    const { playerId, waiting } = await this.read();
    if (waiting.length >= MOST_WAITING_GRANTS) {
      const limit = `At most ${MOST_WAITING_GRANTS} grants wait for a subject's first sign-in.`;
      throw new Refusal('too_many_grants', limit);
    }
    if (playerId) this.#send(playerId, [grant]);
    else tx.put(this.#slot, { playerId, waiting: [...waiting, grant] });
    tx.put(RECEIPTS.at(receipt), fingerprint);
    const target = playerId ?? 'before-sign-in';
    const change = { action: 'player.grant', target, before: null, after: grant };
    tx.mail(auditMail(partner, tx.now, by, change));
  }

  async handTo(playerId: string): Promise<void> {
    const { waiting, playerId: owner } = await this.read();
    if (owner === playerId) return;
    this.tx.put(this.#slot, { playerId, waiting: [] });
    this.#send(playerId, waiting);
  }

  /** What still waits was never the last holder's, and stays for the next. */
  async disown(): Promise<void> {
    if ((await this.read()).playerId) this.tx.delete(this.#slot);
  }

  #send(playerId: string, grants: Gift[]): void {
    for (let from = 0; from < grants.length; from += GRANTS_A_LETTER) {
      const call = { type: 'partner.deliver', grants: grants.slice(from, from + GRANTS_A_LETTER) };
      this.tx.mail({ party: 'player', room: roomId(this.partner, playerId), call });
    }
  }
}

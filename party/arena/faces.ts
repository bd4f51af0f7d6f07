import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Look } from './rules/messages.ts';
import { both, type Both, type Seat } from './rules/seat.ts';

type Nicknames = Partial<Record<Seat, string>>;

const LOOKS = record<Both<Look>>('looks');
const NICKNAMES = record<Nicknames>('nicknames');

/** How the players of a match appear to each other. None of it is logged. */
export class Faces {
  looks: Both<Look> = [{}, {}];
  nicknames: Nicknames = {};

  async restore(tx: Transaction): Promise<void> {
    this.nicknames = (await tx.get(NICKNAMES)) ?? {};
    this.looks = (await tx.get(LOOKS)) ?? [{}, {}];
  }

  introduce(tx: Transaction, seat: Seat, person: { nickname?: string; look?: Look }): void {
    this.nicknames = { ...this.nicknames, [seat]: person.nickname };
    this.looks = both((each) => (each === seat ? (person.look ?? {}) : this.looks[each]));
    tx.put(NICKNAMES, this.nicknames);
    tx.put(LOOKS, this.looks);
  }

  /** At the end, so that a finished match holds nothing for an erasure to find. */
  forgetNicknames(tx: Transaction): void {
    tx.delete(NICKNAMES);
    this.nicknames = {};
  }
}

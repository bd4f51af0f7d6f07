import { randomUUID } from 'node:crypto';
import type { Account, Receipt } from './terms.ts';

export const MOST_MEMBERS = 500;
export const MOST_RECEIPTS = 10;

export interface Member extends Account {
  /** The `sub` of this member's tokens. */
  id: string;
  /** The value of their cookie. Unlike the id, Vira Arcade never learns it. */
  session: string;
}

/** Stands in for a partner's database. When it is full, whoever was seen longest ago is forgotten. */
export class Members {
  readonly #bySession = new Map<string, Member>();

  join(name: string): Member {
    const member = { id: randomUUID(), session: randomUUID(), name, orders: 0, receipts: [] };
    this.#bySession.set(member.session, member);
    const [oldest = ''] = this.#bySession.keys();
    if (this.#bySession.size > MOST_MEMBERS) this.leave(oldest);
    return member;
  }

  leave(session: string): void {
    this.#bySession.delete(session);
  }

  withSession(session: string): Member | undefined {
    const member = this.#bySession.get(session);
    // A map keeps its order of insertion, so this makes them the last to be forgotten.
    this.leave(session);
    if (member) this.#bySession.set(session, member);
    return member;
  }

  /** A webhook can come more than once, so a repeat takes the place of its first copy. */
  file(receipt: Receipt): void {
    const subject = receipt.event.data.player?.subject;
    const member = [...this.#bySession.values()].find(({ id }) => id === subject);
    if (!member) return;
    const others = member.receipts.filter(({ id }) => id !== receipt.id);
    member.receipts = [receipt, ...others].slice(0, MOST_RECEIPTS);
  }
}

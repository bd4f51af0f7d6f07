import type { Client } from '../platform/client.ts';
import { Refusal } from '../platform/refusal.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { Room, type Tx } from '../platform/room.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import {
  clanParty,
  SOCKETS_A_MEMBER,
  type ClanCall,
  type ClanMail,
  type ClanProtocol,
} from './protocol.ts';
import { admit, amend, asOf, donate, memberOf, release, rollOf, type Clan } from './rules/clan.ts';
import type { ClanRefusal } from './rules/state.ts';
import { weekNumber } from './rules/week.ts';

type ClanTx = Tx<ClanProtocol>;
type Call<Type> = Extract<ClanCall, { type: Type }>;

const CLAN = record<Clan>('clan');

/** Also said where there is no clan, so that a socket is of no use for guessing codes. */
const NOT_A_MEMBER = new Refusal('not_in_clan', 'Only its members see a clan.');

/**
 * One clan. It holds no goods and refuses no letter: a gift is counted, sent on to its receiver
 * and settled with its donor in one write.
 */
export default class ClanRoom extends Room<ClanProtocol> {
  static override readonly party = clanParty;

  protected override async joined(tx: ClanTx, client: Client): Promise<void> {
    this.#show(tx, client, await this.#read(tx));
    const own = [...this.clients].filter(({ playerId }) => playerId === client.playerId);
    for (const older of own.slice(0, -SOCKETS_A_MEMBER)) {
      tx.dismiss(older, new Refusal('replaced', 'The clan was opened in another tab.'));
    }
  }

  protected override async called(tx: ClanTx, call: ClanProtocol['call']): Promise<unknown> {
    const before = await this.#read(tx);
    if (call.type === 'clan.name') return before?.name;
    const clan = this.#after(tx, before, call);
    tx.setDeadline(FORGET, clan ? undefined : tx.now + KEPT.scrap);
    if (clan === before) return null;
    if (clan) tx.put(CLAN, clan);
    else tx.delete(CLAN);
    for (const client of this.clients) this.#show(tx, client, clan);
    return null;
  }

  /** The last member has left, or the code was mistyped. */
  protected override due(tx: ClanTx): void {
    forget(tx);
  }

  async #read(tx: ClanTx): Promise<Clan | undefined> {
    const clan = await tx.get(CLAN);
    return clan && asOf(clan, tx.now);
  }

  #after(tx: ClanTx, clan: Clan | undefined, call: ClanCall): Clan | undefined {
    switch (call.type) {
      case 'clan.knock':
        return this.#answer(tx, clan, call);
      case 'clan.gift':
        return this.#pass(tx, clan, call);
      case 'clan.release':
        return clan && release(clan, call.playerId);
      case 'clan.rename':
        return clan && amend(clan, call.playerId, { nickname: call.nickname });
      case 'clan.request':
        return clan && amend(clan, call.playerId, { request: call.request });
    }
  }

  #answer(tx: ClanTx, clan: Clan | undefined, call: Call<'clan.knock'>): Clan | undefined {
    const { playerId, nickname, knock, banner } = call;
    const door = banner ? !clan && { ...banner, seats: 0, members: [] } : clan;
    const entered = door ? admit(door, playerId, nickname) : undefined;
    const why: ClanRefusal = banner ? 'code_taken' : clan ? 'clan_full' : 'clan_unknown';
    this.#write(tx, playerId, { type: 'clan.answer', knock, refusal: entered ? undefined : why });
    return entered ?? clan;
  }

  #pass(tx: ClanTx, clan: Clan | undefined, call: Call<'clan.gift'>): Clan | undefined {
    const { playerId, gift, goal } = call;
    const { id, element } = gift;
    const donation = clan && donate(clan, playerId, gift, { now: tx.now, goal });
    this.#write(tx, playerId, { type: 'clan.settle', id, taken: donation?.taken ?? 0 });
    if (!donation) return clan;
    this.#write(tx, donation.receiver, {
      type: 'clan.deliver',
      id,
      element,
      amount: donation.taken,
    });
    for (const winner of donation.winners) {
      this.#write(tx, winner, { type: 'clan.win', week: weekNumber(tx.now) });
    }
    return donation.clan;
  }

  #write(tx: ClanTx, playerId: string, letter: ClanMail): void {
    tx.post(playerParty, playerRoom({ partner: this.partner, playerId }), letter);
  }

  #show(tx: ClanTx, client: Client, clan: Clan | undefined): void {
    const member = clan && memberOf(clan, client.playerId);
    if (member) tx.send(client, { type: 'clan.state', clan: rollOf(clan), seat: member.seat });
    else tx.dismiss(client, NOT_A_MEMBER);
  }
}

import type { Client } from '../platform/client.ts';
import { Refusal } from '../platform/refusal.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { Room, type Tx } from '../platform/room.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { record } from '../platform/storage/records.ts';
import { INVITE_MS, inviteParty, type InviteProtocol } from './invite-protocol.ts';
import { Usher, type Entrant } from './lobby-usher.ts';
import type { Queue } from './rules/config.ts';

type InviteTx = Tx<InviteProtocol>;

interface Invitation {
  maker: string;
  queue: Queue;
}

const ENDINGS = {
  invite_used: 'This invitation has already been used.',
  invite_expired: 'This invitation has expired.',
  invite_cancelled: 'This invitation was cancelled.',
};
type Ending = keyof typeof ENDINGS;

/** Once it ends, only the reason is kept, to tell whoever follows the link late. */
const INVITATION = record<Invitation | Ending>('invitation');

/** One code. Its match opens only while the maker and a friend are both connected. */
export default class InviteRoom extends Room<InviteProtocol> {
  static override readonly party = inviteParty;

  protected override async called(
    tx: InviteTx,
    { maker, queue }: InviteProtocol['call'],
  ): Promise<void> {
    if (await tx.get(INVITATION)) throw new Refusal('unavailable', 'The code is taken. Try again.');
    tx.put(INVITATION, { maker, queue });
    this.#extend(tx);
  }

  /** The maker could not have come back while the server was down. */
  protected override restarted(tx: InviteTx): void {
    if (tx.deadline('expiry') !== undefined) this.#extend(tx);
  }

  protected override async joined(tx: InviteTx, client: Client): Promise<void> {
    const usher = new Usher(this.rooms, this.chance, this.partner, tx);
    const newcomer = await usher.admit(client);
    if (!newcomer) return;
    const { maker, queue } = await this.#invitation(tx);
    const isMaker = client.playerId === maker;

    for (const other of [...this.clients]) {
      if (other === client || other.playerId !== client.playerId) continue;
      tx.dismiss(other, new Refusal('replaced', 'The invitation was opened in another tab.'));
    }
    const candidates = [...this.clients].filter((it) => (it.playerId === maker) !== isMaker);
    const rival = await firstFree(usher, candidates);
    if (!rival || !client.isOpen) {
      return tx.send(client, { type: 'invite.waiting', role: isMaker ? 'maker' : 'friend', queue });
    }
    await usher.start('private', queue, rival, newcomer);
    this.#end(tx, 'invite_used', [client, rival.client]);
  }

  protected override async left(tx: InviteTx, { playerId }: Client): Promise<void> {
    const invitation = await tx.get(INVITATION);
    if (typeof invitation === 'object' && invitation.maker === playerId) this.#extend(tx);
  }

  protected override async intent(tx: InviteTx, client: Client): Promise<void> {
    const { maker } = await this.#invitation(tx);
    if (client.playerId !== maker) throw new Refusal('forbidden', 'Only its maker can cancel it.');
    this.#end(tx, 'invite_cancelled', [client]);
  }

  protected override async due(tx: InviteTx, deadline: string): Promise<void> {
    if (deadline === FORGET) return forget(tx);
    const invitation = await tx.get(INVITATION);
    if (typeof invitation !== 'object') return;
    const isAttended = [...this.clients].some(({ playerId }) => playerId === invitation.maker);
    if (isAttended) this.#extend(tx);
    else this.#end(tx, 'invite_expired');
  }

  async #invitation(tx: InviteTx): Promise<Invitation> {
    const invitation = await tx.get(INVITATION);
    if (!invitation) throw new Refusal('invite_unknown', 'No invitation has this code.');
    if (typeof invitation === 'string') throw new Refusal(invitation, ENDINGS[invitation]);
    return invitation;
  }

  #extend(tx: InviteTx): void {
    tx.setDeadline('expiry', tx.now + INVITE_MS);
  }

  #end(tx: InviteTx, ending: Ending, informed: Client[] = []): void {
    tx.put(INVITATION, ending);
    tx.setDeadline('expiry', undefined);
    tx.setDeadline(FORGET, tx.now + KEPT.scrap);
    for (const client of this.clients) {
      if (!informed.includes(client)) tx.dismiss(client, new Refusal(ending, ENDINGS[ending]));
    }
  }
}

async function firstFree(usher: Usher, clients: Client[]): Promise<Entrant | undefined> {
  for (const client of clients) {
    const entrant = await usher.admit(client);
    if (entrant) return entrant;
  }
  return undefined;
}

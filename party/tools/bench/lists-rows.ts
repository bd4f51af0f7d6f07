import type { Fixture } from '../../arena/fixture.ts';
import { listMatch } from '../../arena/match-row.ts';
import { auditMail } from '../../audit/protocol.ts';
import { RequestBook } from '../../catalogue/request-book.ts';
import { Stockroom } from '../../catalogue/stockroom.ts';
import { listMail } from '../../lists/protocol.ts';
import { rosterMail } from '../../moderation/rules/roster.ts';
import type { Revision } from '../../partners/protocol.ts';
import { listingOf } from '../../payments/record.ts';
import { collection } from '../../platform/storage/records.ts';
import { Ledger, WALLET } from '../../player/ledger.ts';
import { Deliveries } from '../../webhooks/deliveries.ts';
import type { KeptDelivery } from '../../webhooks/rules/retry.ts';
import { idOf } from './board.ts';
import type { Bulk } from './bulk.ts';
import {
  itemIdOf,
  matchIdOf,
  nameOf,
  padded,
  PLANS,
  SOUGHT,
  ticketIdOf,
  timeOf,
  type ListName,
} from './lists-plan.ts';

/** Stores row `n`. `send` hands a call to the room's own handler. */
type Writer = (n: number, tx: Bulk, send: (call: object) => unknown) => unknown;

const by = { actor: 'operator', reason: 'A pedido do parceiro' };
const prize = { kind: 'loyalty', name: { 'pt-BR': 'Camisa do Vira F.C.' }, price: 800 } as const;
/** Saving settings checks the whole configuration, which is too slow to do 100,000 times. */
const REVISIONS = collection<Revision>('revision');

export const WRITERS: Record<ListName, Writer> = {
  players(n, _, send) {
    const row = { playerId: idOf(n), since: timeOf(n), nickname: nameOf(n), isSuspended: false };
    return send(rosterMail('demo', row).call);
  },
  matches(n, tx, send) {
    const outcome = n <= SOUGHT ? null : { reason: 'goals', winner: 0 };
    const match = { kind: 'ranked', queue: 'classic', outcome, players: [{}, {}], history: [] };
    const fixture = { id: matchIdOf(n), log: [{ at: timeOf(n) }], match, seating: [idOf(n), null] };
    listMatch(tx, fixture as unknown as Fixture);
    return send(tx.lastLetter);
  },
  orders(n, _, send) {
    const [id, at] = [idOf(n), timeOf(n)];
    const listed = listingOf({
      ...{ id, playerId: id, reference: `demo.${id}`, chargeId: String(n), gateway: 'sandbox' },
      ...{ centavos: 990, refunded: 0, vira: 100, worth: 100, isDisputed: false, minutes: 30 },
      ...{ status: n <= SOUGHT ? 'pending' : 'paid', createdAt: at, since: at, expiresAt: at },
    });
    return send(listMail('demo', 'orders', listed).call);
  },
  audit(n, _, send) {
    const action = n <= SOUGHT ? 'match.force' : 'player.adjust';
    const change = { action, target: idOf(n), before: { vira: 0 }, after: { vira: n } };
    return send(auditMail('demo', timeOf(n), by, change).call);
  },
  async tickets(n, _, send) {
    const id = ticketIdOf(n);
    const written = { topic: 'other', message: 'O jogo fechou no meio da fase.', technical: {} };
    const ticket = { id, at: timeOf(n), playerId: idOf(n), runId: null, ...written };
    await send({ type: 'desk.file', ticket });
    if (n <= SOUGHT) await send({ type: 'desk.reply', id, text: 'Resolvido.', by });
  },
  async reports(n, _, send) {
    const accused = { at: timeOf(n), matchId: matchIdOf(n), playerId: idOf(n), seat: 0 };
    const report = { ...accused, kind: 'complaint', reason: 'cheating', reporterId: idOf(1) };
    await send({ type: 'reports.file', report });
    if (n <= SOUGHT) await send({ type: 'reports.close', id: n, verdict: 'dismiss', by });
  },
  items: (n, tx) =>
    new Stockroom(tx).put(itemIdOf(n), { ...prize, stock: 5, sample: false, listed: false }),
  redemptions(n, tx) {
    const state = n <= SOUGHT ? 'requested' : 'delivered';
    const request = { ...prize, id: idOf(n), at: timeOf(n), item: itemIdOf(1), state } as const;
    new RequestBook(tx).write(request, { playerId: idOf(n) });
  },
  deliveries: (n, tx) =>
    new Deliveries(tx).put({
      id: PLANS.deliveries.id(n),
      endpointId: `ep_${padded(1)}`,
      createdAt: timeOf(n),
      status: n <= SOUGHT ? 'failed' : 'delivered',
      event: {
        type: 'stage.won',
        data: { player: { id: idOf(n), subject: null } },
      } as KeptDelivery['event'],
      nextAttemptAt: null,
      attempts: [],
      failures: 0,
      isUrgent: false,
    }),
  history: (n, tx) =>
    tx.put(REVISIONS.at(n), { revision: n, at: timeOf(n), sections: ['arena'], ...by }),
  ledger: async (_, tx) =>
    Ledger.open(tx, await tx.get(WALLET), 0).book([
      { kind: 'credit', asset: 'vira', amount: 1, origin: 'granted', reason: 'bench', ref: '' },
    ]),
  partners: (n, _, send) => send({ type: 'registry.add', partner: nameOf(n), at: timeOf(n) }),
  keys: (n, _, send) =>
    send({
      type: 'registry.mint',
      partner: 'demo',
      id: padded(n),
      name: 'Loja',
      hash: idOf(n),
      by,
    }),
};

import { auditMail, type Author } from '../audit/protocol.ts';
import { DEMO_PARTNER } from '../partners/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { IMPORT_DEADLINE, Importer } from './importer.ts';
import {
  catalogueParty,
  type CatalogueProtocol,
  type ManagedRequest,
  type Order,
} from './protocol.ts';
import { RequestBook, type Owner } from './request-book.ts';
import type { Code } from './rules/import.ts';
import { obstacleTo } from './rules/item.ts';
import type { Verdict } from './rules/redemption.ts';
import type { Acceptance, Settlement } from './rules/slice.ts';
import { stockSamples } from './samples.ts';
import { EXPIRY, Stockroom } from './stockroom.ts';

type CatalogueTx = Tx<CatalogueProtocol>;

/** With an erased player's id, the deadline at which the next page of their history goes. */
const FORGET = 'forget:';

/**
 * One partner's rewards. A code leaves the stock, goes under its owner's name and is posted to
 * them in one write, so it has exactly one owner whenever the server stops.
 */
export default class CatalogueRoom extends Room<CatalogueProtocol> {
  static override readonly party = catalogueParty;

  protected override async restore(tx: CatalogueTx): Promise<void> {
    const stockroom = new Stockroom(tx);
    if (this.partner === DEMO_PARTNER && (await stockroom.isNew())) {
      await stockSamples(stockroom, this.chance);
    }
  }

  protected override async called(
    tx: CatalogueTx,
    call: CatalogueProtocol['call'],
  ): Promise<unknown> {
    const [stockroom, book] = [new Stockroom(tx), new RequestBook(tx)];
    switch (call.type) {
      case 'catalogue.shelf':
        return stockroom.shelf();
      case 'catalogue.request':
        return this.#receive(tx, call.order, { playerId: call.playerId, subject: call.subject });
      case 'catalogue.forget':
        return this.due(tx, FORGET + call.playerId);
      case 'catalogue.history':
        return book.of(call.playerId, call);
      case 'catalogue.code':
        return { code: await book.code(call.playerId, call.id) };
      case 'catalogue.items':
        return stockroom.page(call);
      case 'catalogue.put': {
        const before = await stockroom.find(call.id);
        if (before && call.isNew) throw new Refusal('item_exists', `"${call.id}" is taken.`);
        const after = await stockroom.put(call.id, call.fields);
        this.#audit(tx, call.by, 'item', call.id, before, after);
        return after;
      }
      case 'catalogue.add-codes': {
        const { id, codes, expiresAt, by } = call;
        if (expiresAt && expiresAt <= tx.now) throw new Refusal('expired', 'That time is past.');
        const { added, stock } = await stockroom.addCodes(
          id,
          codes.map((code) => ({ code, expiresAt })),
        );
        this.#audit(tx, by, 'codes', id, { stock: stock - added }, { stock });
        return { added, stock };
      }
      case 'catalogue.import':
        return new Importer(tx, this.partner).begin(call);
      case 'catalogue.proceed':
        return new Importer(tx, this.partner).proceed();
      case 'catalogue.requests':
        return book.all(call);
      case 'catalogue.decide':
        return this.#decide(tx, call.id, call.verdict, call.by);
    }
  }

  protected override async due(tx: CatalogueTx, name: string): Promise<void> {
    if (name.startsWith(EXPIRY)) return new Stockroom(tx).sweep(name.slice(EXPIRY.length));
    const isUnfinished = await (name === IMPORT_DEADLINE
      ? new Importer(tx, this.partner).proceed()
      : new RequestBook(tx).forget(name.slice(FORGET.length)));
    if (isUnfinished) tx.setDeadline(name, tx.now);
  }

  /** The order is already paid for, so whatever stands in its way is a refund and not an error. */
  async #receive(tx: CatalogueTx, order: Order, owner: Owner): Promise<void> {
    const stockroom = new Stockroom(tx);
    const cause = obstacleTo(await stockroom.offer(order.item), order.price);
    if (cause) return this.#settle(tx, order, owner, { state: 'refused', cause });

    if (order.kind === 'loyalty') {
      new RequestBook(tx).write({ ...order, state: 'requested' }, owner);
      this.#tell(tx, owner, { type: 'catalogue.accept', id: order.id });
    } else {
      const code = await stockroom.takeCode(order.item);
      if (!code) return this.#settle(tx, order, owner, { state: 'refused', cause: 'out_of_stock' });
      this.#settle(tx, order, owner, { state: 'delivered' }, code);
    }
    await stockroom.adjust(order.item, -1);
  }

  async #decide(
    tx: CatalogueTx,
    id: string,
    verdict: Verdict,
    by: Author,
  ): Promise<ManagedRequest> {
    const book = new RequestBook(tx);
    const { playerId, subject, ...request } = await book.find(id);
    if (request.state === 'requested' && playerId) {
      if (verdict.state === 'refused') await new Stockroom(tx).adjust(request.item, 1);
      this.#settle(tx, request, { playerId, subject: subject ?? undefined }, verdict);
      const action = verdict.state === 'refused' ? 'refuse' : 'deliver';
      this.#audit(tx, by, action, id, { state: request.state }, { state: verdict.state });
    } else if (request.state !== verdict.state) {
      throw new Refusal('already_settled', `This request was already ${request.state}.`);
    }
    return book.find(id);
  }

  #settle(tx: CatalogueTx, order: Order, owner: Owner, verdict: Verdict, given?: Code): void {
    const ended = { ...order, ...verdict, settledAt: tx.now, expiresAt: given?.expiresAt };
    new RequestBook(tx).write(ended, owner, given?.code);
    this.#tell(tx, owner, { type: 'catalogue.settle', id: order.id, verdict, code: given?.code });
  }

  #tell(tx: CatalogueTx, { playerId }: Owner, letter: Acceptance | Settlement): void {
    tx.post(playerParty, playerRoom({ partner: this.partner, playerId }), letter);
  }

  /** A call that is repeated changes nothing, and so leaves no second entry. */
  #audit(
    tx: CatalogueTx,
    by: Author,
    verb: string,
    target: string,
    before: unknown,
    after: unknown,
  ): void {
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const change = { action: `catalogue.${verb}`, target, before, after };
    tx.mail(auditMail(this.partner, tx.now, by, change));
  }
}

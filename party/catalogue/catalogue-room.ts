import { DEMO_PARTNER } from '../partners/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import {
  catalogueParty,
  type CatalogueProtocol,
  type ManagedRequest,
  type Order,
} from './protocol.ts';
import { RequestBook } from './request-book.ts';
import { obstacleTo } from './rules/item.ts';
import type { Verdict } from './rules/redemption.ts';
import { stockSamples } from './samples.ts';
import { Stockroom } from './stockroom.ts';

type CatalogueTx = Tx<CatalogueProtocol>;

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
        return this.#receive(tx, call.order, call.playerId);
      case 'catalogue.forget':
        return this.due(tx, call.playerId);
      case 'catalogue.history':
        return book.of(call.playerId, call);
      case 'catalogue.code':
        return { code: await book.code(call.playerId, call.id) };
      case 'catalogue.items':
        return stockroom.page(call);
      case 'catalogue.put':
        return stockroom.put(call.id, call.fields);
      case 'catalogue.add-codes':
        return stockroom.addCodes(call.id, call.codes);
      case 'catalogue.requests':
        return book.all(call, call.state);
      case 'catalogue.decide':
        return this.#decide(tx, call.id, call.verdict);
    }
  }

  /** Each deadline is named for an erased player, whose history goes a page at a time. */
  protected override async due(tx: CatalogueTx, playerId: string): Promise<void> {
    if (await new RequestBook(tx).forget(playerId)) tx.setDeadline(playerId, tx.now);
  }

  /** The order is already paid for, so whatever stands in its way is a refund and not an error. */
  async #receive(tx: CatalogueTx, order: Order, playerId: string): Promise<void> {
    const stockroom = new Stockroom(tx);
    const cause = obstacleTo(await stockroom.offer(order.item), order.price);
    if (cause) return this.#settle(tx, order, playerId, { state: 'refused', cause });

    await stockroom.adjust(order.item, -1);
    if (order.kind === 'loyalty') {
      return new RequestBook(tx).write({ ...order, state: 'requested' }, playerId);
    }
    this.#settle(tx, order, playerId, { state: 'delivered' }, await stockroom.takeCode(order.item));
  }

  async #decide(tx: CatalogueTx, id: string, verdict: Verdict): Promise<ManagedRequest> {
    const book = new RequestBook(tx);
    const { playerId, ...request } = await book.find(id);
    if (request.state === 'requested' && playerId) {
      if (verdict.state === 'refused') await new Stockroom(tx).adjust(request.item, 1);
      this.#settle(tx, request, playerId, verdict);
    } else if (request.state !== verdict.state) {
      throw new Refusal('already_settled', `This request was already ${request.state}.`);
    }
    return book.find(id);
  }

  #settle(tx: CatalogueTx, order: Order, playerId: string, verdict: Verdict, code?: string): void {
    new RequestBook(tx).write({ ...order, ...verdict, settledAt: tx.now }, playerId, code);
    const room = playerRoom({ partner: this.partner, playerId });
    tx.post(playerParty, room, { type: 'catalogue.settle', id: order.id, verdict, code });
  }
}

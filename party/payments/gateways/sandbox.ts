import type { Batch } from '../../platform/storage/batch.ts';
import { record } from '../../platform/storage/records.ts';
import { toDecimal } from '../rules/money.ts';
import type { Charge, Order } from '../rules/order.ts';
import { GatewayError, type Gateway } from './gateway.ts';

const CHARGE = record<Charge>('sandbox');

/** A gateway that moves no money. Its one charge lives in the order's own room. */
export class Sandbox implements Gateway {
  readonly name = 'sandbox';

  constructor(private readonly storage: Batch) {}

  create({ reference, centavos }: Order): Promise<Charge> {
    // Not a BR Code at all, so no bank's app can read it as a payment.
    const code = `TESTE-NAO-PAGAVEL-VIRA-ARCADE-${toDecimal(centavos)}-${reference}`;
    const terms = { reference, centavos, code, refunded: 0, isDisputed: false };
    this.storage.put(CHARGE, { id: reference, state: 'waiting', ...terms });
    return this.read();
  }

  async read(): Promise<Charge> {
    const charge = await this.find();
    if (!charge) throw new GatewayError('The sandbox has no such charge.', 404);
    return charge;
  }

  find(): Promise<Charge | undefined> {
    return this.storage.get(CHARGE);
  }

  cancel(): Promise<void> {
    return this.#end('cancelled');
  }

  /** What the payer's bank would do. */
  pay(): Promise<void> {
    return this.#end('paid');
  }

  async #end(state: Charge['state']): Promise<void> {
    const charge = await this.find();
    if (charge?.state === 'waiting') this.storage.put(CHARGE, { ...charge, state });
  }
}

import type { Charge, GatewayName, Order } from '../rules/order.ts';

/** A payment provider. Each method may be repeated safely, and fails with a `GatewayError`. */
export interface Gateway {
  readonly name: GatewayName;
  create(order: Order): Promise<Charge>;
  read(chargeId: string): Promise<Charge>;
  /** By our reference, for when the answer to `create` was lost. */
  find(order: Order): Promise<Charge | undefined>;
  cancel(chargeId: string, key: string): Promise<void>;
}

export class GatewayError extends Error {
  constructor(
    message: string,
    /** Absent when there was no answer, or none that made sense. */
    readonly status?: number,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }

  /** The request itself was turned down, so sending it again cannot help. */
  get isRejection(): boolean {
    return this.status === 400 || this.status === 402 || this.status === 422;
  }
}

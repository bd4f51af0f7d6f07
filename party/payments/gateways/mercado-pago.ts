import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import { HOUR_MS } from '../../platform/rules/time.ts';
import { toDecimal } from '../rules/money.ts';
import type { Charge, Order } from '../rules/order.ts';
import { GatewayError, type Gateway } from './gateway.ts';
import { chargeOf } from './mercado-pago-order.ts';

export const TIMEOUT_MS = 10_000;

const searchSchema = z.object({
  data: z.array(z.unknown()),
  // Its counts come as text.
  paging: z.object({ total_pages: z.coerce.number().optional() }).nullish(),
});

interface Found {
  charges: Charge[];
  isLast: boolean;
}

interface Post {
  key: string;
  body?: object;
}

/** Mercado Pago's Orders API. Its SDK is not used: that resends an old idempotency key by itself. */
export class MercadoPago implements Gateway {
  readonly name = 'mercado-pago';

  constructor(
    private readonly baseUrl: string,
    private readonly accessToken: string,
    private readonly clock: Clock,
  ) {}

  async create(order: Order): Promise<Charge> {
    const { reference, payer, minutes, keys } = order;
    const amount = toDecimal(order.centavos);
    const identification = payer?.cpf && { type: 'CPF', number: payer.cpf };
    const method = { id: 'pix', type: 'bank_transfer' };
    const body = {
      type: 'online',
      processing_mode: 'automatic',
      total_amount: amount,
      external_reference: reference,
      payer: { email: payer?.email, identification },
      transactions: {
        payments: [{ amount, expiration_time: `PT${minutes}M`, payment_method: method }],
      },
    };
    try {
      return chargeOf(await this.#request('', { key: keys.create, body }));
    } catch (error) {
      // The key was used, so an earlier try got through and only its answer was lost.
      const found = isConflict(error) && (await this.find(order));
      if (!found) throw error;
      return found;
    }
  }

  async read(chargeId: string): Promise<Charge> {
    return chargeOf(await this.#request(`/${encodeURIComponent(chargeId)}`));
  }

  async find({
    reference,
    createdAt,
  }: Pick<Order, 'reference' | 'createdAt'>): Promise<Charge | undefined> {
    const filter = { external_reference: reference };
    const { charges } = await this.#search(createdAt - HOUR_MS, createdAt + HOUR_MS, filter);
    return charges.find((charge) => charge.reference === reference);
  }

  /** The account's orders that were made in a period. Oldest first, so that a new one moves no page. */
  search(from: number, to: number, page: number, size: number): Promise<Found> {
    const order = { sort_by: 'created_date', sort_order: 'asc' };
    return this.#search(from, to, { page: String(page), page_size: String(size), ...order });
  }

  async cancel(chargeId: string, key: string): Promise<void> {
    try {
      await this.#request(`/${encodeURIComponent(chargeId)}/cancel`, { key });
    } catch (error) {
      // It was paid or ended meanwhile, and the next read says which.
      if (!isConflict(error)) throw error;
    }
  }

  async #search(from: number, to: number, filters: Record<string, string>): Promise<Found> {
    const [begin_date, end_date] = [new Date(from).toISOString(), new Date(to).toISOString()];
    const query = new URLSearchParams({ begin_date, end_date, ...filters });
    const { data: page } = searchSchema.safeParse(await this.#request(`?${query.toString()}`));
    if (!page) throw new GatewayError('Mercado Pago answered a search with no list.');
    const isLast =
      page.data.length === 0 || Number(filters.page) >= (page.paging?.total_pages ?? Infinity);
    return { charges: page.data.map(chargeOf), isLast };
  }

  async #request(path: string, post?: Post): Promise<unknown> {
    const abort = new AbortController();
    const stopWaiting = this.clock.at(this.clock.now() + TIMEOUT_MS, () => abort.abort());
    try {
      const response = await fetch(`${this.baseUrl}/v1/orders${path}`, {
        method: post ? 'POST' : 'GET',
        headers: {
          Authorization: `Bearer ${this.accessToken}`,
          ...(post && { 'Content-Type': 'application/json', 'X-Idempotency-Key': post.key }),
        },
        body: post?.body && JSON.stringify(post.body),
        redirect: 'manual',
        signal: abort.signal,
      });
      const { ok, status, headers } = response;
      const answer = await response.text();
      if (ok) return JSON.parse(answer);
      const retryAfterMs = Math.min(Number(headers.get('Retry-After')) * 1000 || 0, HOUR_MS);
      throw new GatewayError(
        `Mercado Pago answered ${status}${codeIn(answer)}.`,
        status,
        retryAfterMs,
      );
    } catch (error) {
      throw error instanceof GatewayError
        ? error
        : new GatewayError('No answer from Mercado Pago.');
    } finally {
      stopWaiting();
    }
  }
}

const isConflict = (error: unknown): boolean =>
  error instanceof GatewayError && error.status === 409;

/** Errors come in two shapes. Only their code is logged, since a message may quote the payer. */
function codeIn(answer: string): string {
  const code = /"(?:code|error)"\s*:\s*"(\w{1,64})"/.exec(answer)?.[1];
  return code ? ` (${code})` : '';
}

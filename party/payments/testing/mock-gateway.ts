import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import { DAY_MS } from '../../platform/rules/time.ts';

const ACCESS_TOKEN = 'the-token-of-this-mock';
const SECRET = 'the-webhook-secret-of-this-mock';

const amount = z.string().regex(/^\d+\.\d\d$/);

/** Strict, since the service answers 400 to a field that it does not know. */
const creation = z.strictObject({
  type: z.literal('online'),
  processing_mode: z.literal('automatic'),
  total_amount: amount,
  external_reference: z.string().regex(/^[\w-]{1,64}$/),
  payer: z.strictObject({
    email: z.email(),
    identification: z
      .strictObject({ type: z.literal('CPF'), number: z.string().regex(/^\d{11}$/) })
      .optional(),
  }),
  transactions: z.strictObject({
    payments: z.tuple([
      z.strictObject({
        amount,
        expiration_time: z.string().regex(/^PT\d+M$/),
        payment_method: z.strictObject({ id: z.literal('pix'), type: z.literal('bank_transfer') }),
      }),
    ]),
  }),
});

export interface MockOrder {
  id: string;
  created_date: string;
  status: string;
  status_detail: string;
  external_reference: string;
  total_amount: string;
  total_paid_amount?: string;
  currency: string;
  transactions: {
    payments: [{ date_of_expiration?: string; payment_method: { qr_code?: string } }];
    refunds: { amount: string; status: string }[];
  };
}

/** What goes wrong with one request. `isLate`: it takes effect, and only the answer goes wrong. */
export interface Mishap {
  status?: number;
  retryAfter?: number;
  body?: string;
  isLate?: boolean;
  /** Never answers, and calls this instead. */
  hang?: () => unknown;
}

type Answer = [status: number, body: unknown];

const error = (status: number, code: string): Answer => [
  status,
  { errors: [{ code, message: code }] },
];

/** Mercado Pago's Orders API as its documents describe it, on a loopback port. */
export class MockGateway {
  orders: MockOrder[] = [];
  requests: { at: number; method: string; path: string; key?: string; body: string }[] = [];
  /** Taken by the next requests, one each. */
  mishaps: Mishap[] = [];
  /** Changes an order as it is made. */
  onCreate?: (order: MockOrder) => void;

  #clock?: Clock;
  readonly #keys = new Set<string>();
  readonly #server = createServer((request, response) => void this.#serve(request, response));

  /** The only way that a test gets a token, so one never travels without this address. */
  get variables(): Record<string, string> {
    const { port } = this.#server.address() as AddressInfo;
    return {
      MERCADO_PAGO_BASE_URL: `http://127.0.0.1:${port}`,
      MERCADO_PAGO_ACCESS_TOKEN: ACCESS_TOKEN,
      MERCADO_PAGO_WEBHOOK_SECRET: SECRET,
    };
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  reset(clock: Clock): void {
    this.#clock = clock;
    this.#keys.clear();
    Object.assign(this, { orders: [], requests: [], mishaps: [], onCreate: undefined });
  }

  set(order: MockOrder, status: string, detail = status): void {
    Object.assign(order, { status, status_detail: detail });
  }

  pay(order: MockOrder): void {
    this.set(order, 'processed', 'accredited');
    order.total_paid_amount = order.total_amount;
  }

  /** In part, if there is an amount. */
  refund(order: MockOrder, part?: string): void {
    if (!part) return this.set(order, 'refunded');
    this.set(order, 'processed', 'partially_refunded');
    order.transactions.refunds.push({ amount: part, status: 'processed' });
  }

  /** The path, body and headers of a webhook. */
  notice(
    id: string,
    { secret = SECRET, signedId = id, action = 'order.processed' } = {},
  ): [string, object, Record<string, string>] {
    const ts = this.#now;
    const v1 = createHmac('sha256', secret)
      .update(`id:${signedId};request-id:req-1;ts:${ts};`)
      .digest('hex');
    return [
      `/api/payments/mercado-pago?data.id=${id}&type=order`,
      { action, api_version: 'v1', type: 'order', data: { id } },
      { 'x-request-id': 'req-1', 'x-signature': `ts=${ts},v1=${v1}` },
    ];
  }

  get #now(): number {
    return this.#clock?.now() ?? 0;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url: path = '', headers } = request;
    const key = headers['x-idempotency-key'] as string | undefined;
    const body = await text(request);
    this.requests.push({ at: this.#now, method, path, key, body });
    const mishap = this.mishaps.shift();
    let answer = error(401, 'unauthorized');
    if (headers.authorization === `Bearer ${ACCESS_TOKEN}` && (!mishap || mishap.isLate)) {
      answer = this.#answer(method, new URL(path, 'http://127.0.0.1'), key, body);
    }
    if (mishap?.hang) return void mishap.hang();
    if (mishap)
      answer = [mishap.status ?? 200, { status: mishap.status, error: 'mishap', cause: [] }];
    if (mishap?.retryAfter) response.setHeader('Retry-After', mishap.retryAfter);
    response.writeHead(answer[0], { 'Content-Type': 'application/json' });
    response.end(mishap?.body ?? JSON.stringify(answer[1]));
  }

  #answer(method: string, { pathname, searchParams }: URL, key = '', body = ''): Answer {
    if (method === 'POST' && !z.uuid().safeParse(key).success)
      return error(400, 'empty_required_header');
    if (pathname === '/v1/orders')
      return method === 'POST' ? this.#create(key, body) : this.#search(searchParams);
    const [, id, isCancel] = /^\/v1\/orders\/(\w+)(\/cancel)?$/.exec(pathname) ?? [];
    const order = this.orders.find((it) => it.id === id);
    if (!order) return error(404, 'order_not_found');
    if (isCancel && order.status !== 'action_required') return error(409, 'cannot_cancel_order');
    if (isCancel) this.set(order, 'canceled');
    return [200, order];
  }

  #create(key: string, body: string): Answer {
    const { data } = creation.safeParse(JSON.parse(body));
    if (!data) return error(400, 'unsupported_properties');
    const [payment] = data.transactions.payments;
    if (payment.amount !== data.total_amount) return error(400, 'property_value');
    if (this.#keys.has(key)) return error(409, 'idempotency_key_already_used');
    this.#keys.add(key);
    const id = `ORD01MOCK${this.orders.length}`;
    const expiry = new Date(this.#now + parseInt(payment.expiration_time.slice(2)) * 60_000);
    const order: MockOrder = {
      id,
      created_date: new Date(this.#now).toISOString(),
      status: 'action_required',
      status_detail: 'waiting_transfer',
      external_reference: data.external_reference,
      total_amount: data.total_amount,
      currency: 'BRL',
      transactions: {
        payments: [
          { date_of_expiration: expiry.toISOString(), payment_method: { qr_code: `000201-${id}` } },
        ],
        refunds: [],
      },
    };
    this.onCreate?.(order);
    this.orders.push(order);
    return [201, order];
  }

  #search(query: URLSearchParams): Answer {
    if (!query.has('begin_date') || !query.has('end_date'))
      return error(400, 'required_properties');
    const [begin, end] = [
      Date.parse(query.get('begin_date') ?? ''),
      Date.parse(query.get('end_date') ?? ''),
    ];
    if (begin > Math.min(end, this.#now) || end - begin > 30 * DAY_MS)
      return error(400, 'property_value');
    const found = this.orders.filter(({ external_reference: reference, created_date }) => {
      const at = Date.parse(created_date);
      return (
        at >= begin && at <= end && reference === (query.get('external_reference') ?? reference)
      );
    });
    const [page, size] = [Number(query.get('page') ?? 1), Number(query.get('page_size') ?? 20)];
    const paging = {
      total: String(found.length),
      total_pages: String(Math.ceil(found.length / size)),
    };
    return [200, { data: found.slice((page - 1) * size, page * size), paging }];
  }
}

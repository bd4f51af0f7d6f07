import { z } from 'zod';
import { toCentavos } from '../rules/money.ts';
import type { Charge } from '../rules/order.ts';
import { GatewayError } from './gateway.ts';

const text = z.string().nullish();

/** Statuses are plain text, since the published list of them is incomplete. */
const orderSchema = z.object({
  id: z.string().min(1).max(128),
  status: z.string(),
  status_detail: text,
  external_reference: text,
  currency: text,
  total_amount: text,
  total_paid_amount: text,
  transactions: z
    .object({
      payments: z
        .array(
          z.object({
            paid_amount: text,
            refunded_amount: text,
            date_of_expiration: text,
            payment_method: z.object({ qr_code: z.string().max(1024).nullish() }).nullish(),
          }),
        )
        .nullish(),
      refunds: z.array(z.object({ amount: text, status: text })).nullish(),
    })
    .nullish(),
});

const UNPAID = new Map<string, Charge['state']>([
  ['expired', 'expired'],
  ['failed', 'failed'],
  ['canceled', 'cancelled'],
  ['cancelled', 'cancelled'],
]);

const amountOf = (decimal?: string | null): number | undefined => toCentavos(decimal ?? '');

/** Reads one of Mercado Pago's orders. A status that is not known here credits nothing. */
export function chargeOf(json: unknown): Charge {
  const { data: order } = orderSchema.safeParse(json);
  if (!order) throw new GatewayError('Mercado Pago answered with something that is not an order.');
  const { status, transactions } = order;
  const payment = transactions?.payments?.[0];
  const is = (detail: string): boolean => status === 'processed' && order.status_detail === detail;

  const total = amountOf(order.total_amount);
  const received = order.total_paid_amount ?? payment?.paid_amount ?? order.total_amount;
  const isWhole =
    (order.currency ?? 'BRL') === 'BRL' && (!is('accredited') || amountOf(received) === total);

  const isRefunded = status === 'refunded' || is('refunded');
  const isDisputed = status === 'charged_back';
  const refunds = (transactions?.refunds ?? [])
    .filter((refund) => (refund.status ?? 'processed') === 'processed')
    .reduce((sum, { amount }) => sum + (amountOf(amount) ?? 0), 0);
  const refunded = isRefunded ? total : Math.max(refunds, amountOf(payment?.refunded_amount) ?? 0);
  if (refunded === undefined || (is('partially_refunded') && refunded === 0)) {
    throw new GatewayError('Mercado Pago told of a refund without its amount.');
  }

  const wasPaid = is('accredited') || is('partially_refunded') || isRefunded || isDisputed;
  return {
    id: order.id,
    state: wasPaid ? 'paid' : (UNPAID.get(status) ?? 'waiting'),
    reference: order.external_reference ?? '',
    centavos: isWhole ? total : undefined,
    refunded,
    isDisputed,
    code: payment?.payment_method?.qr_code ?? undefined,
    expiresAt: Date.parse(payment?.date_of_expiration ?? '') || undefined,
  };
}

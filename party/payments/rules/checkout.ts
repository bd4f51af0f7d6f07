import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Mail, Outcome, SliceContext } from '../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../player/rules/standing.ts';
import type { PaymentEvent } from './events.ts';
import { readCpf, readEmail, type Payer } from './payer.ts';
import {
  add,
  dayOf,
  knownPayer,
  openOrder,
  spentIn,
  totalIn,
  type PixConfig,
  type Purchases,
} from './purchases.ts';

/** Each order is a charge at the gateway, so ordering and cancelling cannot go on for ever. */
export const ORDERS_PER_DAY = 20;

export interface OrderCommand extends Partial<Payer> {
  type: 'pix.order';
  pack: string;
  /** The price and, if given, the $VIRA that the player was shown. */
  centavos: number;
  vira?: number;
}

export type Context = SliceContext<PixConfig>;

export const toOrder = (partner: string, orderId: string, call: Mail['call']): Mail => ({
  party: 'order',
  room: `${partner}.${orderId}`,
  call,
});

export function checkout(
  state: Purchases,
  command: OrderCommand,
  context: Context,
): Result<Outcome<Purchases>> {
  const { config, standing, now, partner, playerId } = context;
  if (!standing.hasConsent) return CONSENT_REQUIRED;
  if (!standing.isRecoverable) {
    return refuse('recovery_required', 'A guest saves a recovery code before paying.');
  }
  const open = openOrder(state);
  const pack = open?.pack ?? config.packs.find(({ id }) => id === command.pack);
  if (!pack) return refuse('unknown_item', `No pack is named "${command.pack}".`);
  if (pack.id !== command.pack)
    return refuse('order_pending', 'Pay or cancel the pending order first.');
  if (command.centavos !== pack.centavos || (command.vira ?? pack.vira) !== pack.vira) {
    return refuse('price_changed', `The pack is ${pack.vira} $VIRA for ${pack.centavos} centavos.`);
  }
  if (open) return ok({ state, result: { orderId: open.orderId } });

  if (state.limit !== null && spentIn(state, now) + pack.centavos > state.limit) {
    return refuse('limit_reached', `This would pass the monthly limit of ${state.limit} centavos.`);
  }
  if (totalIn(state.ordered, dayOf(now)) >= ORDERS_PER_DAY) {
    return refuse('too_many_orders', `A player opens at most ${ORDERS_PER_DAY} orders a day.`);
  }
  const typed = typedPayer(command, config);
  if (!typed.ok) return typed;
  const { email, cpf } = { ...knownPayer(state, standing), ...typed.value };
  if (!email) return refuse('email_required', "Send the payer's e-mail.");
  if (config.requireCpf && !cpf) return refuse('cpf_required', "Send the payer's CPF.");

  const orderId = context.chance.hex(12);
  const { centavos, vira } = pack;
  const payer = config.requireCpf ? { email, cpf } : { email };
  const call = { type: 'order.open', playerId, centavos, vira, minutes: config.minutes, payer };
  const ordered: PaymentEvent = { type: 'payment.ordered', orderId, centavos, vira };
  return ok({
    state: {
      ...state,
      payer: { ...state.payer, ...typed.value },
      order: { orderId, pack, status: 'creating' },
      ordered: add(state.ordered, dayOf(now), 1),
    },
    result: { orderId },
    mail: [toOrder(partner, orderId, call)],
    journal: [{ event: 'ordered', orderId, centavos, vira }],
    events: [ordered],
  });
}

/** A CPF that the partner does not need is not kept. */
function typedPayer(command: OrderCommand, { requireCpf }: PixConfig): Result<Partial<Payer>> {
  const typed: Partial<Payer> = {};
  if (command.email !== undefined) {
    typed.email = readEmail(command.email);
    if (!typed.email) return refuse('invalid_email', 'That is not an e-mail address.');
  }
  if (command.cpf !== undefined && requireCpf) {
    typed.cpf = readCpf(command.cpf);
    if (!typed.cpf) return refuse('invalid_cpf', 'That is not a valid CPF.');
  }
  return ok(typed);
}

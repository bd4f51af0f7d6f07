import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Mail, Outcome, Slice } from '../../player/rules/slice.ts';
import type { Move } from '../../player/rules/wallet.ts';
import { checkout, toOrder, type Context, type OrderCommand } from './checkout.ts';
import { failureIn, movementsIn } from './events.ts';
import type { Progress, Settlement } from './letters.ts';
import { isOpen } from './order.ts';
import {
  add,
  knownPayer,
  monthOf,
  openOrder,
  spentIn,
  type Pack,
  type PixConfig,
  type Purchases,
} from './purchases.ts';

export type PixCommand =
  | OrderCommand
  | { type: 'pix.cancel' | 'pix.simulate' | 'pix.acknowledge'; orderId: string }
  | { type: 'pix.limit'; centavos: number | null };

export interface PixSummary extends Pick<Purchases, 'order' | 'unseen' | 'limit'> {
  packs: Pack[];
  /** What the next order must bring. */
  needs: { email: boolean; cpf: boolean };
  /** Centavos this month, with the pending order. */
  spent: number;
}

const MAX_UNSEEN = 10;

const NO_PURCHASES: Purchases = {
  payer: {},
  order: null,
  unseen: [],
  limit: null,
  paid: { period: '', total: 0 },
  ordered: { period: '', total: 0 },
};

function progress(state: Purchases, letter: Progress): Outcome<Purchases> {
  const { orderId, status, code, expiresAt, isTest } = letter;
  if (state.order?.orderId !== orderId) return { state };
  const payable = status === 'pending' && { code, expiresAt };
  const order = { orderId, pack: state.order.pack, status, isTest, ...payable };
  // The gateway may have refused the payer, who must then be able to type it again.
  return {
    state: { ...state, order, payer: status === 'failed' ? {} : state.payer },
    events: failureIn(letter),
  };
}

/** The money counts whether or not the order is still the one on the screen. */
function settle(state: Purchases, letter: Settlement, now: number): Outcome<Purchases> {
  const { orderId, vira, centavos, isTest } = letter;
  const isPayment = centavos !== undefined;
  const movement = { asset: 'vira', amount: Math.abs(vira), ref: orderId };
  const move: Move =
    vira < 0
      ? { ...movement, kind: 'reverse', reason: 'pix.reversal' }
      : {
          ...movement,
          kind: 'credit',
          origin: 'bought',
          reason: isPayment ? 'pix.credit' : 'pix.restored',
        };
  const receipts = isPayment
    ? [...state.unseen, { orderId, centavos, vira, isTest }]
    : state.unseen.map((it) => (it.orderId === orderId ? { ...it, vira: it.vira + vira } : it));
  return {
    state: {
      ...state,
      order: state.order?.orderId === orderId ? null : state.order,
      unseen: receipts.filter((it) => it.vira > 0).slice(-MAX_UNSEEN),
      paid: add(state.paid, monthOf(now), centavos ?? 0),
    },
    moves: vira === 0 ? [] : [move],
    journal: [{ event: isPayment ? 'paid' : 'adjusted', orderId, centavos, vira }],
    events: movementsIn(letter),
  };
}

function acknowledge(state: Purchases, orderId: string): Purchases {
  const isOver = state.order?.orderId === orderId && !isOpen(state.order);
  const unseen = state.unseen.filter((receipt) => receipt.orderId !== orderId);
  return { ...state, unseen, order: isOver ? null : state.order };
}

function cancellation(state: Purchases, { partner }: Context): Mail[] {
  const order = openOrder(state);
  return order ? [toOrder(partner, order.orderId, { type: 'order.cancel' })] : [];
}

function actOnPending(
  state: Purchases,
  { type, orderId }: { type: string; orderId: string },
  context: Context,
): Result<Outcome<Purchases>> {
  const order = openOrder(state);
  if (order?.orderId !== orderId) return refuse('not_pending', 'That order is not pending.');
  if (type === 'pix.cancel')
    return ok({ state: { ...state, order: null }, mail: cancellation(state, context) });
  if (!order.isTest) return refuse('not_a_test', 'Only a sandbox payment can be simulated.');
  return ok({ state, mail: [toOrder(context.partner, orderId, { type: 'order.simulate' })] });
}

function apply(
  state: Purchases,
  action: PixCommand | Progress | Settlement,
  context: Context,
): Result<Outcome<Purchases>> {
  switch (action.type) {
    case 'pix.order':
      return checkout(state, action, context);
    case 'pix.progress':
      return ok(progress(state, action));
    case 'pix.settle':
      return ok(settle(state, action, context.now));
    case 'pix.limit':
      return ok({ state: { ...state, limit: action.centavos } });
    case 'pix.acknowledge':
      return ok({ state: acknowledge(state, action.orderId) });
    case 'pix.cancel':
    case 'pix.simulate':
      return actOnPending(state, action, context);
  }
}

/** Pix's share of a player: who pays, the one pending order, and the monthly limit. */
export const pixSlice: Slice<Purchases, PixCommand | Progress | Settlement, PixSummary, PixConfig> =
  {
    initial: NO_PURCHASES,
    apply,

    view(state, { config, standing, now }) {
      const { order, unseen, limit } = state;
      const { email, cpf } = knownPayer(state, standing);
      const needs = { email: !email, cpf: config.requireCpf && !cpf };
      return { packs: config.packs, needs, order, unseen, limit, spent: spentIn(state, now) };
    },

    // The ledger and the order rooms keep the record of each payment, and neither names the payer.
    erase: (state, context) => ok({ state: NO_PURCHASES, mail: cancellation(state, context) }),
  };

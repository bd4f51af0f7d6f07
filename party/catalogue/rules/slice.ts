import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Mail, Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../player/rules/standing.ts';
import { obstacleTo, type Item, type Obstacle } from './item.ts';
import { redemptionId, type Redemption, type Verdict } from './redemption.ts';

export const MAX_OPEN = 10;

/** The catalogue's room keeps the history. */
export interface CatalogueState {
  /** Paid for, and not yet delivered or refunded. */
  open: readonly Redemption[];
  /** How many requests have ended. */
  settled: number;
}

export interface RedeemCommand {
  type: 'catalogue.redeem';
  item: string;
  /** The price that the player was shown. */
  price: number;
}

/** A command with the item as it was lately listed, which the server adds. */
export type Redeem = RedeemCommand & { offer?: Item };

export interface Settlement {
  type: 'catalogue.settle';
  id: string;
  verdict: Verdict;
  code?: string;
}

/** The catalogue has set a loyalty reward aside, and now waits for the partner. */
export interface Acceptance {
  type: 'catalogue.accept';
  id: string;
}

/** What other slices hear once the catalogue has taken a request's stock. */
export interface RedemptionRequested extends Pick<
  Redemption,
  'id' | 'item' | 'kind' | 'name' | 'price'
> {
  type: 'redemption.requested';
}

type Context = SliceContext<unknown>;
type Step = Outcome<CatalogueState>;

const WHY: Record<Obstacle, string> = {
  unknown_item: 'The catalogue does not offer this item.',
  price_changed: 'This is not the present price.',
  out_of_stock: 'This item has run out.',
};

export const catalogueRoom = (partner: string): string => `${partner}.catalogue`;

const letter = (partner: string, call: Mail['call'] & Record<string, unknown>): Mail[] => [
  { party: 'catalogue', room: catalogueRoom(partner), call },
];

function redeem(state: CatalogueState, command: Redeem, context: Context): Result<Step> {
  const { now, partner, playerId, standing, chance } = context;
  const { type, item, price, offer } = command;
  if (!standing.signedIn) return refuse('sign_in_required', 'Only a signed-in player redeems.');
  if (!standing.hasConsent) return CONSENT_REQUIRED;
  if (!offer) return refuse('unknown_item', WHY.unknown_item);
  const obstacle = obstacleTo(offer, price);
  if (obstacle) return refuse(obstacle, WHY[obstacle]);
  if (state.open.length >= MAX_OPEN) {
    return refuse('too_many_requests', `At most ${MAX_OPEN} requests can be open at once.`);
  }

  const id = redemptionId(now, state.settled + state.open.length, chance);
  const order = { id, at: now, item, kind: offer.kind, name: offer.name, price };
  const request: Redemption = { ...order, state: 'requested' };
  return ok({
    state: { ...state, open: [...state.open, request] },
    result: request,
    moves: [{ kind: 'spend', asset: 'vira', only: 'earned', amount: price, reason: type, ref: id }],
    mail: letter(partner, {
      type: 'catalogue.request',
      playerId,
      subject: standing.subject,
      order,
    }),
  });
}

function announce(state: CatalogueState, id: string): RedemptionRequested[] {
  return state.open
    .filter((request) => request.id === id)
    .map(({ item, kind, name, price }) => ({
      type: 'redemption.requested',
      id,
      item,
      kind,
      name,
      price,
    }));
}

function settle(state: CatalogueState, { id, verdict, code }: Settlement, now: number): Step {
  const request = state.open.find((it) => it.id === id);
  if (!request) return { state };
  const refund = { asset: 'vira', amount: request.price, reason: 'catalogue.refund', ref: id };
  return {
    state: { open: state.open.filter((it) => it !== request), settled: state.settled + 1 },
    moves: verdict.state === 'refused' ? [{ kind: 'credit', origin: 'earned', ...refund }] : [],
    // A gift card is accepted and delivered in one letter.
    events: code === undefined ? [] : announce(state, id),
    // The export is how a player keeps their codes through an erasure.
    journal: [{ ...request, ...verdict, settledAt: now, code }],
  };
}

/** Takes the price first. The catalogue's room has the last word, and a refusal gives it back. */
export const catalogueSlice: Slice<
  CatalogueState,
  Redeem | Acceptance | Settlement,
  CatalogueState,
  unknown
> = {
  initial: { open: [], settled: 0 },

  apply(state, action, context) {
    switch (action.type) {
      case 'catalogue.redeem':
        return redeem(state, action, context);
      case 'catalogue.accept':
        return ok({ state, events: announce(state, action.id) });
      case 'catalogue.settle':
        return ok(settle(state, action, context.now));
    }
  },

  view: (state) => state,

  erase({ open, settled }, { partner, playerId }) {
    if (open.length > 0) return refuse('redemption_open', 'A redemption is still open.');
    const mail = settled > 0 ? letter(partner, { type: 'catalogue.forget', playerId }) : [];
    return ok({ state: catalogueSlice.initial, mail });
  },
};

import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { OfferCommand, OfferConfig } from '../../schemas/offer.ts';
import type { RunEnded } from '../campaign/attempt.ts';
import { credit, spend } from '../goods.ts';
import { isForSale, type Purchase } from '../store/product.ts';
import { offersAfterRun } from './choice.ts';
import {
  afterImpression,
  afterRefusal,
  nextShowing,
  UNEXPOSED,
  type Exposure,
} from './exposure.ts';
import { follow, type PixAction } from './hold.ts';
import { closesAt, isOn, type Offer } from './offer.ts';

interface OfferState {
  offers: readonly Offer[];
  /** Runs lost since the last victory. */
  defeats: number;
  exposure: Exposure;
}

export interface OfferSummary {
  /** Those that have not closed. One that is bought stays, for a buyer whose answer was lost. */
  offers: readonly Offer[];
  /** No offer appears unasked before this instant. */
  quietUntil: number;
}

export interface OfferBought {
  type: 'offer.bought';
  purchase: Purchase;
}

/** While offers are off none is made, and those that were are out of sight. */
type Terms = OfferConfig & { isOff?: boolean };
type Context = SliceContext<Terms>;

function buy(state: OfferState, offer: Offer, shownPrice: number): Result<Outcome<OfferState>> {
  const { sku, kind, price, goods } = offer;
  if (shownPrice !== price) return refuse('price_changed', `It costs ${price} $VIRA.`);
  const offers = state.offers.map((it): Offer => (it === offer ? { ...it, isBought: true } : it));
  const bought: OfferBought = {
    type: 'offer.bought',
    purchase: { sku, currency: 'vira', price, goods, from: kind },
  };
  return ok({
    state: { ...state, offers },
    moves: [...spend({ vira: price }, 'offer.buy', sku), ...credit(goods, 'offer.buy', sku)],
    events: [bought],
    result: { goods },
  });
}

function show(state: OfferState, { config, now }: Context): Result<Outcome<OfferState>> {
  if (now < nextShowing(state.exposure, config.exposure, now)) {
    return refuse('offer_capped', 'This player has been shown enough offers for now.');
  }
  return ok({
    state: { ...state, exposure: afterImpression(state.exposure, config.exposure, now) },
  });
}

/** The starter pack and flash offers. Only a debit of the wallet ever grants one. */
export const offerSlice: Slice<OfferState, OfferCommand, OfferSummary, Terms> = {
  initial: { offers: [], defeats: 0, exposure: UNEXPOSED },

  apply(state, command, context) {
    const { config, standing, now } = context;
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    if (command.type === 'offer.decline') {
      const exposure = afterRefusal(state.exposure, config.exposure, now);
      return ok({ state: { ...state, exposure } });
    }
    const offer = state.offers.find(({ sku }) => sku === command.sku);
    if (!offer || !isForSale(offer, standing)) {
      return refuse('unknown_offer', `"${command.sku}" is not on offer to this player.`);
    }
    if (offer.isBought) return refuse('already_bought', 'An offer is bought once.');
    if (!isOn(offer, now)) return refuse('offer_expired', 'That offer has ended.');
    return command.type === 'offer.buy' ? buy(state, offer, command.price) : show(state, context);
  },

  before(state, action, { now }) {
    if (!action.type.startsWith('pix.')) return undefined;
    const offers = state.offers.map((offer) => follow(offer, action as PixAction, now));
    const hasChanged = offers.some((offer, i) => offer !== state.offers[i]);
    return hasChanged ? { state: { ...state, offers } } : undefined;
  },

  hear(state, event, context) {
    if (event.type !== 'run.ended' || context.config.isOff) return undefined;
    const { victory, tally } = event as RunEnded;
    // A void run says nothing about the player.
    if (!tally) return undefined;
    const defeats = victory ? 0 : state.defeats + 1;
    return { state: { ...state, defeats, offers: offersAfterRun(state.offers, defeats, context) } };
  },

  view: ({ offers, exposure }, { config, standing, now }) => ({
    offers: offers.filter((it) => !config.isOff && now < closesAt(it) && isForSale(it, standing)),
    quietUntil: nextShowing(exposure, config.exposure, now),
  }),
};

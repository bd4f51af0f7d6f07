import { DAY_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import type { SliceContext } from '../../../player/rules/slice.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import type { Deal, OfferConfig } from '../../schemas/offer.ts';
import { isForSale } from '../store/product.ts';
import { closesAt, type Offer } from './offer.ts';

type Context = SliceContext<OfferConfig>;

const hasReached = (stage: number, { standing }: Context): boolean =>
  (standing.stagesWon ?? 0) + 1 >= stage;

function starterFor(made: readonly Offer[], context: Context): Offer[] {
  const { config, standing, now } = context;
  const { starter } = config;
  if (!starter || made.some(({ kind }) => kind === 'starter')) return [];
  if (!hasReached(starter.fromStage, context) || !isForSale(starter, standing)) return [];
  const { price, goods, minutes } = starter;
  return [{ sku: 'starter', kind: 'starter', price, goods, endsAt: now + minutes * MINUTE_MS }];
}

function flashFor(made: readonly Offer[], defeats: number, context: Context): Offer[] {
  const { config, standing, wallet, now } = context;
  const { deals, minutes, restMinutes } = config.flash;
  const isResting = (offer: Offer): boolean =>
    offer.kind === 'flash' && now < closesAt(offer) + restMinutes * MINUTE_MS;
  const fits = (deal: Deal): boolean =>
    hasReached(deal.fromStage, context) &&
    defeats >= deal.defeats &&
    Object.entries(deal.lacks).every(([asset, amount]) => balanceOf(wallet, asset) < amount) &&
    isForSale(deal, standing) &&
    !made.some(({ sku }) => sku === deal.sku);
  const deal = made.some(isResting) ? undefined : deals.find(fits);
  if (!deal) return [];
  const { sku, price, goods } = deal;
  return [{ sku, kind: 'flash', price, goods, endsAt: now + minutes * MINUTE_MS }];
}

/** A player's offers after a run. One that has closed is remembered, so that it is not made again. */
export function offersAfterRun(
  before: readonly Offer[],
  defeats: number,
  context: Context,
): Offer[] {
  const { repeatDays, restMinutes } = context.config.flash;
  const memory = Math.max(repeatDays * DAY_MS, restMinutes * MINUTE_MS);
  const made = before.filter((it) => it.kind === 'starter' || context.now < closesAt(it) + memory);
  return [...made, ...starterFor(made, context), ...flashFor(made, defeats, context)];
}

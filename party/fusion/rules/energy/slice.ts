import { ok, refuse } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import { credit, spend } from '../goods.ts';
import { energyAt, type EnergyConfig, type Meter } from './energy.ts';

/** The energy itself is in the wallet. */
export interface EnergyState {
  /** When the unit on its way began. `null` until the player first enters the game. */
  readonly since: number | null;
}

export type EnergySummary = Meter & Pick<EnergyConfig, 'stageCost' | 'refillPrice'>;

export interface RefillCommand {
  type: 'energy.refill';
  price: number;
}

type Context = SliceContext<EnergyConfig>;

/** The ways into the game. A player of the other games never takes one, and stores nothing here. */
const ENTRANCES = ['home.enter', 'fusion.start'];

function meterOf({ since }: EnergyState, { config: { cap, everyMs }, wallet }: Context): Meter {
  const isFilling = since !== null && balanceOf(wallet, 'energy') < cap;
  return { cap, everyMs, nextAt: isFilling ? since + everyMs : null };
}

/** Credits the units that time has brought, and keeps the part of one that it has begun. */
function catchUp(state: EnergyState, context: Context): Outcome<EnergyState> | undefined {
  const { wallet, now, config } = context;
  const balance = balanceOf(wallet, 'energy');
  const { energy, nextAt } = energyAt(balance, meterOf(state, context), now);
  if (energy === balance) return undefined;
  return {
    state: { since: nextAt === null ? now : nextAt - config.everyMs },
    moves: credit({ energy: energy - balance }, 'energy.regenerate'),
  };
}

/** Energy comes back with the server's time, and is caught up before anything can spend it. */
export const energySlice: Slice<EnergyState, RefillCommand, EnergySummary, EnergyConfig> = {
  initial: { since: null },

  before(state, { type }, context) {
    const { now, config } = context;
    if (state.since === null) {
      if (!ENTRANCES.includes(type)) return undefined;
      return { state: { since: now }, moves: credit(config.starter, 'energy.starter') };
    }
    // Time spent with a full bar counts for nothing: if this action spends, the wait starts here.
    const isIdle = meterOf(state, context).nextAt === null && state.since !== now;
    return isIdle ? { state: { since: now } } : catchUp(state, context);
  },

  visit: catchUp,

  apply(state, { price }, { config: { cap, refillPrice }, wallet, standing }) {
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    if (balanceOf(wallet, 'energy') >= cap) return refuse('energy_full', 'The bar is full.');
    if (price !== refillPrice) return refuse('price_changed', `A refill is ${refillPrice} gems.`);
    return ok({
      state,
      result: { energy: cap },
      moves: [
        ...spend({ gems: price }, 'energy.refill'),
        ...credit({ energy: cap }, 'energy.refill'),
      ],
    });
  },

  view: (state, context) => ({
    ...meterOf(state, context),
    stageCost: context.config.stageCost,
    refillPrice: context.config.refillPrice,
  }),
};

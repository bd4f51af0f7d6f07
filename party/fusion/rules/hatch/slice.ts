import { MINUTE_MS } from '../../../platform/rules/time.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { Credited } from '../../../player/rules/wallet.ts';
import type { HatchCommand, HatchConfig } from '../../schemas/hatch.ts';
import type { RunEnded } from '../campaign/attempt.ts';
import { credit, isRandom, sumOf } from '../goods.ts';
import { EGGS } from './egg.ts';
import { find, takenToday } from './finds.ts';
import { open, speedUp, start } from './nest.ts';
import {
  inventoryOf,
  slotsOf,
  type HatchContext,
  type HatchOutcome,
  type HatchState,
  type HatchSummary,
} from './state.ts';

export type { HatchSummary } from './state.ts';

/** Finds are no part of a payout, so doubling one never doubles an egg. */
function reward(state: HatchState, run: RunEnded, { now, config }: HatchContext): HatchOutcome {
  const { runId } = run;
  const { trail, goods } = find(state.trail, run, now, config.finds);
  return {
    state: { ...state, trail, lastFind: { runId, goods } },
    moves: credit(goods, 'hatch.find', runId),
  };
}

function eggsLeftToday({ trail }: HatchState, { now, config }: HatchContext): number {
  const left = sumOf(config.finds.daily.slice(takenToday(trail, now)));
  return EGGS.reduce((count, egg) => count + (left[egg] ?? 0), 0);
}

/** Victories find eggs, and eggs hatch in slots on the server's clock. */
export const hatchSlice: Slice<HatchState, HatchCommand, HatchSummary, HatchConfig> = {
  initial: {
    hatchingSlots: [],
    eggInventory: {},
    started: 0,
    trail: { furthestWin: 0, day: 0, taken: 0 },
    lastFind: null,
  },

  apply(state, command, context) {
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    switch (command.type) {
      case 'hatch.start':
        return start(state, command, context);
      case 'hatch.speed-up':
        return speedUp(state, command, context);
      case 'hatch.open':
        return open(state, command, context);
    }
  },

  hear(state, heard, context) {
    const event = heard as RunEnded | Credited;
    if (event.type === 'run.ended' && event.victory) return reward(state, event, context);
    if (event.type !== 'wallet.credited' || !event.assets.some(isRandom)) return undefined;
    return { state: { ...state, eggInventory: inventoryOf(context.wallet) } };
  },

  view: (state, context) => ({
    hatchingSlots: slotsOf(state, context),
    eggInventory: inventoryOf(context.wallet),
    lastFind: state.lastFind,
    eggs: context.config.eggs,
    haste: context.config.haste,
    firstEggMs: state.started === 0 ? context.config.firstMinutes * MINUTE_MS : null,
    eggsLeftToday: eggsLeftToday(state, context),
  }),
};

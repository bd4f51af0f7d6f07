import type { Outcome, SliceContext } from '../../../player/rules/slice.ts';
import { balanceOf, type Wallet } from '../../../player/rules/wallet.ts';
import type { HatchConfig } from '../../schemas/hatch.ts';
import type { Goods } from '../goods.ts';
import { EGGS, type EggId } from './egg.ts';
import type { Trail } from './finds.ts';
import { EMPTY, hasEgg, slotAt, type Slot } from './slot.ts';

export type EggInventory = Readonly<Partial<Record<EggId, number>>>;

export interface HatchState {
  /** By number, from 0. One that was never used is absent. */
  readonly hatchingSlots: readonly Slot[];
  /** The eggs that wait for a nest, as the ledger counts them. */
  readonly eggInventory: EggInventory;
  /** How many eggs were ever put in a nest. */
  readonly started: number;
  readonly trail: Trail;
  /** What the latest victory found. */
  readonly lastFind: { readonly runId: string; readonly goods: Goods } | null;
}

export interface HatchSummary
  extends
    Pick<HatchState, 'hatchingSlots' | 'eggInventory' | 'lastFind'>,
    Pick<HatchConfig, 'eggs' | 'haste'> {
  /** How long the next egg takes, while it is the player's first. */
  readonly firstEggMs: number | null;
  /** The eggs that victories can still find today, on any stage. */
  readonly eggsLeftToday: number;
}

export type HatchContext = SliceContext<HatchConfig>;
export type HatchOutcome = Outcome<HatchState>;

export const inventoryOf = (wallet: Wallet): EggInventory =>
  Object.fromEntries(EGGS.map((egg) => [egg, balanceOf(wallet, egg)]));

/** Every slot as it is now. An egg keeps its nest even if the partner takes that nest away. */
export function slotsOf({ hatchingSlots }: HatchState, context: HatchContext): Slot[] {
  const { config, standing, now } = context;
  const length = Math.max(config.slots.length, hatchingSlots.findLastIndex(hasEgg) + 1);
  return Array.from({ length }, (_, i) => {
    const [slot, opensAfter = 0] = [hatchingSlots[i], config.slots[i]];
    if (hasEgg(slot)) return slotAt(slot, now);
    return (standing.stagesWon ?? 0) < opensAfter ? { status: 'locked', opensAfter } : EMPTY;
  });
}

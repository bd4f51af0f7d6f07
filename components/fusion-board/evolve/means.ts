import { readyRecipes, type Means } from '../../../party/fusion/rules/dragon/evolution.ts';
import { energyAt, whenEnergy } from '../../../party/fusion/rules/energy/energy.ts';
import type { Me } from '../../../party/player/protocol.ts';

/** What the player has to evolve with, counting the energy that time has brought since the view. */
export function meansOf({ dragon, items, balances, energy: meter }: Me, now: number): Means {
  const { energy } = energyAt(balances.energy, meter, now);
  const all: Record<string, number> = { ...items, ...balances, energy };
  return { terms: dragon.terms, stagesWon: dragon.stagesWon, held: (asset) => all[asset] ?? 0 };
}

/** How many creatures can be made right now. */
export const evolvableCount = (me: Me, now: number): number =>
  readyRecipes(meansOf(me, now)).length;

/** The instants at which returning energy comes to cover an evolution's fee. */
export function evolvableAt({ dragon: { terms }, balances, energy: meter }: Me): (number | null)[] {
  const reading = { energy: balances.energy, nextAt: meter.nextAt };
  const fees = [...Object.values(terms.levels), terms.legend];
  return fees.map(({ energy }) => whenEnergy(energy, reading, meter));
}

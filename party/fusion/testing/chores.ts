import { MINUTE_MS } from '../../platform/rules/time.ts';
import type { Command, Me } from '../../player/protocol.ts';
import { chestStatus } from '../rules/campaign/lock.ts';
import { isReady } from '../rules/chest/timer.ts';
import { calendarAt } from '../rules/daily/calendar.ts';
import { CREATURES } from '../rules/dragon/creatures.ts';
import { costOf, obstacleTo, readyRecipes, type Recipe } from '../rules/dragon/evolution.ts';
import { EGGS } from '../rules/hatch/egg.ts';
import { slotAt } from '../rules/hatch/slot.ts';
import { nextStep } from './breeding.ts';
import type { Solo } from './solo.ts';

type Chores = (solo: Solo) => Iterable<Command>;

export const heldBy = ({ items, balances }: Me): Record<string, number> => ({
  ...items,
  ...balances,
});

export function recipesFor(me: Me): Recipe[] {
  const holdings = heldBy(me);
  return readyRecipes({ ...me.dragon, held: (asset) => holdings[asset] ?? 0 });
}

export const evolveBy = (recipe: Recipe): Command => ({
  type: 'dragon.evolve',
  into: recipe.into.id,
  method: recipe.method,
  price: costOf(recipe),
});

const claims: Chores = function* ({ me, campaign, clock }) {
  const now = clock.now();
  if (!calendarAt(me.daily.dailyReward, now).isClaimed) yield { type: 'daily.claim' };
  if (me.mission.claimable > 0) yield { type: 'mission.claim-all' };
  if (me.pass.games.fusion?.claimable) yield { type: 'pass.claim-all', game: 'fusion' };
  for (const chest of me.chest) {
    if (isReady(chest, now)) yield { type: 'chest.open', tier: chest.tier };
  }
  for (const chest of campaign.chests) {
    if (chestStatus(chest, me.fusion) === 'ready') {
      yield { type: 'fusion.claim-chest', stage: chest.stage };
    }
  }
};

/** The first slot takes the quickest egg, and the others the rarest, which hatch overnight. */
const hatchings: Chores = function* ({ me, clock }) {
  const eggs = EGGS.filter((egg) => me.items[egg]);
  const nests = me.hatch.hatchingSlots.map((nest) => slotAt(nest, clock.now()));
  for (const [slot, nest] of nests.entries()) {
    const egg = eggs.at(slot === 0 ? 0 : -1);
    if (nest.status === 'ready') yield { type: 'hatch.open', slot };
    if (nest.status === 'empty' && egg) yield { type: 'hatch.start', slot, egg };
    if (nest.status !== 'hatching') continue;
    const cutMs = (me.items.hourglass ?? 0) * me.hatch.haste.hourglassMinutes * MINUTE_MS;
    if (egg && nest.endAt - clock.now() <= cutMs) {
      yield { type: 'hatch.speed-up', slot, by: 'hourglass', price: 1 };
    }
  }
};

const evolutions: Chores = function* ({ me }) {
  const { roster, activeTeam, terms, stagesWon } = me.dragon;
  const stock = heldBy(me);
  const step = nextStep(me.dragon, stock);
  if (step && !obstacleTo(step, { terms, stagesWon, held: (asset) => stock[asset] ?? 0 })) {
    yield evolveBy(step);
  }
  const [best] = CREATURES.filter(({ id }) => roster[id]).sort((a, b) => b.power - a.power);
  if (best && best.id !== activeTeam[0]) yield { type: 'dragon.activate', creature: best.id };
};

const refills: Chores = function* ({ me: { balances, energy } }) {
  if (balances.energy < energy.stageCost && balances.gems >= energy.refillPrice) {
    yield { type: 'energy.refill', price: energy.refillPrice };
  }
};

/** The first thing that a free player would do between two stages, if there is one. */
export function nextChore(solo: Solo): Command | undefined {
  for (const chores of [claims, hatchings, evolutions, refills]) {
    const [first] = chores(solo);
    if (first) return first;
  }
  return undefined;
}

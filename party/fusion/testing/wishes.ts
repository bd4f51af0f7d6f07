import type { Command, Me } from '../../player/protocol.ts';
import type { Settlement } from '../rules/campaign/attempt.ts';
import { CREATURES } from '../rules/dragon/creatures.ts';
import { recipesOf } from '../rules/dragon/evolution.ts';
import { PLACEMENTS } from '../rules/ad/placement.ts';
import { EGGS } from '../rules/hatch/egg.ts';
import { HASTES } from '../rules/hatch/haste.ts';
import { BOOSTERS } from '../rules/intent.ts';
import { ELEMENTS } from '../rules/piece.ts';
import { EMPTY_TALLY } from '../rules/tally.ts';
import { LAST_STEP } from '../rules/tutorial/steps.ts';
import { evolveBy, recipesFor } from './chores.ts';

const PLENTY = 500;

/** The best that a run could report: it completes any mission that a run can. */
export const triumphIn = (runId: string): Settlement => ({
  type: 'fusion.settle',
  runId,
  victory: { stars: 3, score: 50_000 },
  score: 50_000,
  usedGrants: [],
  tally: {
    ...EMPTY_TALLY,
    cleared: { ...EMPTY_TALLY.cleared, ...Object.fromEntries(ELEMENTS.map((it) => [it, PLENTY])) },
    fusions: { hatchling: PLENTY, drake: PLENTY, elder: PLENTY },
    ...{ ice: PLENTY, rocks: PLENTY, eggs: PLENTY, moves: 20, longestCascade: 9 },
  },
});

/**
 * For each type of command, some that a player with this view could send. They are well formed and
 * carry the right prices, but many are early, late or more than the player can pay for.
 */
export function wishesOf(me: Me, ticket = ''): Record<string, Command[]> {
  const { fusion, mission, dragon, energy, offer } = me;
  const slots = [...me.hatch.hatchingSlots.keys()];
  const warm = slots.find((slot) => me.hatch.hatchingSlots[slot]?.status === 'hatching') ?? 0;
  const creatures = ['legend-fire', ...Object.keys(dragon.discovered)];
  const offers = offer.offers.length > 0 ? offer.offers : [{ sku: 'starter', price: 1 }];
  const runId = fusion.liveRun?.runId ?? 'demo.none';
  const recipes = CREATURES.slice(0, 2).flatMap((into) => recipesOf(into, dragon.terms));
  const all: Command[] = [
    { type: 'home.enter', tab: 'home' },
    { type: 'fusion.start', stage: fusion.progress.currentStage },
    ...[5, 10, 15, 20].map((stage) => ({ type: 'fusion.claim-chest', stage }) as const),
    { type: 'fusion.double', runId: fusion.lastPayout?.runId ?? runId, price: fusion.doublePrice },
    { type: 'energy.refill', price: energy.refillPrice },
    ...me.chest.map(({ tier }) => ({ type: 'chest.open', tier }) as const),
    { type: 'tutorial.reach', step: LAST_STEP },
    { type: 'tutorial.restart' },
    ...PLACEMENTS.map((placement) => ({ type: 'ad.start', placement }) as const),
    { type: 'ad.finish', ticket: ticket || '0'.repeat(32) },
    ...BOOSTERS.map((booster) => ({ type: 'booster.use', runId, booster, turn: 0 }) as const),
    ...[...recipesFor(me), ...recipes].map(evolveBy),
    ...creatures.map((creature) => ({ type: 'dragon.activate', creature }) as const),
    { type: 'dragon.see', creatures },
    ...slots.flatMap((slot): Command[] => [
      ...EGGS.map((egg) => ({ type: 'hatch.start', slot, egg }) as const),
      { type: 'hatch.open', slot },
    ]),
    ...HASTES.map((by) => ({ type: 'hatch.speed-up', slot: warm, by, price: 10_000 }) as const),
    ...mission.missions.map(
      ({ kind }) => ({ type: 'mission.claim', day: mission.day, kind }) as const,
    ),
    { type: 'mission.claim-all' },
    { type: 'daily.claim' },
    { type: 'pass.claim-all', game: 'fusion' },
    ...me.store.map(
      ({ sku, currency, price }) => ({ type: 'store.buy', sku, currency, price }) as const,
    ),
    ...offers.map(({ sku, price }) => ({ type: 'offer.buy', sku, price }) as const),
    ...offers.map(({ sku }) => ({ type: 'offer.show', sku }) as const),
    { type: 'offer.decline' },
    { type: 'clan.create', name: 'Os Dragões', emblem: 'fire' },
    { type: 'clan.ask', element: 'fire' },
    { type: 'clan.leave' },
  ];
  const byType: Record<string, Command[]> = {};
  for (const command of all) (byType[command.type] ??= []).push(command);
  return byType;
}

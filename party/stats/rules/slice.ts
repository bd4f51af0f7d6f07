import { ok } from '../../platform/rules/result.ts';
import { dayNumber, MINUTE_MS } from '../../platform/rules/time.ts';
import type { Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import { addTo, FIRST_STEPS, isEmpty, type Batch, type FirstStep } from './counts.ts';
import { countsOf, type Deed } from './deeds.ts';
import { collectorRoom } from './rooms.ts';

/** How long a player's counts gather before they are sent. */
export const GATHER_MS = 10 * MINUTE_MS;

interface Counted {
  /** The first and the last day on which they played. */
  days: { first: number; last: number } | null;
  /** The day on which they entered Dragon Fusion, and how many of its first steps they took. */
  funnel: { day: number; steps: number } | null;
  unsent: Batch;
}

type Context = SliceContext<null>;

const INITIAL: Counted = { days: null, funnel: null, unsent: {} };

function attend(state: Counted, today: number): Counted {
  if (state.days && state.days.last >= today) return state;
  const first = state.days?.first ?? today;
  const age = today - first;
  let unsent = addTo(state.unsent, today, { 'players.active': 1 });
  if (age === 0) unsent = addTo(unsent, first, { 'players.new': 1 });
  if (age === 1 || age === 7) unsent = addTo(unsent, first, { [`returned.${age}`]: 1 });
  return { ...state, days: { first, last: today }, unsent };
}

/** A step implies those before it, so the funnel never widens. */
function reach(state: Counted, step: FirstStep, today: number): Counted {
  const { day, steps: taken } = state.funnel ?? { day: today, steps: 0 };
  const steps = FIRST_STEPS.indexOf(step) + 1;
  if (steps <= taken) return state;
  const unsent = FIRST_STEPS.slice(taken, steps).reduce(
    (batch, name) => addTo(batch, day, { [`first.${name}`]: 1 }),
    state.unsent,
  );
  return { ...state, funnel: { day, steps }, unsent };
}

function note(before: Counted, event: { type: string }, today: number): Counted {
  if (event.type === 'home.entered') return reach(attend(before, today), 'entered', today);
  if (event.type === 'run.started') return reach(attend(before, today), 'played', today);
  const deed = event as Deed;
  const unsent = addTo(before.unsent, today, countsOf(deed));
  const state = unsent === before.unsent ? before : { ...before, unsent };
  return deed.type === 'run.ended' && deed.victory ? reach(state, 'won', today) : state;
}

/** The first count of a batch sets the time at which it leaves. */
function keep(before: Counted, state: Counted, now: number): Outcome<Counted> | undefined {
  if (state === before) return undefined;
  return isEmpty(before.unsent) ? { state, wakeAt: now + GATHER_MS } : { state };
}

/** The counts leave the state and enter the outbox in one write, so a crash cannot repeat them. */
function send(state: Counted, { partner, playerId }: Context): Outcome<Counted> {
  if (isEmpty(state.unsent)) return { state };
  const call = { type: 'stats.add', batch: state.unsent };
  const mail = [{ party: 'stats', room: collectorRoom(partner, playerId), call }];
  return { state: { ...state, unsent: {} }, mail };
}

/** Counts what a player does, for the charts. What it sends says nothing of who they are. */
export const statsSlice: Slice<Counted, { type: 'stats.due' }, null, null> = {
  initial: INITIAL,
  isPrivate: true,
  keepsBooks: true,
  view: () => null,

  apply: (state, _due, context) => ok(send(state, context)),

  hear: (state, event, { now }) => keep(state, note(state, event, dayNumber(now)), now),

  before: (state, { type }, { now }) =>
    type === 'arena.seat' ? keep(state, attend(state, dayNumber(now)), now) : undefined,

  // Someone who has only ever looked is not a player, and nothing is stored about them.
  visit: (state, { now }) =>
    state.days ? keep(state, attend(state, dayNumber(now)), now) : undefined,

  erase: (state, context) => ok({ ...send(state, context), state: INITIAL }),
};

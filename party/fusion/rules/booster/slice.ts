import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import type { RunEnded, RunStarted } from '../campaign/attempt.ts';
import { BOOSTERS, type Booster } from '../intent.ts';
import { KITS, NO_BOOSTERS } from '../kit.ts';
import type { BoosterConfig } from './config.ts';
import { pay, repay, type BoosterOrder, type Share } from './payment.ts';

export interface UseCommand extends BoosterOrder {
  readonly type: 'booster.use';
  readonly runId: string;
  /** That of the view which the player was looking at. */
  readonly turn: number;
}

/** A run could not use a grant. If the settlement came first, that has already returned it. */
export interface ReturnLetter {
  readonly type: 'booster.return';
  readonly grantId: string;
}

/** A booster that was paid for and sent to the run. It is kept until the run is settled. */
interface Grant {
  readonly grantId: string;
  readonly booster: Booster;
  readonly turn: number;
  readonly paid: readonly Share[];
  /** When the same booster can be used again. */
  readonly readyAt: number;
}

interface Attempt extends Pick<RunStarted, 'runId' | 'kit'> {
  readonly grants: readonly Grant[];
}

interface BoosterState {
  readonly run: Attempt | null;
  readonly activeBuffs: { readonly turbo?: { readonly grantId: string; readonly until: number } };
}

export interface BoosterSummary extends Pick<BoosterState, 'activeBuffs'> {
  readonly inventoryBoosters: Record<Booster, number>;
  /** When each booster that is cooling down can be used again. */
  readonly readyAt: Partial<Record<Booster, number>>;
  readonly terms: BoosterConfig;
}

type Context = SliceContext<BoosterConfig>;
type Done = Outcome<BoosterState>;

/** Why a booster cannot be sent. What depends on the board is for the run to judge. */
function objectionTo(
  { booster, turn }: UseCommand,
  { kit, grants }: Attempt,
  { now, config, standing }: Context,
): Result<never> | undefined {
  if (booster !== 'revive' && !KITS[kit].includes(booster)) {
    return refuse('not_in_kit', `This stage's kit has no ${booster}.`);
  }
  if (booster === 'turbo' && (standing.turboUntil ?? 0) > now) {
    return refuse('turbo_active', 'Turbo is already on.');
  }
  const earlier = grants.filter((grant) => grant.booster === booster);
  if (earlier.some(({ readyAt }) => readyAt > now)) {
    return refuse('cooling_down', `The ${booster} is not ready yet.`);
  }
  if (booster !== 'turbo' && earlier.some((grant) => grant.turn === turn)) {
    return refuse('stale_turn', `A ${booster} was already sent for turn ${turn}.`);
  }
  return grants.length < config.maxPerRun
    ? undefined
    : refuse('booster_limit', `A run takes ${config.maxPerRun} boosters at most.`);
}

function use(state: BoosterState, command: UseCommand, context: Context): Result<Done> {
  const { runId, booster, turn } = command;
  const { now, config, standing, chance } = context;
  const { run, activeBuffs } = state;
  if (!standing.hasConsent) return CONSENT_REQUIRED;
  if (standing.liveRun?.runId === runId && standing.liveRun.challenge) return NO_BOOSTERS;
  if (run?.runId !== runId) return refuse('not_in_run', 'That is not your live run.');
  const payment = objectionTo(command, run, context) ?? pay(command, runId, context);
  if (!payment.ok) return payment;

  const { moves, paid } = payment.value;
  const grantId = chance.hex(8);
  const grant = { grantId, booster, turn, paid, readyAt: now + config[booster].cooldownMs };
  const turbo = booster === 'turbo' && { grantId, until: now + config.turboMs };
  const boost = { type: 'run.boost', booster, ...(turbo ? { until: turbo.until } : { turn }) };
  const call = { type: 'run.grant', grantId, boost };
  return ok({
    state: {
      run: { ...run, grants: [...run.grants, grant] },
      activeBuffs: turbo ? { turbo } : activeBuffs,
    },
    moves,
    mail: [{ party: 'run', room: runId, call }],
  });
}

/** Undoes grants altogether: their price, their cooldown and their buff. */
function takeBack(state: BoosterState, isUnused: (grantId: string) => boolean): Done {
  const { run, activeBuffs } = state;
  const unused = run?.grants.filter(({ grantId }) => isUnused(grantId)) ?? [];
  if (!run || unused.length === 0) return { state };
  const endsTurbo = unused.some(({ grantId }) => grantId === activeBuffs.turbo?.grantId);
  return {
    state: {
      run: { ...run, grants: run.grants.filter((grant) => !unused.includes(grant)) },
      activeBuffs: endsTurbo ? {} : activeBuffs,
    },
    moves: unused.flatMap(({ paid }) => repay(paid, run.runId)),
  };
}

function close(before: BoosterState, { runId, usedGrants }: RunEnded): Done | undefined {
  if (before.run?.runId !== runId) return undefined;
  const { state, moves } = takeBack(before, (grantId) => !usedGrants.includes(grantId));
  return { state: { ...state, run: null }, moves };
}

/** Takes payment for boosters before the run gets them, and gives back what the run did not use. */
export const boosterSlice: Slice<
  BoosterState,
  UseCommand | ReturnLetter,
  BoosterSummary,
  BoosterConfig
> = {
  initial: { run: null, activeBuffs: {} },

  apply: (state, action, context) =>
    action.type === 'booster.use'
      ? use(state, action, context)
      : ok(takeBack(state, (grantId) => grantId === action.grantId)),

  hear(state, event) {
    if (event.type === 'run.ended') return close(state, event as RunEnded);
    if (event.type !== 'run.started') return undefined;
    const { runId, kit } = event as RunStarted;
    return { state: { ...state, run: { runId, kit, grants: [] } } };
  },

  standing: ({ activeBuffs }) => ({ turboUntil: activeBuffs.turbo?.until }),

  view: (state, { wallet, now, config }) => ({
    inventoryBoosters: Object.fromEntries(
      BOOSTERS.map((booster) => [booster, balanceOf(wallet, booster)]),
    ) as Record<Booster, number>,
    activeBuffs: (state.activeBuffs.turbo?.until ?? 0) > now ? state.activeBuffs : {},
    readyAt: Object.fromEntries(
      (state.run?.grants ?? [])
        .filter(({ readyAt }) => readyAt > now)
        .map(({ booster, readyAt }) => [booster, readyAt]),
    ),
    terms: config,
  }),
};

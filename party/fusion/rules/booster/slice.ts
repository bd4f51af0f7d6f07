import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import type { RunEnded, RunStarted } from '../campaign/attempt.ts';
import { BOOSTER_ITEMS, KITS, type BoosterConfig, type BoosterItem } from './config.ts';
import { pay, repay, type BoosterOrder, type Payment, type Share } from './payment.ts';

export interface UseCommand extends BoosterOrder {
  readonly type: 'booster.use';
  readonly runId: string;
  /** That of the view which the player was looking at. */
  readonly turn: number;
}

/** A run could not use a grant. */
export interface ReturnLetter {
  readonly type: 'booster.return';
  readonly grantId: string;
}

/** A booster that was paid for and sent to the run. It is kept until the run is settled. */
interface Grant {
  readonly id: string;
  readonly booster: BoosterItem;
  readonly turn: number;
  readonly paid: readonly Share[];
  /** When the same booster can be used again. A grant that goes back takes its cooldown along. */
  readonly readyAt: number;
}

interface Attempt extends Pick<RunStarted, 'runId' | 'kit'> {
  readonly grants: readonly Grant[];
}

interface BoosterState {
  readonly run: Attempt | null;
  readonly activeBuffs: { readonly turbo?: { readonly since: number; readonly until: number } };
}

export interface BoosterSummary extends Pick<BoosterState, 'activeBuffs'> {
  readonly inventoryBoosters: Record<BoosterItem, number>;
  /** When each booster that is cooling down can be used again. */
  readonly readyAt: Partial<Record<BoosterItem, number>>;
  readonly terms: BoosterConfig;
}

type Context = SliceContext<BoosterConfig>;
type Done = Outcome<BoosterState>;

const isTurboOn = ({ activeBuffs }: BoosterState, now: number): boolean =>
  (activeBuffs.turbo?.until ?? 0) > now;

function use(state: BoosterState, command: UseCommand, context: Context): Result<Done> {
  const { runId, booster, turn } = command;
  const { now, config, standing } = context;
  const { run } = state;
  if (!standing.hasConsent) return refuse('consent_required', 'Accept the terms first.');
  if (run?.runId !== runId) return refuse('not_in_run', 'That is not your live run.');
  if (booster !== 'revive' && !KITS[run.kit].includes(booster)) {
    return refuse('not_in_kit', `This stage's kit has no ${booster}.`);
  }
  if (booster === 'turbo' && isTurboOn(state, now)) return refuse('turbo_active', 'Turbo is on.');
  const earlier = run.grants.filter((grant) => grant.booster === booster);
  if (earlier.some(({ readyAt }) => readyAt > now)) {
    return refuse('cooling_down', `The ${booster} is not ready yet.`);
  }
  if (earlier.some((grant) => grant.turn === turn)) {
    return refuse('stale_turn', `A ${booster} was already sent for turn ${turn}.`);
  }
  if (booster !== 'turbo' && run.grants.length >= config.maxPerRun) {
    return refuse('booster_limit', `A run takes ${config.maxPerRun} boosters at most.`);
  }
  const payment = pay(command, runId, context);
  if (!payment.ok) return payment;
  return ok(
    booster === 'turbo'
      ? startTurbo(state, runId, payment.value, context)
      : send({ ...state, run }, command, payment.value, context),
  );
}

function send(
  { run, ...state }: BoosterState & { run: Attempt },
  { runId, booster, turn }: UseCommand,
  { moves, paid }: Payment,
  { chance, now, config }: Context,
): Done {
  const id = chance.hex(8);
  const grant = { id, booster, turn, paid, readyAt: now + config[booster].cooldownMs };
  const call = { type: 'run.grant', grantId: id, booster, turn };
  return {
    state: { ...state, run: { ...run, grants: [...run.grants, grant] } },
    moves,
    mail: [{ party: 'run', room: runId, call }],
  };
}

function startTurbo(
  state: BoosterState,
  runId: string,
  { moves }: Payment,
  { now, config }: Context,
): Done {
  const until = now + config.turboMs;
  const call = { type: 'run.turbo', until };
  return {
    state: { ...state, activeBuffs: { turbo: { since: now, until } } },
    moves,
    mail: [{ party: 'run', room: runId, call }],
  };
}

/** If the settlement came first, it has already returned the grant. */
function takeBack(state: BoosterState, grantId: string): Done {
  const { run } = state;
  const grant = run?.grants.find(({ id }) => id === grantId);
  if (!run || !grant) return { state };
  return {
    state: { ...state, run: { ...run, grants: run.grants.filter((it) => it !== grant) } },
    moves: repay(grant.paid, run.runId),
  };
}

function close(state: BoosterState, { runId, usedGrants }: RunEnded): Done | undefined {
  if (state.run?.runId !== runId) return undefined;
  const unused = state.run.grants.filter(({ id }) => !usedGrants.includes(id));
  return {
    state: { ...state, run: null },
    moves: unused.flatMap(({ paid }) => repay(paid, runId)),
  };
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
      : ok(takeBack(state, action.grantId)),

  hear(state, event) {
    if (event.type === 'run.ended') return close(state, event as RunEnded);
    if (event.type !== 'run.started') return undefined;
    const { runId, kit } = event as RunStarted;
    return { state: { ...state, run: { runId, kit, grants: [] } } };
  },

  standing: ({ activeBuffs }) => ({ turboUntil: activeBuffs.turbo?.until }),

  view: (state, { wallet, now, config }) => ({
    inventoryBoosters: Object.fromEntries(
      BOOSTER_ITEMS.map((booster) => [booster, balanceOf(wallet, booster)]),
    ) as Record<BoosterItem, number>,
    activeBuffs: isTurboOn(state, now) ? state.activeBuffs : {},
    readyAt: Object.fromEntries(
      (state.run?.grants ?? [])
        .filter(({ readyAt }) => readyAt > now)
        .map(({ booster, readyAt }) => [booster, readyAt]),
    ),
    terms: config,
  }),
};

import type { Typed } from '../../platform/protocol.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import { mayBuyChance } from '../../player/rules/standing.ts';
import type { Move } from '../../player/rules/wallet.ts';
import {
  paysInChance,
  type Pass,
  type Passes,
  type Reward,
  type XpEvent,
  type XpRevised,
} from './pass.ts';
import { payout } from './payout.ts';
import {
  claimableIn,
  offersOf,
  progressAt,
  withClaims,
  withXp,
  withXpCorrected,
  type Place,
  type Progress,
} from './progress.ts';
import { viewOf, type PassView } from './view.ts';

/** `season` and `price` are the ones that the player saw. */
export type PassCommand = { game: string } & (
  | { type: 'pass.buy'; season: number; price: number }
  | ({ type: 'pass.claim'; season: number } & Place)
  | { type: 'pass.claim-all' }
);

export interface PassSummary {
  games: Partial<Record<string, PassView>>;
  /** In all games. */
  claimable: number;
}

interface Step {
  progress: Progress;
  rewards: readonly Reward[];
}

function buy(progress: Progress, shown: number, { price }: Pass): Result<Step> {
  if (progress.isPaid) return refuse('already_bought', "This season's paid track is yours.");
  if (shown !== price) return refuse('price_changed', `The price is ${price}, not ${shown}.`);
  return ok({ progress: { ...progress, isPaid: true }, rewards: [] });
}

function claim(progress: Progress, { tier, track }: Place): Result<Step> {
  const offer = offersOf(progress).find((it) => it.tier === tier && it.track === track);
  switch (offer?.status) {
    case undefined:
      return refuse('unknown_item', `Tier ${tier} has no ${track} reward.`);
    case 'ahead':
      return refuse('tier_not_reached', `Tier ${tier} takes more XP.`);
    case 'reserved':
      return refuse('pass_required', 'Buy the paid track first.');
    case 'claimed':
      return refuse('already_claimed', 'That reward has been claimed.');
    case 'claimable':
      return ok({ progress: withClaims(progress, [offer]), rewards: [offer] });
  }
}

function claimAll(progress: Progress): Result<Step> {
  const offers = claimableIn(progress);
  const rewards = [...progress.leftovers, ...offers];
  if (rewards.length === 0) return refuse('nothing_to_claim', 'No reward is waiting.');
  return ok({ progress: { ...withClaims(progress, offers), leftovers: [] }, rewards });
}

function step(progress: Progress, command: PassCommand, pass: Pass): Result<Step> {
  if (command.type === 'pass.claim-all') return claimAll(progress);
  if (command.season !== progress.season) {
    return refuse('season_changed', `The season is ${progress.season}, not ${command.season}.`);
  }
  return command.type === 'pass.buy'
    ? buy(progress, command.price, pass)
    : claim(progress, command);
}

const passOf = (passes: Passes, game: string): Pass | undefined =>
  Object.hasOwn(passes, game) ? passes[game] : undefined;

const isXp = (event: Typed): event is XpEvent | XpRevised =>
  event.type === 'pass.xp' || event.type === 'pass.xp-revised';

/** Its state is by game. It knows none of them: each only emits XP, and configures its tiers. */
export const passSlice: Slice<Record<string, Progress>, PassCommand, PassSummary, Passes> = {
  initial: {},

  apply(games, command, { config, now, wallet, standing }) {
    const { type, game } = command;
    const pass = passOf(config, game);
    if (!pass) return refuse('unknown_item', `There is no pass for "${game}".`);
    const taken = step(progressAt(now, pass, games[game]), command, pass);
    if (!taken.ok) return taken;

    const { progress } = taken.value;
    const state = { ...games, [game]: progress };
    const ref = `${game}:${progress.season}`;
    if (type === 'pass.buy') {
      if (paysInChance(progress.tiers) && !mayBuyChance(standing)) {
        return refuse('adults_only', 'This paid track has random items, so it is for adults.');
      }
      return ok({
        state,
        moves: [{ kind: 'spend', asset: 'vira', amount: pass.price, reason: type, ref }],
      });
    }
    const rewards = payout(taken.value.rewards, wallet, pass.duplicateValue);
    // Never `earned`: a purchase must not lead to the catalogue.
    const credit = { kind: 'credit', origin: 'granted', reason: 'pass.claim', ref } as const;
    return ok({
      state,
      result: { rewards },
      moves: rewards.map((it): Move => ({ ...credit, ...it })),
    });
  },

  hear(games, event, { config, now, note }) {
    if (!isXp(event)) return undefined;
    const { game, amount } = event;
    const pass = passOf(config, game);
    if (!pass) return undefined;
    const before = progressAt(now, pass, games[game]);
    // The day's limit may have cut it, so the note keeps how much was really given.
    const given = event.type === 'pass.xp' ? 0 : Number(note ?? 0);
    const after =
      event.type === 'pass.xp'
        ? withXp(before, amount, pass)
        : withXpCorrected(before, amount - given, event.earnedAt, pass);
    if (after === before) return undefined;
    return { state: { ...games, [game]: after }, note: given + after.xp - before.xp };
  },

  view(games, { config, now }) {
    const views = Object.entries(config).map(
      ([game, pass]) => [game, viewOf(progressAt(now, pass, games[game]), pass)] as const,
    );
    return {
      games: Object.fromEntries(views),
      claimable: views.reduce((sum, [, { claimable }]) => sum + claimable, 0),
    };
  },
};

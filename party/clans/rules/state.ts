import type { Mail, Outcome, SliceContext } from '../../player/rules/slice.ts';
import type { ClanCall, ClanConfig } from '../protocol.ts';
import type { Gift } from './clan.ts';

export const REFUSALS = ['clan_unknown', 'clan_full', 'code_taken'] as const;
export type ClanRefusal = (typeof REFUSALS)[number];

/** Every limit on goods is kept here, with the player, so that changing clans resets none. */
export interface ClanState {
  /** The player's one clan. Until its room has answered, they are only at its door. */
  membership: { code: string; isAdmitted: boolean } | null;
  /** Why the last door stayed shut. */
  refusal: ClanRefusal | null;
  /** Numbers each knock, so that the answer to an earlier one is told from the present one's. */
  knocks: number;
  recentKnocks: readonly number[];
  /** The last request. No other can be made before it ends. */
  asked: { id: string; endsAt: number } | null;
  /** Paid for, and not yet settled. */
  gifts: readonly Gift[];
  /** How many fragments were thanked for on that day. */
  thanked: { day: number; count: number };
  /** The last week whose chest was earned. */
  wonWeek: number;
  /** The weeks whose chests are still shut. */
  chests: readonly number[];
}

export type Context = SliceContext<ClanConfig>;
export type Step = Outcome<ClanState>;

/** A letter to the player's clan, if there is one. */
export const toClan = ({ membership }: ClanState, partner: string, call: ClanCall): Mail[] =>
  membership ? [{ party: 'clan', room: `${partner}.${membership.code}`, call }] : [];

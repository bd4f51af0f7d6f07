import type { EventName } from '../../party/stats/rules/events.ts';
import type { ConsentAnalytics } from '../account/consent/analytics.ts';
import type { GameElement } from '../core/game-element.ts';

type None = object;

interface OfStage {
  stage: number;
}

/** What each `vira-analytics` event of Dragon Fusion carries beside its `name`. */
export interface FusionEvents {
  boot_start: { version: string };
  boot_stage: { step: 'init' | 'config' | 'assets' | 'session'; ms: number };
  boot_success: { ms: number };
  boot_fail: { code: string; ms: number };

  home_open: None;
  home_play_click: OfStage;
  home_feature_click: { feature: string };

  map_open: { world: number };
  stage_select: OfStage;
  stage_locked_view: OfStage & { reason: string };

  level_start: OfStage;
  move_made: OfStage & { score: number; movesLeft: number };
  booster_used: OfStage & { booster: string };
  level_end: OfStage & { score: number; result: 'won' | 'lost' };
  undo_used: OfStage;
  hint_used: OfStage;
  turbo_start: OfStage & { until: number };
  turbo_end: None;

  victory_open: OfStage & { stars: number };
  reward_claim: OfStage & { reward: Readonly<Record<string, number>> };
  double_reward_accept: OfStage & { by: string };
  defeat_open: OfStage & { reason: string };
  continue_accept: OfStage;
  give_up: OfStage;

  missions_open: None;
  mission_progress: { mission: string; done: number; target: number };
  mission_claim_all: { count: number };
  daily_open: { day: number };
  daily_claim: { day: number; streak: number };

  offer_impression: { offer: string; place: 'teaser' | 'card' };
  offer_click: { offer: string; place: 'teaser' | 'card' };
  iap_success: { sku: string; price: number };
  iap_fail: { sku: string; code: string };
  iap_cancel: { sku: string };

  collection_open: { view: string };
  collection_filter: { rarity: string };
  collection_go_to: { creature: string; destination: string };
  card_open: { creature: string };
  card_sort_change: { sort: string };

  hatch_start: { egg: string; slot: number };
  hatch_speedup: { slot: number; by: string };
  hatch_complete: { egg: string; reward: Readonly<Record<string, number>> };

  evolve_open: None;
  evolve_confirm: { from: string; to: string };
  active_dragon_change: { creature: string };

  season_rewards_open: { season: number };
  season_reward_claim: { season: number; tier: string };
  rank_bracket_view: { from: number; to: number | null };
  challenge_result_open: { season: number; rank: number };
  challenge_claim: { season: number };
  mirror_open: None;
  mirror_play_click: { kind: string };
  mirror_finish: { kind: string; score: number };
  ghost_view: { isBot: boolean };
  ghost_delta_update: { move: number; delta: number };
  leaderboard_open: { season: number };
  leaderboard_refresh: { reason: 'timer' | 'run' | 'manual' };

  tutorial_open: { step: number };
  settings_change: { setting: string; value: string | number | boolean | null };
  support_submit: { topic: string };
}

/** The `detail` of a `vira-analytics` event. Its `name` tells which. */
export type FusionAnalytics =
  | { [Name in keyof FusionEvents]: { name: Name } & FusionEvents[Name] }[keyof FusionEvents]
  | ConsentAnalytics;

/** An event's name, then its detail unless it has none. */
export type Tracked = {
  [Name in keyof FusionEvents]: None extends FusionEvents[Name]
    ? [name: Name]
    : [name: Name, detail: FusionEvents[Name]];
}[keyof FusionEvents];

/** Tells the host page. The charts count the name alone, so it must be one that they know. */
export function track(game: Pick<GameElement, 'emit'>, ...[name, detail]: Tracked): void {
  game.emit('vira-analytics', { name: name satisfies EventName, ...detail });
}

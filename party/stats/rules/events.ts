/** The events that a browser may count, by the screen that they come from. */
export const EVENT_GROUPS = {
  boot: [
    'boot_start',
    'boot_stage',
    'boot_success',
    'boot_fail',
    'boot_slow',
    'first_boot_start',
    'first_boot_success',
  ],
  consent: [
    'consent_open',
    'consent_accept',
    'consent_manage',
    'consent_ads',
    'consent_withdraw',
    'privacy_link_open',
  ],
  home: ['home_open', 'home_play_click', 'home_feature_click'],
  map: ['map_open', 'stage_select', 'stage_locked_view'],
  play: ['level_start', 'move_made', 'level_end'],
  boosters: ['booster_used', 'undo_used', 'hint_used', 'turbo_start', 'turbo_end'],
  victory: ['victory_open', 'reward_claim', 'double_reward_accept'],
  defeat: ['defeat_open', 'continue_accept', 'give_up'],
  missions: ['missions_open', 'mission_progress', 'mission_claim_all', 'daily_open', 'daily_claim'],
  store: [
    'offer_impression',
    'offer_click',
    'iap_success',
    'iap_fail',
    'iap_cancel',
    'purchase_success',
    'purchase_fail',
  ],
  season: [
    'season_rewards_open',
    'season_reward_claim',
    'rank_bracket_view',
    'leaderboard_open',
    'leaderboard_refresh',
  ],
  challenges: [
    'mirror_open',
    'mirror_play_click',
    'mirror_finish',
    'ghost_view',
    'ghost_delta_update',
    'challenge_result_open',
    'challenge_claim',
  ],
  collection: [
    'collection_open',
    'collection_filter',
    'collection_go_to',
    'card_open',
    'card_sort_change',
  ],
  dragons: [
    'hatch_start',
    'hatch_speedup',
    'hatch_complete',
    'evolve_open',
    'evolve_confirm',
    'active_dragon_change',
  ],
  help: ['tutorial_open', 'settings_change', 'support_submit'],
} as const;

export type EventGroup = keyof typeof EVENT_GROUPS;
export type EventName = (typeof EVENT_GROUPS)[EventGroup][number];
export type EventCounts = Partial<Record<EventName, number>>;

export const EVENT_NAMES: readonly EventName[] = Object.values(EVENT_GROUPS).flat();

/** A boot that fails never reaches the consent screen, so these cannot wait for an answer there. */
export const BEFORE_CONSENT: readonly EventName[] = [...EVENT_GROUPS.boot, ...EVENT_GROUPS.consent];

/** Of one event, in one batch. */
export const MOST_IN_A_BATCH = 500;

export const SLOW_BOOT_MS = 8000;

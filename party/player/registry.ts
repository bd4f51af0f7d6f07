import { ladderSlice } from '../arena/rules/ladder/slice.ts';
import { arenaSlice } from '../arena/rules/slice.ts';
import { boxSlice } from '../boxes/rules/slice.ts';
import { withOffer } from '../catalogue/protocol.ts';
import { catalogueSlice } from '../catalogue/rules/slice.ts';
import { clanSlice } from '../clans/rules/slice.ts';
import { consentSlice } from '../consent/rules/slice.ts';
import { cosmeticSlice } from '../cosmetics/rules/slice.ts';
import { adSlice } from '../fusion/rules/ad/slice.ts';
import { boosterSlice } from '../fusion/rules/booster/slice.ts';
import { challengeSlice } from '../fusion/rules/challenge/slice.ts';
import { chestSlice } from '../fusion/rules/chest/slice.ts';
import { dailySlice } from '../fusion/rules/daily/slice.ts';
import { dragonSlice } from '../fusion/rules/dragon/slice.ts';
import { energySlice } from '../fusion/rules/energy/slice.ts';
import { hatchSlice } from '../fusion/rules/hatch/slice.ts';
import { homeSlice } from '../fusion/rules/home/slice.ts';
import { missionSlice } from '../fusion/rules/mission/slice.ts';
import { offerSlice } from '../fusion/rules/offer/slice.ts';
import { preferencesSlice } from '../fusion/rules/preferences/slice.ts';
import { fusionSlice } from '../fusion/rules/campaign/slice.ts';
import { storeSlice } from '../fusion/rules/store/slice.ts';
import { tutorialSlice } from '../fusion/rules/tutorial/slice.ts';
import { profileSlice } from '../identity/rules/slice.ts';
import { inboxSlice } from '../inbox/rules/slice.ts';
import { moderationSlice } from '../moderation/rules/slice.ts';
import { switchesOf, type Config } from '../partners/protocol.ts';
import { switchesSlice } from '../partners/rules/switches.ts';
import { passSlice } from '../pass/rules/slice.ts';
import { pixSlice } from '../payments/rules/slice.ts';
import type { Typed } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import { record, type Slot } from '../platform/storage/records.ts';
import { seasonSlice } from '../seasons/rules/slice.ts';
import { statsSlice } from '../stats/rules/slice.ts';
import { supportSlice } from '../support/rules/slice.ts';
import { webhookSlice } from '../webhooks/rules/slice.ts';
import { grantSlice } from './rules/grants.ts';
import { shopSlice } from './rules/shop.ts';
import type { Slice } from './rules/slice.ts';

/** A slice with its own types put away, so that the room can treat all of them alike. */
export interface Registered {
  name: string;
  slot: Slot<unknown>;
  slice: Slice<unknown, Typed, unknown, unknown>;
  configOf: (config: Config) => unknown;
}

function register<State, Action extends Typed, View, Own>(
  name: string,
  slice: Slice<State, Action, View, Own>,
  configOf: (config: Config) => Own,
): Registered {
  return { name, slot: record(`slice:${name}`, slice.upgrades), slice, configOf };
}

/** The one place where the player room meets the features. */
export const SLICES: readonly Registered[] = [
  register('switches', switchesSlice, switchesOf),
  register('shop', shopSlice, ({ wallet }) => wallet.prices),
  register('partner', grantSlice, () => null),
  register('consent', consentSlice, ({ consent }) => consent),
  register('box', boxSlice, ({ boxes }) => boxes),
  register('catalogue', catalogueSlice, () => null),
  register('profile', profileSlice, ({ canSignIn }) => ({ canSignIn })),
  register('pix', pixSlice, ({ pix }) => pix),
  register('pass', passSlice, ({ pass }) => pass),
  register('cosmetic', cosmeticSlice, () => null),
  register('season', seasonSlice, ({ lanes }) => lanes.season),
  register('inbox', inboxSlice, () => null),
  register('support', supportSlice, () => null),
  register('clan', clanSlice, ({ clan }) => clan),
  register('webhook', webhookSlice, (it) => ({
    wanted: it.webhookEvents,
    lanes: it.lanes.webhooks,
  })),
  register('arena', arenaSlice, ({ wallet }) => wallet.prices),
  register('ladder', ladderSlice, () => null),
  register('fusion', fusionSlice, ({ fusion }) => fusion),
  register('ad', adSlice, ({ fusion }) => fusion.ad),
  register('chest', chestSlice, ({ fusion }) => fusion.chest),
  register('energy', energySlice, ({ fusion }) => fusion.energy),
  register('home', homeSlice, () => null),
  register('preferences', preferencesSlice, () => null),
  register('tutorial', tutorialSlice, ({ fusion }) => fusion.tutorial),
  register('booster', boosterSlice, ({ fusion }) => fusion.booster),
  register('dragon', dragonSlice, ({ fusion }) => fusion.dragon),
  register('daily', dailySlice, ({ fusion }) => fusion.daily),
  register('hatch', hatchSlice, ({ fusion }) => fusion.hatch),
  register('mission', missionSlice, ({ fusion }) => fusion.mission),
  register('offer', offerSlice, ({ fusion, features }) => ({
    ...fusion.offer,
    isOff: !features.offers,
  })),
  register('store', storeSlice, ({ fusion }) => fusion.store),
  register('challenge', challengeSlice, ({ fusion }) => fusion.challenge),
  register('moderation', moderationSlice, () => null),
  // Last, since it sends its counts at an erasure.
  register('stats', statsSlice, () => null),
];

/** Adds to a command what its slice needs from another room, since a slice can make no call. */
export const prepare = (rooms: Rooms, partner: string, command: Typed): Promise<Typed> =>
  withOffer(rooms, partner, command);

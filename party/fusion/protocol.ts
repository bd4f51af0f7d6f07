import { z } from 'zod';
import type { AdSummary } from './rules/ad/slice.ts';
import type { BoosterSummary } from './rules/booster/slice.ts';
import type { FusionSummary } from './rules/campaign/slice.ts';
import type { ChallengeSummary } from './rules/challenge/slice.ts';
import type { ChestSummary } from './rules/chest/slice.ts';
import type { DailySummary } from './rules/daily/slice.ts';
import type { DragonSummary } from './rules/dragon/slice.ts';
import type { EnergySummary } from './rules/energy/slice.ts';
import type { HatchSummary } from './rules/hatch/slice.ts';
import type { HomeSummary } from './rules/home/slice.ts';
import type { MissionSummary } from './rules/mission/slice.ts';
import type { OfferSummary } from './rules/offer/slice.ts';
import type { PreferencesSummary } from './rules/preferences/slice.ts';
import type { StoreSummary } from './rules/store/slice.ts';
import type { TutorialSummary } from './rules/tutorial/slice.ts';
import { adCommands, type AdResults } from './schemas/ad.ts';
import { boosterCommands, boosterMail } from './schemas/booster.ts';
import { campaignCommands, type CampaignResults } from './schemas/campaign.ts';
import { challengeCommands, challengeMail, type ChallengeResults } from './schemas/challenge.ts';
import { chestCommands, type ChestResults } from './schemas/chest.ts';
import { dailyCommands, type DailyResults } from './schemas/daily.ts';
import { dragonCommands, type DragonResults } from './schemas/dragon.ts';
import { energyCommands, type EnergyResults } from './schemas/energy.ts';
import { hatchCommands, type HatchResults } from './schemas/hatch.ts';
import { homeCommands } from './schemas/home.ts';
import { missionCommands, type MissionResults } from './schemas/mission.ts';
import { offerCommands, type OfferResults } from './schemas/offer.ts';
import { preferencesCommands } from './schemas/preferences.ts';
import { runMail } from './schemas/run.ts';
import { storeCommands, type StoreResults } from './schemas/store.ts';
import { tutorialCommands } from './schemas/tutorial.ts';

export { fusionConfigSchema } from './config-schema.ts';
export { campaignOf, type Campaign } from './rules/campaign/campaign.ts';
export type { FusionSummary, LiveRun } from './rules/campaign/slice.ts';
export { bracketParty, type BracketProtocol } from './schemas/bracket.ts';
export { goodsSchema } from './schemas/goods.ts';
export { runParty, type RunMessage, type RunProtocol } from './schemas/run.ts';

/** What a player may ask of their room. */
export const fusionCommands = z.discriminatedUnion('type', [
  campaignCommands,
  adCommands,
  chestCommands,
  energyCommands,
  homeCommands,
  preferencesCommands,
  tutorialCommands,
  boosterCommands,
  dragonCommands,
  dailyCommands,
  hatchCommands,
  missionCommands,
  offerCommands,
  storeCommands,
  challengeCommands,
]);

/** Each slice's view, under its name in `me`. */
export interface FusionViews {
  fusion: FusionSummary;
  ad: AdSummary;
  chest: ChestSummary;
  energy: EnergySummary;
  home: HomeSummary;
  preferences: PreferencesSummary;
  tutorial: TutorialSummary;
  booster: BoosterSummary;
  dragon: DragonSummary;
  daily: DailySummary;
  hatch: HatchSummary;
  mission: MissionSummary;
  offer: OfferSummary;
  store: StoreSummary;
  challenge: ChallengeSummary;
}

export interface FusionResults
  extends
    CampaignResults,
    AdResults,
    ChestResults,
    EnergyResults,
    DragonResults,
    DailyResults,
    HatchResults,
    MissionResults,
    OfferResults,
    StoreResults,
    ChallengeResults {}

/** What other rooms tell a player's room. */
export const fusionMail = z.discriminatedUnion('type', [runMail, boosterMail, challengeMail]);

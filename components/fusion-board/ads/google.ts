import type { AdOutcome, AdProvider } from './provider.ts';

/** Google's tag reads this queue, and replaces it with an object of its own once it has loaded. */
interface AdQueue {
  push(entry: object): unknown;
  requestNonPersonalizedAds?: 0 | 1;
}

/**
 * Rewarded videos from Google's Ad Placement API. The page loads Google's tag itself, with its own
 * publisher id. While that has not loaded, or is blocked, no video is available.
 */
export function googleAds(page: { adsbygoogle?: AdQueue } = globalThis as object): AdProvider {
  const queue = (): AdQueue => (page.adsbygoogle ??= []);
  let isReady = false;
  // A video is fetched ahead of the tap, when the player's choice is not yet known.
  queue().requestNonPersonalizedAds = 1;
  queue().push({ preloadAdBreaks: 'on', sound: 'on', onReady: () => (isReady = true) });

  return {
    show: ({ placement, personalized }) =>
      new Promise((resolve) => {
        if (!isReady) return resolve('unavailable');
        let outcome: AdOutcome = 'unavailable';
        queue().requestNonPersonalizedAds = personalized ? 0 : 1;
        queue().push({
          type: 'reward',
          name: placement,
          // The player has just asked for it, so there is no second prompt.
          beforeReward: (showAd: () => void) => showAd(),
          adViewed: () => (outcome = 'viewed'),
          adDismissed: () => (outcome = 'dismissed'),
          adBreakDone: () => resolve(outcome),
        });
      }),
  };
}

import type { Language } from '../../core/locale.ts';

export interface AdRequest {
  /** What the player gets for it, such as `double` or `revive`. */
  placement: string;
  /** Whether the player agreed to personalised ads. */
  personalized: boolean;
  language: Language;
}

/** Only `viewed` earns the reward. */
export type AdOutcome = 'viewed' | 'dismissed' | 'unavailable';

/** What a page sets as the `ads` property of `<fusion-board>`, to offer rewarded videos. */
export interface AdProvider {
  /** Called one request after the player's tap. It settles once the video has left the screen. */
  show(request: AdRequest): Promise<AdOutcome>;
}

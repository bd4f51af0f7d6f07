import type { GameElement } from '../../core/game-element.ts';

/** The `vira-analytics` events of the consent and privacy screens. */
export type ConsentAnalytics =
  | { name: 'consent_open'; termsVersion: string }
  | { name: 'consent_accept'; termsVersion: string; adsPersonalized: boolean }
  | { name: 'consent_ads'; adsPersonalized: boolean }
  | { name: 'consent_manage' }
  | { name: 'consent_withdraw' };

export function trackConsent(game: Pick<GameElement, 'emit'>, event: ConsentAnalytics): void {
  game.emit('vira-analytics', event);
}

import type { Game } from '../game.ts';

/** What must be here before the first tap: home, the board and, for a newcomer, the terms. */
export async function loadAssets(game: Game): Promise<void> {
  // Only a head start: the dialog fetches this for itself, and says so if it cannot.
  if (!game.game.client.hasSession) void import('../../account/consent/consent.ts').catch(() => 0);
  await Promise.all([
    game.navigation.load('home'),
    import('../frame/frame.ts'),
    import('../play/play.ts'),
  ]);
}

import type { ReactiveController } from 'lit';
import type { Game } from './game.ts';

/** Nobody plays without the terms: they are asked for at entry, and again before anything else. */
export class ConsentGate implements ReactiveController {
  constructor(private readonly game: Game) {
    game.game.addController(this);
  }

  /** New terms wait for the end of a run, but a withdrawal counts at once. */
  hostUpdate(): void {
    const { me, run, navigation } = this.game;
    if (!me || me.consent.termsAccepted) return;
    if (run.frame) run.leave();
    if (navigation.name !== 'home') navigation.open('home');
  }

  /** Acts at once for a player who has accepted the terms, and for any other if they now do. */
  pass(act: () => void): void {
    if (this.game.me?.standing.hasConsent) return act();
    void this.game.require('consent').then((hasAccepted) => (hasAccepted ? act() : undefined));
  }
}

import type { ReactiveController } from 'lit';
import type { Command } from '../../party/player/protocol.ts';
import type { Game } from './game.ts';

/** The game sends these by itself, and nothing pops up unasked. */
const UNASKED: readonly Command['type'][] = [
  'home.enter',
  'preferences.set',
  'tutorial.reach',
  'tutorial.close',
];

/** Nobody plays without the terms: they are asked for at entry, and again before anything else. */
export class ConsentGate implements ReactiveController {
  #asking?: Promise<boolean>;

  constructor(private readonly game: Game) {
    game.game.addController(this);
  }

  /** New terms let the board go on, but a withdrawal counts at once. */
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

  /** Whether the player accepts the terms that stopped a command. Several share one dialog. */
  async askFor({ type }: Command): Promise<boolean> {
    if (UNASKED.includes(type)) return false;
    this.#asking ??= this.game.require('consent').finally(() => (this.#asking = undefined));
    return this.#asking;
  }
}

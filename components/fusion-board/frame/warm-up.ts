import type { ReactiveController } from 'lit';
import type { Game } from '../game.ts';
import { PAGES } from '../pages.ts';

const PAUSE_MS = 150;

const CHORES: readonly (() => Promise<unknown>)[] = [
  () => document.fonts.load('600 1em "Vira Quicksand"'),
  () => import('../daily/daily.ts'),
  () => import('../missions/missions.ts'),
  ...Object.values(PAGES),
  () => import('../offer/offer.ts'),
];

/**
 * Fetches the screens behind home's buttons, one at a time, so that a tap does not wait for the
 * network. It does so only between runs, and only for a player who has won a stage: a visitor who
 * just tries the game downloads nothing that they do not open.
 */
export class WarmUp implements ReactiveController {
  readonly #game: Game;
  readonly #left = [...CHORES];
  #isBusy = false;
  #cancelPause?: () => void;

  constructor(game: Game) {
    this.#game = game;
    game.game.addController(this);
  }

  hostConnected(): void {
    void this.#next();
  }

  hostUpdated(): void {
    void this.#next();
  }

  hostDisconnected(): void {
    this.#cancelPause?.();
    this.#isBusy = false;
  }

  async #next(): Promise<void> {
    const chore = !this.#isBusy && this.#isWelcome && this.#left.shift();
    if (!chore) return;
    this.#isBusy = true;
    // A screen that fails to come is fetched again when it is opened, and says so then.
    await chore().catch(() => undefined);
    const { client, isConnected } = this.#game.game;
    const { clock } = client.transport;
    this.#cancelPause?.();
    if (!isConnected) return;
    this.#cancelPause = clock.at(clock.now() + PAUSE_MS, () => {
      this.#isBusy = false;
      void this.#next();
    });
  }

  get #isWelcome(): boolean {
    const { me, run, link, game } = this.#game;
    const hasWon = (me?.fusion.progress.currentStage ?? 1) > 1;
    return hasWon && game.isConnected && !run.frame && link.status === 'open';
  }
}

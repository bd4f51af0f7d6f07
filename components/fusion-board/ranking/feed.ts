import type { ReactiveController } from 'lit';
import type { Leaderboard } from '../../../party/seasons/rules/leaderboard.ts';
import { RequestController } from '../../core/request-controller.ts';
import { isUnseen } from '../../core/visibility.ts';
import type { FusionEvents } from '../analytics.ts';
import type { FusionScreen } from '../screen.ts';
import { readCache, writeCache, type Snapshot } from './cache.ts';

type Reason = FusionEvents['leaderboard_refresh']['reason'];

export const REFRESH_MS = 30_000;
/** A run's points reach the board by letter, so an answer just after it may not have them yet. */
const SETTLE_MS = 2000;
/** The list grows by these steps. It is always read whole, so no row shows twice as places change. */
const LENGTHS = [20, 50, 100];

/** Keeps the season's board fresh while its page is open, starting from the device's copy. */
export class Feed implements ReactiveController {
  snapshot?: Snapshot;

  readonly #page: FusionScreen;
  #request?: RequestController;
  #step = 0;
  /** Changes when one of the player's challenges ends. */
  #record?: string;
  #stopWaiting?: () => void;

  constructor(page: FusionScreen) {
    this.#page = page;
    page.addController(this);
  }

  get board(): Leaderboard | undefined {
    return this.snapshot?.board;
  }

  get link(): RequestController {
    return (this.#request ??= new RequestController(this.#page.game.game, { quiet: true }));
  }

  get hasMore(): boolean {
    return !!this.board?.next && this.board.rows.length < Math.max(...LENGTHS);
  }

  hostConnected(): void {
    this.snapshot = readCache(this.#page.game);
    if (this.#noticeRun()) return;
    // On its first opening the page has seen no run end, but the player's own sum tells of one.
    const isBehind = this.#page.me.challenge.seasonPoints > (this.board?.you?.score ?? 0);
    if (isBehind) this.refresh('run');
    else this.#load();
  }

  hostUpdate(): void {
    if (this.#page.isConnected) this.#noticeRun();
  }

  hostDisconnected(): void {
    this.#stopWaiting?.();
    this.link.cancel();
  }

  refresh(reason: Reason): void {
    this.#page.game.track('leaderboard_refresh', { reason });
    this.#load(reason === 'run' ? SETTLE_MS : REFRESH_MS);
  }

  more(): void {
    this.#step = LENGTHS.findIndex((length) => length > (this.board?.rows.length ?? 0));
    this.#load();
  }

  #noticeRun(): boolean {
    const before = this.#record;
    const { eventRun, friendRun, ghostReplay } = this.#page.me.challenge;
    this.#record = JSON.stringify([eventRun, friendRun, ghostReplay].map((it) => it?.finish));
    const hasChanged = before !== undefined && before !== this.#record;
    if (hasChanged) this.refresh('run');
    return hasChanged;
  }

  #load(pause = REFRESH_MS): void {
    const { game } = this.#page;
    const { client } = game.game;
    this.#stopWaiting?.();
    this.link.run(
      () => client.asPlayer<Leaderboard>(`/api/leaderboards/fusion?limit=${LENGTHS[this.#step]}`),
      (board) => {
        // A visit is what makes the player's room ask for the result of the season that closed.
        if (this.board && this.board.season.number < board.season.number) void client.me();
        this.snapshot = { board, at: game.now() };
        writeCache(game, this.snapshot);
        this.#wait(Math.min(pause, Math.max(SETTLE_MS, board.season.endsAt - game.now())));
      },
    );
  }

  /** A board that nobody is looking at asks for nothing. */
  #wait(pause: number): void {
    const { clock } = this.#page.game.game.client.transport;
    this.#stopWaiting = clock.at(clock.now() + pause, () =>
      isUnseen(this.#page) ? this.#wait(SETTLE_MS) : this.refresh('timer'),
    );
  }
}

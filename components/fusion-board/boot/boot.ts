import type { ReactiveController } from 'lit';
import { ok, refuse, type Problem, type Result } from '../../../party/platform/rules/result.ts';
import { SLOW_BOOT_MS } from '../../../party/stats/rules/events.ts';
import { FULL, isPassing } from '../../client/problems.ts';
import { Presence } from '../../core/presence.ts';
import type { Game } from '../game.ts';
import { loadAssets } from './assets.ts';
import { BOOT_VERSION } from './version.ts';

export const BOOT_STAGES = ['init', 'config', 'assets', 'session'] as const;
export type BootStage = (typeof BOOT_STAGES)[number];

export type BootFailure = Problem & { stage: BootStage };

export interface BootProgress {
  pending: readonly BootStage[];
  /** The network has failed already, though it is too soon to give up. */
  isStruggling: boolean;
  /** A refusal, or what was still missing after 12 s. */
  failure?: BootFailure;
}

const TIMEOUT_MS = 12_000;
const PAUSE_MS = 2000;
const LAST_BOOT = 'fusion:boot';

/**
 * The way in. The three stages that need the network run side by side, and keep trying through a
 * bad connection, even after the timeout has been shown.
 */
export class Boot implements ReactiveController {
  #failure?: BootFailure;
  #done = new Set<BootStage>();
  /** Why each unfinished stage last failed. */
  #troubles = new Map<BootStage, Problem>();
  #startedAt = 0;
  /** This device has never got as far as the game. */
  #isFirst = false;
  /** Identifies the present attempt, and holds its timers. */
  #attempt?: (() => void)[];
  readonly #presence: Presence;

  constructor(
    private readonly game: Game,
    private readonly finished: () => void,
  ) {
    game.game.addController(this);
    const retryIfFailed = (): void => (this.#failure ? this.retry() : undefined);
    this.#presence = new Presence(game.game, {
      suspend: () => this.#stop(),
      resume: () => (this.isDone || !game.game.hasUpdated ? undefined : this.#try()),
      nudge: retryIfFailed,
    });
  }

  get progress(): BootProgress {
    const pending = BOOT_STAGES.filter((stage) => !this.#done.has(stage));
    const isStruggling = pending.some((stage) => this.#troubles.has(stage));
    return { pending, isStruggling, failure: this.#failure };
  }

  get isDone(): boolean {
    return this.#done.size === BOOT_STAGES.length;
  }

  get #elapsed(): number {
    return this.game.game.client.transport.clock.now() - this.#startedAt;
  }

  begin(): void {
    this.#done = new Set();
    this.#try();
  }

  /** Stages that are done stay done. */
  retry(): void {
    if (!this.game.me) this.game.link.retry();
    this.#try();
  }

  /** The account follows the player by itself, so the session is watched rather than asked for. */
  hostUpdate(): void {
    if (!this.#attempt) return;
    const { me, link } = this.game;
    if (me) this.#finish('session');
    else if (link.problem) this.#fail('session', link.problem);
    else if (link.status === 'full') this.#fail('session', FULL);
  }

  #try(): void {
    const { game } = this;
    const { client } = game.game;
    this.#stop();
    if (this.#presence.isSuspended) return;
    this.#attempt = [];
    this.#troubles = new Map();
    this.#failure = undefined;
    this.#startedAt = client.transport.clock.now();
    game.track('boot_start', { version: BOOT_VERSION });
    if (!client.transport.store.get(LAST_BOOT)) {
      this.#isFirst = true;
      game.counter.count('first_boot_start');
    }
    this.#after(TIMEOUT_MS, () => this.#timeOut());
    void this.#run('config', () => game.loadCampaign());
    void this.#run('assets', () =>
      loadAssets(game).then(ok, (cause: unknown) => refuse('load_failed', String(cause))),
    );
    game.follow();
    const note = { lastBootAt: this.#startedAt, bootVersion: BOOT_VERSION };
    client.transport.store.set(LAST_BOOT, JSON.stringify(note));
    this.#finish('init');
    game.game.requestUpdate();
  }

  async #run(stage: BootStage, work: () => Promise<Result<unknown>>): Promise<void> {
    if (this.#done.has(stage)) return;
    const attempt = this.#attempt;
    const reply = await work();
    if (attempt !== this.#attempt) return;
    if (reply.ok) return this.#finish(stage);
    if (stage !== 'assets' && !isPassing(reply.error)) return this.#fail(stage, reply.error);
    // The page hears at once, since a wrong `host` looks just like this.
    if (this.#troubles.size === 0) this.game.game.emit('vira-error', reply.error);
    this.#troubles.set(stage, reply.error);
    this.#after(PAUSE_MS, () => void this.#run(stage, work));
    this.game.game.requestUpdate();
  }

  #finish(stage: BootStage): void {
    if (this.#done.has(stage)) return;
    const ms = this.#elapsed;
    this.#done.add(stage);
    this.game.track('boot_stage', { step: stage, ms });
    this.game.game.requestUpdate();
    if (!this.isDone) return;
    this.#stop();
    this.#failure = undefined;
    this.game.track('boot_success', { ms });
    if (ms > SLOW_BOOT_MS) this.game.counter.count('boot_slow');
    if (this.#isFirst) this.game.counter.count('first_boot_success');
    this.#isFirst = false;
    this.finished();
  }

  #timeOut(): void {
    const stage = this.progress.pending[0] ?? 'init';
    const timeout = { code: 'boot_timeout', message: `The ${stage} stage took over 12 s.` };
    this.#fail(stage, this.#troubles.get(stage) ?? timeout);
  }

  #fail(stage: BootStage, problem: Problem): void {
    if (this.#failure) return;
    this.#failure = { ...problem, stage };
    this.game.track('boot_fail', { code: problem.code, ms: this.#elapsed });
    if (this.#troubles.get(stage) !== problem) this.game.game.emit('vira-error', problem);
    this.game.game.requestUpdate();
  }

  #after(ms: number, callback: () => void): void {
    const { clock } = this.game.game.client.transport;
    this.#attempt?.push(clock.at(clock.now() + ms, callback));
  }

  #stop(): void {
    for (const cancel of this.#attempt ?? []) cancel();
    this.#attempt = undefined;
  }
}

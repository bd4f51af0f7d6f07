import type { Campaign } from '../../party/fusion/rules/campaign/campaign.ts';
import type { ChallengeKind } from '../../party/fusion/rules/contest.ts';
import type { Problem, Result } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply } from '../../party/player/protocol.ts';
import { AccountController } from '../account/account-controller.ts';
import { isStalled } from '../client/room-socket.ts';
import { RequestController } from '../core/request-controller.ts';
import { Ads } from './ads/ads.ts';
import { track, type Tracked } from './analytics.ts';
import { Boot } from './boot/boot.ts';
import { BOOT_VERSION } from './boot/version.ts';
import { ConsentGate } from './consent-gate.ts';
import { Navigation } from './frame/navigation.ts';
import type { WarmUp } from './frame/warm-up.ts';
import { Launcher } from './launcher.ts';
import { isPage, type PageName } from './pages.ts';
import { RunController } from './run-controller.ts';
import { Preferences } from './settings/preferences.ts';

/** All that a screen of Dragon Fusion can know and do. Its `game` is the public tag. */
export class Game extends AccountController {
  /** Boot fetches it before any screen is shown. */
  campaign!: Campaign;

  readonly run = new RunController(this);
  readonly launcher = new Launcher(this);
  readonly navigation = new Navigation(this);
  readonly boot = new Boot(this, () => this.#arrive());
  readonly gate = new ConsentGate(this);
  readonly ads = new Ads(this);
  readonly preferences = new Preferences(this);

  readonly #entry = new RequestController(this.game, { quiet: true });
  #warmUp?: WarmUp;
  #isResuming = false;
  #hasReportedBoot = false;
  /** Why a run's room turned us away. */
  #refusal?: Problem;

  /** The loading screen stays until a run that was left open is back, so that home never flashes. */
  get isLoading(): boolean {
    return !this.boot.isDone || this.#isResuming;
  }

  /** Of the start, the run and the player's own link, the first that has something to say. */
  get shownLink(): AccountController['link'] {
    const { launcher, run } = this;
    const { status } = run.connection;
    if (launcher.connection.status !== 'idle') return launcher.connection;
    if (this.#refusal) {
      return { status: 'closed', problem: this.#refusal, retry: () => this.game.startAfresh() };
    }
    return status === 'idle' ? this.link : { status, problem: undefined, retry: () => run.retry() };
  }

  /** A dialog covers the banner, and a stage can be started from one. */
  protected override get dialogLink(): AccountController['link'] {
    const { connection } = this.launcher;
    return isStalled(connection.status) ? connection : this.link;
  }

  /** Terms can change at any moment. A command that they stop is sent again once they are accepted. */
  override async command<C extends Command>(command: C): Promise<Result<CommandReply<C['type']>>> {
    const reply = await super.command(command);
    if (reply.ok || reply.error.code !== 'consent_required') return reply;
    return (await this.gate.askFor(command)) ? super.command(command) : reply;
  }

  override begin(): void {
    super.begin();
    this.#isResuming = this.#hasReportedBoot = false;
    this.#entry.cancel();
    this.#leaveRun();
    this.navigation.begin();
    this.boot.begin();
  }

  override hostUpdate(): void {
    super.hostUpdate();
    const { run } = this;
    const { problem } = run.connection;
    if (problem && !run.isReplaced) {
      this.go('home');
      this.#refusal = problem;
    }
    if (this.boot.isDone && !this.#hasReportedBoot) this.#reportEntry();
    if (run.frame || run.connection.status !== 'connecting') this.#isResuming = false;
  }

  /** Opens a page, and closes any dialog. A live run waits in its room for the next `play`. */
  go(page: PageName, properties?: object): void {
    this.#leaveRun();
    this.close();
    const open = (): void => {
      const isAnotherTab = page !== this.navigation.name;
      this.navigation.open(page, properties);
      if (isAnotherTab) this.#reportEntry();
    };
    if (page === 'home') open();
    else this.gate.pass(open);
  }

  /** Starts a stage, or returns to the live run. It shows any refusal itself. */
  play(stage: number): void {
    this.#refusal = undefined;
    this.gate.pass(() => void this.launcher.start(stage));
  }

  /** Enters a challenge, or returns to it. It shows the wait and any refusal itself. */
  challenge(kind: ChallengeKind, code?: string): void {
    this.#refusal = undefined;
    this.track('mirror_play_click', { kind });
    this.gate.pass(() => this.show(() => import('./mirror/entrance.ts'), { kind, code }));
  }

  /** `stage` is the one that the player lacked the energy for. */
  showEnergy(stage?: number): void {
    this.show(() => import('./energy/energy.ts'), { stage });
  }

  showSettings(): void {
    this.show(() => import('./settings/settings.ts'));
  }

  track(...event: Tracked): void {
    track(this.game, ...event);
  }

  async loadCampaign(): Promise<Result<Campaign>> {
    const { client } = this.game;
    const path = `/api/fusion/campaign?partner=${encodeURIComponent(client.partner)}`;
    const reply = await client.get<Campaign>(path);
    if (reply.ok && client === this.game.client) this.campaign = reply.value;
    return reply;
  }

  #leaveRun(): void {
    this.#refusal = undefined;
    this.launcher.cancel();
    this.run.leave();
  }

  #arrive(): void {
    const { me } = this;
    // The game plays without it, so it is no part of the first download.
    import('./frame/warm-up.ts').then(
      ({ WarmUp }) => (this.#warmUp ??= new WarmUp(this)),
      () => undefined,
    );
    if (!me?.standing.hasConsent) return void this.require('consent');
    const tab = me.home.lastSelectedTab;
    // A head start for the tab that they are likely to open. It is fetched again if this fails.
    if (isPage(tab)) this.navigation.load(tab).catch(() => undefined);
    if (!this.#hasReportedBoot) this.#reportEntry();
    if (!me.fusion.liveRun) return;
    this.#isResuming = true;
    this.run.enter(me.fusion.liveRun);
  }

  /** Nothing waits for this, and nothing is sent before consent. */
  #reportEntry(): void {
    if (!this.me?.standing.hasConsent) return;
    const boot = this.#hasReportedBoot ? {} : { bootVersion: BOOT_VERSION };
    this.#hasReportedBoot = true;
    const entry = { type: 'home.enter', tab: this.navigation.name, ...boot } as const;
    this.#entry.run(
      () => this.command(entry),
      () => undefined,
    );
  }
}

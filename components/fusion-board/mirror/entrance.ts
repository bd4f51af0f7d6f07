import { css, html, type TemplateResult } from 'lit';
import type { ChallengeKind } from '../../../party/fusion/rules/contest.ts';
import { isFull, isPassing } from '../../client/problems.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import '../dragon/dragon.ts';
import { FusionScreen } from '../screen.ts';
import { headingOf, strings } from './strings.ts';

const FULL_PAUSE_MS = 4000;

/** The way into any challenge: it asks for a seat, and waits for the run or for a refusal. */
export default class Entrance extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    css`
      fusion-dragon {
        justify-self: center;
        width: 150px;
        margin-top: -30px;
      }
    `,
  ];

  readonly heading = headingOf('challenge');

  kind: ChallengeKind = 'mirror';
  /** A friend's, as `readCode` gives it. */
  code?: string;

  readonly #locale = new Locale(this, strings);
  /** Until the server has taken this entry, a refusal in `me` is an earlier one's. */
  #isTaken = false;
  #stopWaiting?: () => void;

  get #isLive(): boolean {
    const { kind, code, game } = this;
    const live = game.me?.fusion.liveRun?.challenge;
    return live?.kind === kind && (!code || live.bracketId === game.game.client.roomId(code));
  }

  protected override firstUpdated(): void {
    // A head start for the run, which fetches it again if this fails.
    import('./contest.ts').catch(() => undefined);
    if (!this.#isLive) void this.#ask();
  }

  protected override willUpdate(): void {
    if (this.#isTaken) {
      const code = this.game.me?.challenge.refusal?.code;
      if (code) this.#refuse(code);
    }
  }

  protected override updated(): void {
    if (this.isConnected && this.#isLive) this.#goIn();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const mood = this.problem ? 'sad' : 'happy';
    return html`<fusion-dragon element="air" level="2" .mood=${mood}></fusion-dragon> ${
        this.problem
          ? html`${this.renderProblem(t.problems)} ${this.#wayOut()}`
          : html`<p class="figure centred" role="status">${t.dealing}</p>`
      }`;
  }

  #wayOut(): TemplateResult {
    const { t } = this.#locale;
    const { problem, game, me } = this;
    const choice = (label: string, act: () => unknown): TemplateResult =>
      html`<button class="button primary" part="button primary-button" @click=${act}>
        ${label}
      </button>`;
    if (problem && isPassing(problem)) return choice(t.retry, () => this.#ask());
    if (problem?.code === 'run_live' && me.fusion.liveRun)
      return choice(t.backToRun, () => this.#goIn());
    return choice(t.understood, () => game.back());
  }

  async #ask(): Promise<void> {
    const { kind, code, game } = this;
    this.#stopWaiting?.();
    await game.run.settled();
    // An entry whose answer was lost, or whose dialog was closed, is still on its way.
    const isOnItsWay = game.me?.challenge.entering?.kind === kind;
    if (isOnItsWay) this.problem = undefined;
    this.#isTaken = isOnItsWay || !!(await this.run({ type: 'challenge.enter', kind, code }));
    this.requestUpdate();
    if (!isFull(this.problem)) return;
    const { clock } = game.game.client.transport;
    this.#stopWaiting = clock.at(clock.now() + FULL_PAUSE_MS, () => {
      if (this.isConnected) void this.#ask();
    });
  }

  #refuse(code: keyof typeof strings.en.problems): void {
    this.#isTaken = false;
    this.problem = { code, message: strings.en.problems[code] };
    this.game.game.emit('vira-error', this.problem);
  }

  #goIn(): void {
    const { game } = this;
    const live = game.me?.fusion.liveRun;
    if (!live || !game.isOpen) return;
    game.close();
    game.run.enter(live);
  }
}

define('fusion-challenge-entrance', Entrance);

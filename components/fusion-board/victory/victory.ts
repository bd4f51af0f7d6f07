import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { DoubleCommand } from '../../../party/fusion/rules/campaign/claims.ts';
import { lockOf } from '../../../party/fusion/rules/campaign/lock.ts';
import type { Payout } from '../../../party/fusion/rules/campaign/payout.ts';
import { MAX_STARS } from '../../../party/fusion/rules/campaign/progress.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { define } from '../../core/define.ts';
import '../../core/dialog.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { Motion } from '../../core/motion.ts';
import { Sound } from '../../core/sound.ts';
import { lockEmblem, videoEmblem } from '../art/emblems.ts';
import { guardian } from '../dragon/guardian.ts';
import { goodsStyles, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { RunFrame } from '../run-controller.ts';
import { FusionScreen } from '../screen.ts';
import { cuePlayer } from '../sounds.ts';
import { finds } from './finds.ts';
import './purse.ts';
import type { Purse } from './purse.ts';
import { receipt } from './receipt.ts';
import { showcaseStyles } from './showcase.styles.ts';
import { strings } from './strings.ts';
import { victoryStyles } from './victory.styles.ts';

/** In seconds. With the coins' flight, the celebration is over by 2.4. */
const [FIRST_STAR, STAR_GAP, STAR_FALL, COINS_AFTER] = [0.2, 0.3, 0.25, 1.2];
const CONFETTI = 14;

/** The end of a won stage. The server has paid, or is about to: this shows it, and the way on. */
export class Victory extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, victoryStyles, showcaseStyles];

  readonly heading = { key: 'fusion.victory.heading', 'pt-BR': 'Vitória!', en: 'Victory!' };

  @property({ attribute: false }) frame!: RunFrame;
  /** What the tutorial paid in this run. A quick win ends it before its own card can say so. */
  @property({ attribute: false }) tutorialGift?: Goods;

  @state() private isWatching = false;

  @query('fusion-purse') private purse?: Purse;
  @query('.total .amount') private total?: Element;
  @query('.primary') private next?: HTMLElement;

  readonly #locale = new Locale(this, strings);
  readonly #motion = new Motion(this);
  readonly #sound = cuePlayer(new Sound(this));
  /** The payout as it was when its coins last flew. */
  #shown?: Payout;

  get #isCredited(): boolean {
    return this.me.fusion.liveRun?.runId !== this.frame.runId;
  }

  /** Absent until it is credited, and again if another tab has won since. */
  get #payout(): Payout | undefined {
    const { lastPayout } = this.me.fusion;
    return lastPayout?.runId === this.frame.runId ? lastPayout : undefined;
  }

  get #stars(): number {
    const { status } = this.frame.view;
    return status.type === 'won' ? status.stars : 0;
  }

  protected override firstUpdated(): void {
    this.game.track('victory_open', { stage: this.frame.view.stage, stars: this.#stars });
    this.#sound('victory');
    void this.#motion.play((timeline) =>
      this.renderRoot.querySelectorAll('.earned').forEach((star, i) => {
        const fall = { scale: 3, rotate: -50, opacity: 0, duration: STAR_FALL, ease: 'power2.in' };
        timeline
          .from(star, fall, FIRST_STAR + i * STAR_GAP)
          .call(
            this.#motion.cue(() => this.#sound('pop', 4 + 2 * i)),
            [],
            '>',
          )
          .to(star, { scale: 1.25, duration: 0.09, yoyo: true, repeat: 1 }, '>');
      }),
    );
  }

  protected override updated(): void {
    const [payout, shown] = [this.#payout, this.#shown];
    if (!payout || payout.isDoubled === shown?.isDoubled) return;
    this.#shown = payout;
    const { stage, goods } = payout;
    if (!shown) this.game.track('reward_claim', { stage, reward: goods });
    // The button that had the focus has just gone, or the one that should have it has just woken.
    moveFocus(this.next);
    const delay = this.#motion.isPlaying && !shown ? COINS_AFTER : 0;
    if (goods.gold && this.total) void this.purse?.collect(goods.gold, this.total, delay);
  }

  protected override render(): TemplateResult {
    const payout = this.#payout;
    const { lastFind } = this.me.hatch;
    const found = lastFind?.runId === this.frame.runId ? lastFind.goods : {};
    return html`<vira-dialog heading=${this.#locale.of(this.heading)}>
      <div class="sheet">
        ${this.#showcase()}
        <div class="rewards">
          ${payout ? receipt(payout, this.#locale) : this.#waiting()}
          ${payout && !payout.isDoubled && payout.lines.length > 0 ? this.#doubling() : nothing}
          ${this.renderProblem(this.#locale.t.problems)}
          ${finds(found, this.#locale, () => this.game.go('eggs'))}
        </div>
        ${this.#wayOn()}
      </div>
    </vira-dialog>`;
  }

  #showcase(): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const { stage, score } = this.frame.view;
    const best = Math.max(score, this.me.fusion.bestScores[stage] ?? 0);
    const isNewBest = this.#payout?.isReplay && best === score;
    const socket = (_: unknown, i: number): TemplateResult =>
      html`<span class="socket">
        ${pictureOf('star')}
        ${i < this.#stars ? html`<span class="earned">${pictureOf('star')}</span>` : nothing}
      </span>`;
    return html`<div class="showcase">
      <div class="sky">${Array.from({ length: CONFETTI }, () => html`<i></i>`)}</div>
      <span class="tag">${t.stage(stage)}</span>
      <fusion-purse .gold=${this.me.balances.gold}></fusion-purse>
      ${guardian(stage, 'happy', this.frame.view.companion?.creature)}
      <div class="rating" role="img" aria-label=${t.stars(this.#stars)}>
        ${Array.from({ length: MAX_STARS }, socket)}
      </div>
      <p class="score">
        <span>${t.score} <b>${words.number(score)}</b></span>
        ${isNewBest ? html`<span class="record">${t.newBest}</span>` : nothing}
        ${best > score ? html`<span>${t.best} <b>${words.number(best)}</b></span>` : nothing}
      </p>
      ${this.tutorialGift ? html`<p class="gift">${t.tutorial} ${price(this.tutorialGift, words)}</p>` : nothing}
    </div>`;
  }

  #waiting(): TemplateResult {
    const { t } = this.#locale;
    const isOnline = this.game.link.status === 'open';
    const words = this.#isCredited ? t.credited : isOnline ? t.crediting : t.offline;
    return html`<p class="waiting sentence" role="status">${pictureOf('gold')}${words}</p>`;
  }

  #doubling(): TemplateResult {
    const words = this.#locale;
    const gems = this.me.fusion.doublePrice;
    const isBusy = this.isBusy || this.isWatching;
    const video = html`<button
      class="button small video"
      part="button"
      aria-label=${words.t.video}
      ?disabled=${isBusy}
      @click=${this.#watch}
    >
      ${words.t.double} ${videoEmblem()}
    </button>`;
    return html`<div class="pair">
      ${this.game.ads.offers('double') ? video : nothing}
      <button
        class="button small"
        part="button"
        ?disabled=${isBusy}
        @click=${() => this.#double(gems)}
      >
        ${words.t.double} ${price({ gems }, words)}
      </button>
    </div>`;
  }

  #wayOn(): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const { stage } = this.frame.view;
    const [card, next] = game.campaign.stages.slice(stage - 1);
    const lock = this.#isCredited && lockOf(game.campaign, this.me.fusion.progress, stage + 1);
    const isOpen = next && !lock;
    let note = next ? next.world !== card?.world && t.worldDone : t.campaignDone;
    if (lock && lock.type !== 'previous') {
      note = (lock.type === 'creatures' ? t.creaturesShort : t.starsShort)(lock.needed - lock.held);
    }
    const advance = (): void =>
      isOpen ? game.play(next.id) : game.go('map', next && { stage: next.id });
    return html`<div class="way-on">
      ${note ? html`<p class="sentence">${note}</p>` : nothing}
      <button
        class="button primary"
        part="button primary-button"
        data-focus
        ?disabled=${!this.#isCredited}
        @click=${advance}
      >
        ${lock ? lockEmblem() : nothing} ${next ? t.next : t.seeMap}
        ${isOpen && this.me.energy.stageCost > 0 ? price({ energy: this.me.energy.stageCost }, this.#locale) : nothing}
      </button>
      <div class="pair">
        <button class="link" ?disabled=${!this.#isCredited} @click=${() => game.play(stage)}>
          ${t.again}
        </button>
        <button class="link" @click=${() => game.go('home')}>${t.home}</button>
      </div>
    </div>`;
  }

  async #watch(): Promise<void> {
    this.isWatching = true;
    const wasSeen = await this.game.ads.watch('double');
    this.isWatching = false;
    if (wasSeen) await this.#double('video');
  }

  async #double(paid: DoubleCommand['price']): Promise<void> {
    const { runId, view } = this.frame;
    if (!(await this.run({ type: 'fusion.double', runId, price: paid }))) return;
    const by = paid === 'video' ? paid : 'gems';
    this.game.track('double_reward_accept', { stage: view.stage, by });
  }
}

define('fusion-victory', Victory);

import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { recommendedStage } from '../../../party/fusion/rules/campaign/lock.ts';
import { MAX_STARS, starsIn } from '../../../party/fusion/rules/campaign/progress.ts';
import { isReady, type TimedChest } from '../../../party/fusion/rules/chest/timer.ts';
import '../../account/balance.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { chest } from '../art/chest.ts';
import { sceneryOf } from '../art/worlds/index.ts';
import '../countdown.ts';
import { guardian } from '../dragon/guardian.ts';
import { SHORTCUTS, type Shortcut } from '../features.ts';
import { entry, entryStyles } from '../frame/entry.ts';
import { goodsStyles, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { panelStyles, sceneryStyles } from '../panels.styles.ts';
import { FusionScreen } from '../screen.ts';
import { worldNames, worldOf } from '../world.ts';
import { homeStyles } from './home.styles.ts';
import { strings } from './strings.ts';

const CHEER_MS = 1600;

/** The hub: the player's world and dragon, the shortcuts, the timed chests and JOGAR. */
export default class HomePage extends FusionScreen {
  static override styles = [
    baseStyles,
    buttonStyles,
    panelStyles,
    sceneryStyles,
    goodsStyles,
    entryStyles,
    homeStyles,
  ];

  readonly heading = { key: 'fusion.home.heading', 'pt-BR': 'Início', en: 'Home' };

  @state() private isPetted = false;

  @query('.play') private playButton?: HTMLElement;

  readonly #locale = new Locale(this, strings);
  #calmDown?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    // The frame places its pages without markup, so this one asks for the logo itself.
    this.replaceChildren(
      Object.assign(document.createElement('slot'), { name: 'logo', slot: 'logo' }),
    );
    this.game.track('home_open');
    void this.updateComplete.then(() => moveFocus(this.playButton));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#calmDown?.();
    this.isPetted = false;
  }

  protected override render(): TemplateResult {
    const { game, me } = this;
    const { t } = this.#locale;
    const { liveRun, progress } = me.fusion;
    const stage =
      liveRun && !liveRun.challenge ? liveRun.stage : recommendedStage(game.campaign, progress);
    const mood = this.isPetted || game.launcher.isBusy ? 'happy' : 'calm';
    return html`<div class="home">
      ${sceneryOf(worldOf(game.campaign, stage).theme)}
      <div class="corner">
        <vira-balance
          .value=${me.balances.vira}
          @open-wallet=${() => this.#choose('wallet', () => game.open('wallet'))}
        ></vira-balance>
        ${SHORTCUTS.filter((it) => it.isShown?.(me, game)).map((it) => this.#shortcut(it))}
        <vira-mute></vira-mute>
      </div>
      ${this.#banner(stage)}
      <button class="pet" aria-label=${t.pet} @click=${this.#pet}>
        ${guardian(stage, mood, me.dragon.activeTeam[0])}
      </button>
      ${this.#rail(0)} ${this.#rail(1)}
      <ul class="chests" aria-label=${t.chests}>
        ${me.chest.map((it) => html`<li>${this.#chest(it)}</li>`)}
      </ul>
      ${this.#start(stage)}
    </div>`;
  }

  #banner(stage: number): TemplateResult {
    const { t } = this.#locale;
    const { campaign } = this.game;
    const { id, theme } = worldOf(campaign, stage);
    const stages = campaign.stages.filter(({ world }) => world === id);
    const [held, all] = [starsIn(this.me.fusion.progress, stages), stages.length * MAX_STARS];
    return html`<div class="banner">
      <slot name="logo"></slot>
      <h2><small class="tag">${t.world(id)}</small> ${this.#locale.of(worldNames)[theme]}</h2>
      <p class="meter" role="img" aria-label=${t.worldStars(held, all)}>
        <span><i .style=${`translate: ${(held / all - 1) * 100}%`}></i></span>
        ${pictureOf('star')}<b>${held}/${all}</b>
      </p>
    </div>`;
  }

  /** Shortcuts that come and go have the top row, so that the six on the rails never move. */
  #rail(side: 0 | 1): TemplateResult {
    const lasting = SHORTCUTS.filter((it) => !it.isShown);
    return html`<div class="rail ${side ? 'right' : 'left'}">
      ${lasting.filter((_, index) => index % 2 === side).map((it) => this.#shortcut(it))}
    </div>`;
  }

  #shortcut(shortcut: Shortcut): TemplateResult {
    const { game, me } = this;
    const open = (): void => game.gate.pass(() => shortcut.open(game));
    return html`<div class="shortcut">${entry(shortcut, { game, me, open })}</div>`;
  }

  #chest(timed: TimedChest): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const { tier, readyAt } = timed;
    const ready = isReady(timed, game.now());
    const wait = html`<fusion-countdown .until=${readyAt} .game=${game}></fusion-countdown>`;
    const show = (): void => game.show(() => import('./chest.ts'), { tier });
    return html`<button
      class="chest ${ready ? 'ready' : ''}"
      @click=${() => this.#choose(`chest-${tier}`, () => game.gate.pass(show))}
    >
      <span class="visually-hidden">${`${t.tiers[tier]}:`}</span>
      <span class="lid">${chest(tier)}</span>
      <span class="tag">${ready ? t.open : readyAt === null ? t.soon : wait}</span>
    </button>`;
  }

  /** A run that is under way was paid for when it started. */
  #start(stage: number): TemplateResult {
    const { game, me } = this;
    const { t } = this.#locale;
    const cost = me.energy.stageCost;
    const challenge = me.fusion.liveRun?.challenge;
    const isBoss = !challenge && game.campaign.stages[stage - 1]?.boss;
    const play = (): void => {
      game.track('home_play_click', { stage });
      game.play(stage);
    };
    return html`<div class="shelf start">
      <p id="stage">
        ${challenge ? t.challenge : t.stage(stage)}
        ${isBoss ? html`<span class="tag boss">${t.boss}</span>` : nothing}
        <span class="cost">
          ${me.fusion.liveRun ? t.underway : price({ energy: cost }, this.#locale)}
        </span>
      </p>
      <button
        class="button primary play"
        part="button primary-button"
        aria-describedby="stage"
        aria-busy=${game.launcher.isBusy}
        @click=${play}
      >
        ${t.play}
      </button>
    </div>`;
  }

  #choose(feature: string, open: () => void): void {
    this.game.track('home_feature_click', { feature });
    open();
  }

  #pet(): void {
    const { clock } = this.game.game.client.transport;
    this.isPetted = true;
    this.#calmDown?.();
    this.#calmDown = clock.at(clock.now() + CHEER_MS, () => (this.isPetted = false));
  }
}

define('fusion-home', HomePage);

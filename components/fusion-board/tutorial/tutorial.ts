import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { bestSwap } from '../../../party/fusion/rules/hint.ts';
import { DEFAULT_SETTINGS } from '../../../party/fusion/rules/settings.ts';
import { LAST_STEP, TUTORIAL_STEPS } from '../../../party/fusion/rules/tutorial/steps.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { icon, ICONS } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Game } from '../game.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import type { RunFrame } from '../run-controller.ts';
import { strings } from './strings.ts';
import { tutorialStyles } from './tutorial.styles.ts';

/**
 * Guides the first moves of a real run. Each move is one step, and any legal move will do.
 *
 * @fires point - The `Slide` to suggest, or nothing.
 */
export class Tutorial extends InnerElement {
  static override styles = [baseStyles, buttonStyles, goodsStyles, tutorialStyles];

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) me!: Me;
  @property({ attribute: false }) frame!: RunFrame;

  /** It runs ahead of the server's, and past the last step once the tutorial is closed. */
  @state() private step = 0;

  readonly #locale = new Locale(this, strings);
  #paysReward = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('frame');
    if (!this.hasUpdated || this.#wasRestarted(changed.get('me'))) {
      const { step, rewardedAt } = this.me.tutorial;
      this.step = step;
      this.#paysReward = rewardedAt === null;
      this.game.track('tutorial_open', { step });
    } else if (before && this.frame.view.movesLeft < before.view.movesLeft) {
      if (this.step <= LAST_STEP) this.#reach(this.step + 1);
    }
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('frame') && !changed.has('step')) return;
    const { view } = this.frame;
    const isGuiding = this.step < LAST_STEP && view.status.type === 'playing';
    fire(this, 'point', isGuiding ? bestSwap(view, DEFAULT_SETTINGS.points) : undefined);
  }

  protected override render(): TemplateResult | typeof nothing {
    const name = TUTORIAL_STEPS[this.step];
    if (!name) return nothing;
    const { t } = this.#locale;
    const [title, text] = t.steps[name];
    const { reward, rewardedAt } = this.me.tutorial;
    const wasPaid = name === 'done' && this.#paysReward && rewardedAt !== null;
    return html`<section class="card" aria-label=${t.label(this.step + 1, TUTORIAL_STEPS.length)}>
      <div class="words" role="status">
        <h3>${title}</h3>
        ${wasPaid ? goodsChips(reward, this.#locale) : html`<p>${text}</p>`}
        <span class="dots">
          ${TUTORIAL_STEPS.map((_, i) => html`<i class=${i <= this.step ? 'reached' : ''}></i>`)}
        </span>
      </div>
      <button
        class="button round"
        part="button"
        aria-label=${t.skip}
        @click=${() => this.#reach(Infinity)}
      >
        ${icon(ICONS.close)}
      </button>
    </section>`;
  }

  #wasRestarted(before?: Me): boolean {
    const { isDue, step } = this.me.tutorial;
    return !!before && isDue && (!before.tutorial.isDue || step < before.tutorial.step);
  }

  /** A step that fails to arrive is covered by the next, and a victory completes the tutorial. */
  #reach(step: number): void {
    this.step = step;
    void this.game.command(
      step > LAST_STEP ? { type: 'tutorial.close' } : { type: 'tutorial.reach', step },
    );
  }
}

define('fusion-tutorial', Tutorial);

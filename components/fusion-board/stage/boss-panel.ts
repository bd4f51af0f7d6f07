import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Fight } from '../../../party/fusion/rules/boss.ts';
import { damageOf, WEAKNESS_DAMAGE } from '../../../party/fusion/rules/goal.ts';
import type { Step } from '../../../party/fusion/rules/step.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale, type Dictionary } from '../../core/locale.ts';
import { definitions, icon } from '../art/drawing.ts';
import { gemArt, gemGradients } from '../art/gems.ts';
import '../dragon/boss.ts';
import { panelStyles } from '../panels.styles.ts';
import { bossPanelStyles } from './boss-panel.styles.ts';

const ptBR = {
  boss: 'Chefão',
  weakness: 'Ponto fraco',
  countdown: (moves: number): string => `Ataca em ${moves} jogadas`,
  threats: { freeze: 'Vai congelar!', chain: 'Vai acorrentar!', rock: 'Vai atirar pedras!' },
  parry: 'Limpe as casas marcadas',
  defeated: 'Derrotado!',
};

export const strings: Dictionary<typeof ptBR> = {
  key: 'fusion.stage.bossPanel',
  'pt-BR': ptBR,
  en: {
    boss: 'Boss',
    weakness: 'Weak to',
    countdown: (moves) => `Attacks in ${moves} moves`,
    threats: { freeze: 'About to freeze!', chain: 'About to chain!', rock: 'Rocks incoming!' },
    parry: 'Clear the marked cells',
    defeated: 'Defeated!',
  },
};

/** The boss on the scene, with its health, its weakness and its next attack. For the eye only. */
export class FusionBossPanel extends InnerElement {
  static override styles = [baseStyles, panelStyles, bossPanelStyles];

  @property({ attribute: false }) fight!: Fight;
  /** The health that it has lost. */
  @property({ type: Number }) damage = 0;
  /** The step that the board is showing; none at rest. */
  @property({ attribute: false }) step?: Step;
  /** A world's last boss is drawn grander. */
  @property({ type: Boolean }) great = false;

  @query('fusion-boss-figure') figure?: Element;

  readonly #locale = new Locale(this, strings);
  /** From the move's first hit until the boss answers or the board rests. */
  #isHurt = false;

  protected override willUpdate(changed: PropertyValues): void {
    const { step, fight } = this;
    if (!changed.has('step')) return;
    if (step?.type === 'clear') this.#isHurt ||= damageOf(step, fight.weakness) > 0;
    else if (step?.type !== 'fall') this.#isHurt = false;
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { id, health, weakness, threatened } = this.fight;
    const left = health - this.damage;
    const isWinding = threatened.length > 0 || this.step?.type === 'attack';
    const standing = this.#isHurt ? 'hurt' : isWinding ? 'winding' : 'calm';
    return html`${guard([], () => definitions(gemGradients))}
      <fusion-boss-figure
        boss=${id}
        mood=${left > 0 ? standing : 'defeated'}
        ?great=${this.great}
      ></fusion-boss-figure>
      <div class="card">
        <div class="health">
          <div class="fill" .style=${`scale: ${left / health} 1`}></div>
          <span>${t.boss}</span><b>${left}/${health}</b>
        </div>
        <p class="weakness">
          ${t.weakness} ${guard([weakness], () => icon(gemArt(weakness)))} ×${WEAKNESS_DAMAGE}
        </p>
        <p class="plan ${isWinding && left > 0 ? 'warning' : ''}">${this.#plan(left, isWinding)}</p>
      </div>`;
  }

  #plan(left: number, isWinding: boolean): TemplateResult | string {
    const { t } = this.#locale;
    const { attack, movesToAttack } = this.fight;
    if (left === 0) return t.defeated;
    if (!isWinding && movesToAttack > 1) return t.countdown(movesToAttack);
    return html`${t.threats[attack]}${isWinding ? html`<small>${t.parry}</small>` : nothing}`;
  }
}

define('fusion-boss-panel', FusionBossPanel);

import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { bonusOf } from '../../../party/fusion/rules/companion.ts';
import { previousOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Recipe } from '../../../party/fusion/rules/dragon/evolution.ts';
import { fragmentOf } from '../../../party/fusion/rules/goods.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { isInstant } from '../../core/instant.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import '../dragon/dragon.ts';
import { rarityStyles } from '../dragon/rarity.ts';
import { pictureOf } from '../goods/pictures.ts';
import { panelStyles } from '../panels.styles.ts';
import { cuePlayer } from '../sounds.ts';
import { describeBonus } from '../stage/bonus-strings.ts';
import { gainOf } from './altar.ts';
import { metamorphosisStyles } from './metamorphosis.styles.ts';
import { strings } from './strings.ts';

const SPARKS = 12;

export interface Fused {
  recipe: Recipe;
  isNew: boolean;
  isActive: boolean;
}

/** Something on each spoke of a wheel. */
const wheel = (name: string, spoke: () => unknown): TemplateResult[] =>
  Array.from(
    { length: SPARKS },
    (_, i) =>
      html`<i class=${name} .style=${`--turn:${i / SPARKS}turn;--n:${i % 3}`}>${spoke()}</i>`,
  );

/** The materials whirl into one light, and the new dragon bursts from it. It is all paid by now. */
export class Metamorphosis extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    panelStyles,
    rarityStyles,
    metamorphosisStyles,
  ];

  @property({ attribute: false }) fused!: Fused;

  @state() private isRevealed = false;

  readonly #locale = new Locale(this, strings);
  readonly #play = cuePlayer(new Sound(this));

  protected override firstUpdated(): void {
    moveFocus(this.renderRoot.querySelector('button'));
    if (isInstant(this)) this.#reveal();
    else this.#play('summon');
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { isRevealed } = this;
    return html`<div class="scene" data-rarity=${this.fused.recipe.into.rarity}>
      <div class="show">${isRevealed ? this.#birth() : this.#whirl()}</div>
      <div class="news" role="status">${isRevealed ? this.#news() : nothing}</div>
      <button
        class="button ${isRevealed ? 'primary' : ''}"
        part="button ${isRevealed ? 'primary-button' : ''}"
        @click=${this.#advance}
      >
        ${isRevealed ? t.proceed : t.skip}
      </button>
    </div>`;
  }

  #whirl(): TemplateResult {
    const { into, method } = this.fused.recipe;
    const from = previousOf(into);
    const parent = from
      ? html`<fusion-dragon still .creature=${from.id}></fusion-dragon>`
      : nothing;
    const shard = (): TemplateResult => pictureOf(fragmentOf(into.element));
    return html`<div class="whirl ${method}">
        ${parent}${method === 'pair' ? parent : wheel('shard', shard)}
      </div>
      <div class="core" @animationend=${this.#reveal}></div>`;
  }

  #birth(): TemplateResult {
    return html`<div class="rays"></div>
      <fusion-dragon
        class="born"
        mood="happy"
        .creature=${this.fused.recipe.into.id}
      ></fusion-dragon>
      ${wheel('spark', () => nothing)}
      <div class="flash"></div>`;
  }

  #news(): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const { recipe, isNew, isActive } = this.fused;
    const { into } = recipe;
    return html`<p class="tag">${isNew ? t.discovery : t.evolved}</p>
      <h3>${into.name}</h3>
      <p class="power">
        ${t.power} ${words.number(into.power)}
        <b>${t.gain(words.number(gainOf(into, previousOf(into))))}</b>
      </p>
      <p class="sentence">${describeBonus(bonusOf(into), words).text}</p>
      ${isActive ? html`<p class="tag">${t.active}</p>` : nothing}`;
  }

  #reveal(): void {
    this.isRevealed = true;
    this.#play('victory');
  }

  #advance(): void {
    if (this.isRevealed) this.dispatchEvent(new Event('done'));
    else this.#reveal();
  }
}

define('fusion-metamorphosis', Metamorphosis);

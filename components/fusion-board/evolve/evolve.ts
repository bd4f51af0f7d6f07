import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Creature, Rarity } from '../../../party/fusion/rules/dragon/creatures.ts';
import {
  costOf,
  levelCapOf,
  obstacleTo,
  recipesOf,
  type Means,
  type Recipe,
} from '../../../party/fusion/rules/dragon/evolution.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon, ICONS } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { creatureCardStyles } from '../dragon/card.ts';
import { goodsStyles, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles } from '../segments.ts';
import { adviceOn } from './advice.ts';
import { altarStyles } from './altar.styles.ts';
import { altar } from './altar.ts';
import { combination } from './combination.ts';
import { evolveStyles } from './evolve.styles.ts';
import { meansOf } from './means.ts';
import './metamorphosis.ts';
import type { Fused } from './metamorphosis.ts';
import { perks } from './perks.ts';
import { rosterStyles } from './roster.styles.ts';
import { roster } from './roster.ts';
import { strings } from './strings.ts';
import { readinessOf, sourceOf, subjectOf, suggest, type Subject } from './subject.ts';

/** Where dragons fuse into their next level, and where the active one is chosen. */
export default class Evolve extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    segmentStyles,
    creatureCardStyles,
    altarStyles,
    rosterStyles,
    evolveStyles,
  ];

  readonly heading = { key: 'fusion.evolve.heading', 'pt-BR': 'Evoluir', en: 'Evolve' };

  /** What to evolve from, held or not: a creature's id, or an element's fragments. */
  @property({ attribute: false }) creature?: string;

  @state() private method?: Recipe['method'];
  @state() private rarity: Rarity | 'all' = 'all';
  @state() private fused?: Fused;

  readonly #locale = new Locale(this, strings);

  get #means(): Means {
    return meansOf(this.me, this.game.now());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.track('evolve_open');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.creature = this.fused = undefined;
    this.rarity = 'all';
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.isConnected) this.creature ??= suggest(this.#means, this.me.dragon.activeTeam[0]);
    if (changed.has('creature')) this.method = this.problem = undefined;
  }

  /** Not by `scrollIntoView`, which would move the host's page too. */
  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('creature')) return;
    const card = this.renderRoot.querySelector<HTMLElement>('.pick[aria-pressed="true"]');
    const row = card?.parentElement;
    if (!row) return;
    const left = card.offsetLeft - row.scrollLeft;
    const isInSight = left >= 0 && left + card.offsetWidth <= row.clientWidth;
    if (!isInSight) row.scrollBy({ left: left - row.clientWidth / 2 });
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { fused } = this;
    const subject = subjectOf(this.creature ?? '');
    return html`<div
        class="hall"
        data-element=${subject?.face.element ?? nothing}
        ?inert=${!!fused}
      >
        <header>
          <button
            class="button round"
            part="button"
            aria-label=${t.back}
            @click=${() => this.game.go('dragons')}
          >
            ${icon(ICONS.back)}
          </button>
          <h2 tabindex="-1">${t.title}</h2>
          <span class="tag">${t.cap(levelCapOf(this.#means))}</span>
        </header>
        ${subject ? this.#workshop(subject) : this.#empty()}
      </div>
      ${
        fused
          ? html`<fusion-metamorphosis
              .fused=${fused}
              @done=${this.#resume}
            ></fusion-metamorphosis>`
          : nothing
      }`;
  }

  #empty(): TemplateResult {
    const { t } = this.#locale;
    return html`<div class="plaque empty">
      ${pictureOf('egg-common')}
      <p class="sentence">${t.empty}</p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => this.game.go('eggs')}
      >
        ${t.ways.eggs}
      </button>
    </div>`;
  }

  #workshop(subject: Subject): TemplateResult {
    const [words, means] = [this.#locale, this.#means];
    const { asset, from, into } = subject;
    const picks = roster(
      {
        means,
        active: this.me.dragon.activeTeam[0],
        chosen: asset,
        rarity: this.rarity,
        choose: (chosen) => (this.creature = chosen),
        filter: (rarity) => (this.rarity = rarity),
      },
      words,
    );
    return html`${altar(subject, words)}
      <div class="plaque bench">
        ${perks(subject, words)}
        ${into ? this.#recipe(into, means, from) : html`<p class="sentence">${words.t.complete}</p>`}
        ${into ? nothing : this.#activation(from)} ${this.renderProblem(words.t.problems)}
      </div>
      ${picks}`;
  }

  #recipe(into: Creature, means: Means, from?: Creature): TemplateResult | typeof nothing {
    const words = this.#locale;
    const { t } = words;
    const recipes = recipesOf(into, means.terms);
    const [nearest] = [...recipes].sort((a, b) => readinessOf(b, means) - readinessOf(a, means));
    const recipe = recipes.find(({ method }) => method === this.method) ?? nearest;
    if (!recipe) return nothing;
    const obstacle = obstacleTo(recipe, means);
    const advice = obstacle && adviceOn(obstacle, means, words);
    const choice = segments({
      label: t.method,
      options: recipes.map(({ method }) => [method, t.methods[method]]),
      value: recipe.method,
      change: (method) => (this.method = method),
    });
    const fee = html`<span class="fee">${price(recipe.fee, words)}</span>`;
    const action = advice
      ? html`<button class="button main" part="button" @click=${() => advice.follow(this.game)}>
          ${advice.way}
        </button>`
      : html`<button
          class="button primary main"
          part="button primary-button"
          aria-busy=${this.isBusy}
          @click=${() => this.#evolve(recipe)}
        >
          ${from ? t.evolve : t.summon} ${fee}
        </button>`;
    return html`${recipes.length > 1 ? choice : nothing}
      <div class="combination">${combination(recipe, means, words)}${advice ? fee : nothing}</div>
      ${advice ? html`<p class="advice">${advice.need}</p>` : nothing}
      <div class="actions">${this.#activation(from)}${action}</div>`;
  }

  #activation(creature?: Creature): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    const { roster: held, activeTeam } = this.me.dragon;
    if (!creature || !held[creature.id]) return nothing;
    if (activeTeam.includes(creature.id)) return html`<p class="serving">${t.active}</p>`;
    return html`<button
      class="button enlist"
      part="button"
      @click=${() => this.#activate(creature)}
    >
      ${t.activate(creature.name)}
    </button>`;
  }

  async #activate({ id: creature }: Creature): Promise<void> {
    if ((await this.run({ type: 'dragon.activate', creature })) === undefined) return;
    this.game.track('active_dragon_change', { creature });
    await this.#refocus();
  }

  async #evolve(recipe: Recipe): Promise<void> {
    const { into, method } = recipe;
    const [active] = this.me.dragon.activeTeam;
    const reply = await this.run({
      type: 'dragon.evolve',
      into: into.id,
      method,
      price: costOf(recipe),
    });
    if (!reply) return;
    const { isNew, isActive } = reply.result;
    this.game.track('evolve_confirm', { from: sourceOf(into), to: into.id });
    if (isActive && active !== into.id) {
      this.game.track('active_dragon_change', { creature: into.id });
    }
    if (!this.isConnected) return;
    this.fused = { recipe, isNew, isActive };
    this.creature = into.id;
  }

  async #resume(): Promise<void> {
    this.fused = undefined;
    await this.#refocus();
  }

  /** The button that had the focus has just left the screen. */
  async #refocus(): Promise<void> {
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector('h2'));
  }
}

define('fusion-evolve', Evolve);

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { bonusOf } from '../../../party/fusion/rules/companion.ts';
import {
  creatureOf,
  nextOf,
  previousOf,
  type Creature,
} from '../../../party/fusion/rules/dragon/creatures.ts';
import { define } from '../../core/define.ts';
import { Locale, type Dictionary } from '../../core/locale.ts';
import { definitions, icon } from '../art/drawing.ts';
import { lockEmblem } from '../art/emblems.ts';
import { gemArt, gemGradients } from '../art/gems.ts';
import { markNames, numberOf } from '../dragon/card.ts';
import { rarityStyles, rarityTag } from '../dragon/rarity.ts';
import { FusionScreen } from '../screen.ts';
import { describeBonus } from '../stage/bonus-strings.ts';
import { strings as gameStrings } from '../strings.ts';
import { destinationOf, marksOf } from './album.ts';
import { sheetStyles } from './sheet.styles.ts';
import { strings } from './strings.ts';

/** One creature: what it is, what it does, and how to get it or put it to use. */
export default class CreatureSheet extends FusionScreen {
  static override styles = [FusionScreen.styles, rarityStyles, sheetStyles];

  @property({ attribute: false }) creature = '';

  readonly #words = new Locale(this, strings);

  get heading(): Dictionary<string> {
    const name = creatureOf(this.creature)?.name ?? '';
    return { 'pt-BR': name, en: name };
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('creature')) return;
    const { game, creature } = this;
    game.track('card_open', { creature });
    if (this.me.dragon.discovered[creature]?.seen === false) {
      void game.command({ type: 'dragon.see', creatures: [creature] });
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const creature = creatureOf(this.creature);
    if (!creature) return nothing;
    const words = this.#words;
    const { sheet } = words.t;
    const { count = 0 } = marksOf(creature, this.me.dragon);
    const bonus = describeBonus(bonusOf(creature), words);
    const stats = [
      [sheet.power, creature.power],
      [sheet.level, creature.level],
      [sheet.held, count],
    ] as const;
    return html`${definitions(gemGradients)} ${this.#showcase(creature)}
      <dl>
        ${stats.map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${words.number(value)}</dd>
            </div>`,
        )}
      </dl>
      <section>
        <h3>${bonus.power}</h3>
        <p>${bonus.effect} ${bonus.charging} ${bonus.scoring}</p>
        <h3>${sheet.origin}</h3>
        <p>${this.#origin(creature)}</p>
      </section>
      ${this.#family(creature)} ${this.renderProblem(sheet.problems)}
      <div class="actions">${count > 0 ? this.#uses(creature) : this.#way(creature)}</div>`;
  }

  #showcase(creature: Creature): TemplateResult {
    const { t } = this.#words;
    const { id, element, rarity } = creature;
    const { isMissing = false, isActive } = marksOf(creature, this.me.dragon);
    return html`<div class="showcase ${isMissing ? 'missing' : ''}" data-rarity=${rarity}>
      <fusion-dragon .creature=${id} .silhouette=${isMissing} .still=${isMissing}></fusion-dragon>
      <span class="number">#${numberOf(creature)}</span>
      ${rarityTag(rarity, this.#words)}
      <span class="element"
        >${icon(gemArt(element))}${this.#words.of(gameStrings).elements[element]}</span
      >
      <span class="state" role="status"
        >${isMissing ? [lockEmblem(), this.#words.of(markNames).missing] : isActive ? t.sheet.isActive : nothing}</span
      >
    </div>`;
  }

  #origin(creature: Creature): string {
    const { sheet } = this.#words.t;
    const { origin } = creature;
    const from = previousOf(creature)?.name ?? '';
    if (origin.type === 'egg') return sheet.hatches;
    return origin.type === 'boss' ? sheet.guarded(from, origin.stage) : sheet.evolves(from);
  }

  /** What comes before and after it. Each opens its own sheet over this one. */
  #family(creature: Creature): TemplateResult {
    const family = [previousOf(creature), creature, nextOf(creature)].filter((it) => !!it);
    return html`<ol aria-label=${this.#words.t.sheet.evolution}>
      ${family.map(
        ({ id, name, rarity }) =>
          html`<li>
            <button
              data-rarity=${rarity}
              ?disabled=${id === creature.id}
              @click=${() => this.game.show(() => import('./sheet.ts'), { creature: id })}
            >
              <fusion-portrait
                .creature=${id}
                .silhouette=${!this.me.dragon.discovered[id]}
              ></fusion-portrait>
              ${name}
            </button>
          </li>`,
      )}
    </ol>`;
  }

  #uses(creature: Creature): TemplateResult {
    const { t } = this.#words;
    const { isActive } = marksOf(creature, this.me.dragon);
    const evolve = (): void => this.game.go('evolve', { creature: creature.id });
    return html`<button
        class="button"
        part="button"
        aria-busy=${this.isBusy}
        ?disabled=${isActive}
        @click=${() => this.#activate(creature.id)}
      >
        ${isActive ? this.#words.of(markNames).active : t.sheet.activate}
      </button>
      ${nextOf(creature) && html`<button class="button primary" part="button primary-button" @click=${evolve}>${t.evolve}</button>`}`;
  }

  #way(creature: Creature): TemplateResult {
    const { sheet } = this.#words.t;
    const way = destinationOf(creature, this.me.dragon);
    const go = (): void => {
      this.game.track('collection_go_to', { creature: creature.id, destination: way.page });
      this.game.go(way.page, way.properties);
    };
    const elsewhere = way.page === 'eggs' ? sheet.toEggs : sheet.toEvolve;
    return html`<button class="button primary" part="button primary-button" @click=${go}>
      ${way.page === 'map' ? sheet.toStage(way.properties.stage) : elsewhere}
    </button>`;
  }

  async #activate(creature: string): Promise<void> {
    const reply = await this.run({ type: 'dragon.activate', creature });
    if (reply) this.game.track('active_dragon_change', { creature });
  }
}

define('fusion-creature-sheet', CreatureSheet);

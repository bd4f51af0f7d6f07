import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  CREATURES,
  creatureOf,
  type Creature,
} from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { definitions } from '../art/drawing.ts';
import { eggsEmblem } from '../art/emblems.ts';
import { gemGradients } from '../art/gems.ts';
import { creatureCardStyles } from '../dragon/card.ts';
import { rarityNames } from '../dragon/rarity.ts';
import { evolvableCount } from '../evolve/means.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles } from '../segments.ts';
import { strings as gameStrings } from '../strings.ts';
import { matches, sorted, tallyOf, type Prefs } from './album.ts';
import { Bookmarks } from './bookmarks.ts';
import { collectionStyles } from './collection.styles.ts';
import { elementCounters, rarityTabs } from './filters.ts';
import { cardButton, linesView, type Browsing } from './lines.ts';
import { listStyles } from './list.styles.ts';
import { strings } from './strings.ts';

const LONGEST_QUERY = 40;

/** As many creatures as fill a phone. The first frame has no more, so that the page opens quickly. */
const FIRST_SIGHT = 12;

const optionsOf = <Value extends string>(names: Record<Value, string>): [Value, string][] =>
  Object.entries(names) as [Value, string][];

/** All 36 creatures, found or not, by lines of evolution or as numbered cards. */
export default class CollectionPage extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    segmentStyles,
    creatureCardStyles,
    collectionStyles,
    listStyles,
  ];

  readonly heading = excerpt(strings, (t) => t.title);

  /** A choice shows at once, and holds even if it could not be saved. */
  @state() private chosen?: Prefs;
  @state() private query = '';
  @state() private element?: Element;
  @state() private isWhole = false;

  #frame = 0;

  readonly #words = new Locale(this, strings);
  readonly #bookmarks = new Bookmarks(
    this,
    () => this.renderRoot.querySelector('.list'),
    () => {
      const { view, rarity, sort } = this.#prefs;
      return view === 'lines'
        ? view
        : [rarity, sort, this.element, this.query.trim() !== ''].join();
    },
  );

  get #prefs(): Prefs {
    return this.chosen ?? this.me.dragon.collectionViewPrefs;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.track('collection_open', { view: this.#prefs.view });
    this.isWhole = !this.#bookmarks.isAtTop;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(() => (this.isWhole = true));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#frame);
  }

  protected override render(): TemplateResult {
    const browsing: Browsing = {
      album: this.me.dragon,
      words: this.#words,
      limit: this.isWhole ? CREATURES.length : FIRST_SIGHT,
      isWanted: (creature) => this.#isWanted(creature),
      open: ({ id }) => this.game.show(() => import('./sheet.ts'), { creature: id }),
    };
    const isByLines = this.#prefs.view === 'lines';
    return html`${definitions(gemGradients)}
      <div class="page">
        <header>
          ${this.#summary()} ${this.#tools()}
          ${rarityTabs(browsing, this.#prefs.rarity, (rarity) => this.#filter(rarity))}
        </header>
        <div class="list" @scroll=${this.#bookmarks.mark}>
          ${this.me.dragon.activeTeam.length === 0 ? this.#firstEgg() : nothing}
          ${isByLines ? linesView(browsing) : this.#cards(browsing)}
        </div>
        ${isByLines ? nothing : elementCounters(browsing, this.element, (element) => (this.element = element))}
      </div>`;
  }

  #summary(): TemplateResult {
    const { game, me } = this;
    const { t } = this.#words;
    const [found, all] = tallyOf(me.dragon);
    const ready = evolvableCount(me, game.now());
    const active = creatureOf(me.dragon.activeTeam[0])?.id;
    return html`<fusion-portrait
        class="hero"
        .creature=${active ?? 'dragon-fire-1'}
        .silhouette=${!active}
      ></fusion-portrait>
      <div class="plaque progress">
        <h2>${t.title}</h2>
        <b aria-hidden="true">${found}/${all}</b>
        <progress max=${all} value=${found} aria-label=${t.progress(found, all)}></progress>
      </div>
      <button
        class="button primary evolve"
        part="button primary-button"
        @click=${() => game.go('evolve')}
      >
        ${t.evolve}
        ${
          ready > 0
            ? html`<span class="badge" aria-hidden="true">${ready}</span>
                <span class="visually-hidden">${t.ready(ready)}</span>`
            : nothing
        }
      </button>`;
  }

  #tools(): TemplateResult {
    const { t } = this.#words;
    return html`<div class="tools">
      ${segments({
        label: t.view,
        options: optionsOf(t.views),
        value: this.#prefs.view,
        change: (view) => this.#showView(view),
      })}
      <input
        type="search"
        maxlength=${LONGEST_QUERY}
        autocomplete="off"
        placeholder=${t.search}
        aria-label=${t.searchBy}
        .value=${live(this.query)}
        @input=${(event: Event) => this.#search((event.target as HTMLInputElement).value)}
      />
    </div>`;
  }

  #firstEgg(): TemplateResult {
    const { t } = this.#words;
    return html`<div class="plaque first">
      ${eggsEmblem()}
      <p class="sentence grow">${t.firstEgg}</p>
      <button class="button small" part="button" @click=${() => this.game.go('eggs')}>
        ${t.sheet.toEggs}
      </button>
    </div>`;
  }

  #cards(browsing: Browsing): TemplateResult {
    const { t } = this.#words;
    const { sort } = this.#prefs;
    const shown = sorted(CREATURES.filter(browsing.isWanted), sort, browsing.album);
    return html`${segments({
        label: t.sort,
        options: optionsOf(t.sorts),
        value: sort,
        change: (next) => this.#sort(next),
      })}
      <p class=${shown.length > 0 ? 'visually-hidden' : 'nothing'} role="status">
        ${shown.length > 0 ? t.results(shown.length) : t.nothing}
      </p>
      ${
        shown.length > 0
          ? html`<ul class="cards">
              ${repeat(
                shown.slice(0, browsing.limit),
                ({ id }) => id,
                (creature) => html`<li>${cardButton(creature, browsing)}</li>`,
              )}
            </ul>`
          : html`<button class="button clear" part="button" @click=${() => this.#clear()}>
              ${t.clear}
            </button>`
      }`;
  }

  #isWanted(creature: Creature): boolean {
    const { element, rarity } = creature;
    return (
      ['all', rarity].includes(this.#prefs.rarity) &&
      (this.element ?? element) === element &&
      matches(creature, this.query, [
        this.#words.of(gameStrings).elements[element],
        this.#words.of(rarityNames)[rarity],
      ])
    );
  }

  #showView(view: Prefs['view']): void {
    if (view === 'lines') [this.query, this.element] = ['', undefined];
    this.game.track('collection_open', { view });
    this.#prefer({ view });
  }

  /** Results are cards: in the lines they could be out of sight. */
  #search(query: string): void {
    this.query = query;
    if (this.#prefs.view === 'lines') this.#showView('cards');
  }

  #filter(rarity: Prefs['rarity']): void {
    if (rarity === this.#prefs.rarity) return;
    this.game.track('collection_filter', { rarity });
    this.#prefer({ rarity });
  }

  #sort(sort: Prefs['sort']): void {
    this.game.track('card_sort_change', { sort });
    this.#prefer({ sort });
  }

  #clear(): void {
    [this.query, this.element] = ['', undefined];
    this.#filter('all');
    this.renderRoot.querySelector<HTMLElement>('[data-rarity="all"]')?.focus();
  }

  /** All of them are sent each time, so the next choice makes up for one that was lost. */
  #prefer(change: Partial<Prefs>): void {
    this.chosen = { ...this.#prefs, ...change };
    void this.game.command({ type: 'dragon.prefer', prefs: this.chosen });
  }
}

define('fusion-collection', CollectionPage);

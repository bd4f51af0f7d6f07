import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { World } from '../../../party/fusion/rules/campaign/campaign.ts';
import { lockOf } from '../../../party/fusion/rules/campaign/lock.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { definitions } from '../art/drawing.ts';
import { pieceGradients } from '../art/pieces.ts';
import { FusionScreen } from '../screen.ts';
import { worldNames } from '../world.ts';
import { LANDS } from './lands/index.ts';
import { mapStyles } from './map.styles.ts';
import { guide, worldTabs } from './panels.ts';
import { stagesOf } from './requirements.ts';
import { roadStyles } from './road.styles.ts';
import { roadside, type Journey } from './road.ts';
import { routeOf } from './route.ts';
import { scenery, trail } from './scenery.ts';
import { Sight } from './sight.ts';
import { strings } from './strings.ts';

/** How many buttons along the road each key goes. The road climbs, so up is onwards. */
const STRIDES: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  End: Infinity,
  Home: -Infinity,
};

/** The campaign's map. It holds one world at a time, and each visit opens on the current stage. */
export default class MapScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, mapStyles, roadStyles];

  readonly heading = { key: 'fusion.map.heading', 'pt-BR': 'Mapa', en: 'Map' };

  /** A stage to go to, with its card open. It is forgotten once that is done. */
  @property({ attribute: false }) stage?: number;

  /** The stage that the map was last centred on, which decides the world that is shown. */
  @state() private centre?: number;

  @query('.scroller') private scroller?: HTMLElement;

  readonly #words = new Locale(this, strings);
  readonly #sight = new Sight(this, () => this.#scrollToCentre());

  override connectedCallback(): void {
    super.connectedCallback();
    this.centre = undefined;
    this.requestUpdate();
  }

  get #world(): World | undefined {
    const { centre = 1 } = this;
    const { worlds } = this.game.campaign;
    return worlds.find(({ lastStage }) => centre <= lastStage) ?? worlds.at(-1);
  }

  protected override willUpdate(): void {
    const isOpening = this.centre === undefined;
    const asked = this.game.campaign.stages.find(({ id }) => id === this.stage)?.id;
    this.stage = undefined;
    this.centre = asked ?? this.centre ?? this.me.fusion.progress.currentStage;
    if (isOpening) this.game.track('map_open', { world: this.#world?.id ?? 1 });
    if (asked) this.#select(asked);
  }

  protected override updated(changed: PropertyValues): void {
    // On opening, `Sight` asks for it without an extra layout.
    if (changed.get('centre') !== undefined) this.#scrollToCentre();
  }

  protected override render(): TemplateResult | typeof nothing {
    const world = this.#world;
    if (!world) return nothing;
    const journey: Journey = {
      campaign: this.game.campaign,
      state: this.me.fusion,
      dragon: this.me.dragon.activeTeam[0],
      words: this.#words,
      select: (stage) => this.#select(stage),
      inspect: (prize) => this.game.show(() => import('./chest.ts'), { prize }),
    };
    return html`${definitions(pieceGradients)}
    ${worldTabs(world, (other) => this.#visit(other), journey)}
    ${keyed(world, this.#renderWorld(world, journey))}
    ${this.#sight.isWide ? guide(world, journey) : nothing}`;
  }

  #renderWorld(world: World, journey: Journey): TemplateResult {
    const { t } = this.#words;
    const land = LANDS[world.theme];
    const cards = stagesOf(journey.campaign, world.id);
    const route = routeOf(
      cards.map(({ boss, starGate }) => ({ isBoss: !!boss, hasGate: starGate > 0 })),
    );
    const reached = journey.state.progress.currentStage - world.firstStage + 1;
    const centre = this.#nearestIn(world, this.centre);
    const { isWhole, isWide } = this.#sight;
    const inSight = this.#sight.around(route.stops[centre - world.firstStage]?.[1] ?? 0, route);
    const [above, below] = land.margins;
    return html`<div class="scroller" .style=${`--above:${above};--below:${below}`}>
      <div class="land" .style=${`--height:${route.height}`}>
        ${guard([isWhole || inSight, isWide], () => scenery(land, route, inSight, isWide))}
        ${guard([reached], () => trail(route, reached))}
        <p id="keys" hidden>${t.keys}</p>
        <ol
          class="road"
          aria-label=${this.#words.of(worldNames)[world.theme]}
          aria-describedby="keys"
          @keydown=${this.#walk}
        >
          ${roadside(cards, route, centre, inSight, journey)}
        </ol>
      </div>
    </div>`;
  }

  #nearestIn({ firstStage, lastStage }: World, stage = 1): number {
    return Math.max(firstStage, Math.min(lastStage, stage));
  }

  #visit(world: World): void {
    this.centre = this.#nearestIn(world, this.me.fusion.progress.currentStage);
    this.#scrollToCentre();
  }

  #select(stage: number): void {
    const { game } = this;
    const lock = lockOf(game.campaign, this.me.fusion.progress, stage);
    if (lock) game.track('stage_locked_view', { stage, reason: lock.type });
    else game.track('stage_select', { stage });
    game.show(() => import('./card.ts'), { stage });
  }

  #walk(event: KeyboardEvent): void {
    const stride = STRIDES[event.key];
    if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>('.road button')];
    const from = buttons.findIndex((button) => button === event.target);
    const next = buttons[Math.max(0, Math.min(buttons.length - 1, from + stride))];
    next?.focus({ preventScroll: true });
    const stage = next?.closest('li')?.querySelector<HTMLElement>('.node')?.dataset.stage;
    if (stage) this.centre = Number(stage);
  }

  /** By hand, since `scrollIntoView` would move the host page too. */
  #scrollToCentre(): void {
    const { scroller } = this;
    const node = scroller?.querySelector<HTMLElement>('.node[tabindex="0"]');
    if (scroller && node) scroller.scrollTop = node.offsetTop - scroller.clientHeight / 2;
  }
}

define('fusion-map', MapScreen);

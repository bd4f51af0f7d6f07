import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { creatureOf, type Creature } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import type { Hatched } from '../../../party/fusion/rules/hatch/nest.ts';
import { hasEgg } from '../../../party/fusion/rules/hatch/slot.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { Timelines } from '../../core/timelines.ts';
import { MOST_CRACKS } from '../art/eggs.ts';
import '../dragon/dragon.ts';
import { rarityStyles, rarityTag } from '../dragon/rarity.ts';
import { goodsChips, goodsStyles, nameOf } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { OPENING } from '../home/sounds.ts';
import { FusionScreen } from '../screen.ts';
import { hatchingStyles } from './hatching.styles.ts';
import { eggPicture, nest, nestStyles } from './nest.ts';
import { crack } from './sounds.ts';
import { strings } from './strings.ts';

/** In seconds, from one crack to the next and from the last to the burst. */
const BEAT = 0.5;
const SHARDS = 14;

const shard = (_: unknown, i: number): TemplateResult =>
  html`<i .style=${`--turn: ${(i * 360) / SHARDS}deg; --far: ${150 + (i % 3) * 45}px`}></i>`;

/** Opens an egg as it is shown. The server has drawn and paid before the first crack. */
export default class HatchingScreen extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    rarityStyles,
    nestStyles,
    hatchingStyles,
  ];

  readonly heading = excerpt(strings, (t) => t.title);

  /** The slot's number. */
  nest = 0;

  @state() private cracks = 0;
  @state() private hatched?: Hatched;

  readonly #locale = new Locale(this, strings);
  readonly #timelines = new Timelines(this);
  readonly #sound = new Sound(this);
  #egg: EggId = 'egg-common';
  #isNew = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) void this.#open();
  }

  protected override render(): TemplateResult {
    const { hatched, cracks } = this;
    const creature = creatureOf(hatched?.asset);
    const egg = html`<div
      class="cradle ${this.problem ? '' : 'wobbling'}"
      .style=${`--cracks: ${cracks}`}
    >
      ${nest(eggPicture(this.#egg, cracks))}
    </div>`;
    return html`<div
        class="theatre ${this.#egg} ${hatched ? 'burst' : ''}"
        data-rarity=${creature?.rarity ?? nothing}
        @click=${() => this.#timelines.finish()}
      >
        <div class="rays"></div>
        ${hatched ? this.#prize(hatched, creature) : egg}
        ${keyed(cracks, cracks > 0 ? html`<div class="flash"></div>` : nothing)}
      </div>
      <div class="news" role="status">
        ${hatched ? this.#news(hatched, creature) : this.#suspense()}
      </div>
      ${this.#button()}`;
  }

  #suspense(): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    return this.problem
      ? this.renderProblem(t.problems)
      : html`<p class="figure">${t.stirring}</p>`;
  }

  #prize({ asset }: Hatched, creature?: Creature): TemplateResult {
    return html`${
      creature
        ? html`<fusion-dragon
            class="prize level-${creature.level}"
            creature=${asset}
            mood="happy"
          ></fusion-dragon>`
        : html`<div class="prize pieces">${pictureOf(asset)}</div>`
    }
    ${Array.from({ length: SHARDS }, shard)}`;
  }

  #news({ asset, amount, gift }: Hatched, creature?: Creature): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const about = creature
      ? html`${rarityTag(creature.rarity, words)}
        ${this.#isNew ? html`<b class="novelty">${t.isNew}</b>` : nothing}
        ${Object.keys(gift).length > 0 ? goodsChips(gift, words) : nothing}`
      : t.fragmentsUse;
    return html`<h3>${nameOf(asset, words)}${amount > 1 ? ` ×${words.number(amount)}` : ''}</h3>
      <div class="about">${about}</div>`;
  }

  /** One button throughout, so the focus never has to move. */
  #button(): TemplateResult {
    const { t } = this.#locale;
    const { hatched, problem } = this;
    const canRetry = problem && hasEgg(this.me.hatch.hatchingSlots[this.nest]);
    const [label, act] = canRetry
      ? [t.retry, (): unknown => this.#open()]
      : hatched || problem
        ? [hatched ? t.great : t.back, (): void => this.game.close()]
        : [t.skip, (): void => this.#timelines.finish()];
    return html`<button
      class="button ${hatched ? 'primary' : ''}"
      part="button ${hatched ? 'primary-button' : ''}"
      aria-busy=${this.isBusy}
      @click=${act}
    >
      ${label}
    </button>`;
  }

  async #open(): Promise<void> {
    const { game, nest: slot } = this;
    const { hatch, dragon } = this.me;
    const held = hatch.hatchingSlots[slot];
    if (hasEgg(held)) this.#egg = held.egg;
    const reply = await this.run({ type: 'hatch.open', slot });
    if (!reply) return;
    const { egg, asset, amount, gift } = reply.result;
    this.#isNew = !(asset in dragon.discovered);
    game.track('hatch_complete', { egg, reward: { [asset]: amount, ...gift } });
    if (!this.isConnected) return;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.button'));
    await this.#timelines.play((timeline) => {
      for (let count = 1; count <= MOST_CRACKS; count++) {
        const sound = this.#timelines.cue(() => this.#sound.play(crack(count)));
        const at = (count - 0.5) * BEAT;
        timeline.call(() => void (this.cracks = count), [], at).call(sound, [], at);
      }
      timeline.to({}, { duration: BEAT });
    });
    this.hatched = reply.result;
    this.#sound.play(OPENING);
    game.preferences.vibrate(40);
  }
}

define('fusion-hatching', HatchingScreen);

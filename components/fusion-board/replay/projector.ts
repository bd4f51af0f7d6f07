import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { isInstant } from '../../core/instant.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Transport } from '../../client/index.ts';
import { watchVisibility } from '../../core/visibility.ts';
import { gapBar, gapStyles } from '../ghost/gap.ts';
import { nameOf, nameStyles, racerName, type Racer } from '../ghost/name.ts';
import { strings as ghostStrings } from '../ghost/strings.ts';
import '../grid/grid.ts';
import type { Picture } from '../motion/playback.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { sliderStyles } from '../slider.styles.ts';
import { projectorStyles } from './projector.styles.ts';
import { strings } from './strings.ts';

/** One run: its first board, then a frame for each move. */
export interface Reel extends Racer {
  frames: readonly RunFrame[];
}

/** Between moves. With no cascade to watch, a board needs longer to be read. */
const REST_MS = { moving: 450, still: 1200 };
const ICONS = {
  play: 'M7 5v14l12-7ZM10 10v4l3-2Z',
  pause: 'M7 5v14h2V5ZM15 5v14h2V5Z',
  previous: 'M6 6v12M18 6l-7 6 7 6Z',
  next: 'M18 6v12M6 6l7 6-7 6Z',
};

/**
 * Plays the player's run beside a rival's, move for move: the quicker cascade waits for the slower,
 * and the shorter run stays on its last board. It starts by itself unless motion is reduced.
 */
export class FusionProjector extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    panelStyles,
    gapStyles,
    nameStyles,
    sliderStyles,
    projectorStyles,
  ];

  /** The player's own comes first. */
  @property({ attribute: false }) reels: readonly Reel[] = [];
  @property({ attribute: false }) clock!: Transport['clock'];

  @state() private move = 0;
  @state() private isPlaying = false;

  readonly #locale = new Locale(this, strings);
  readonly #ghost = new Locale(this, ghostStrings);
  readonly #pictures = new Map<Reel, Picture>();
  #stop?: () => void;

  constructor() {
    super();
    watchVisibility(this, () => (this.isPlaying = false));
  }

  get #moves(): number {
    return Math.max(0, ...this.reels.map(({ frames }) => frames.length - 1));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.isPlaying = !isInstant(this) && this.#moves > 0;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.isPlaying = false;
  }

  protected override updated(): void {
    this.#stop?.();
    if (!this.isPlaying || !this.reels.every((reel) => this.#isAtRest(reel))) return;
    const rest = REST_MS[isInstant(this) ? 'still' : 'moving'];
    this.#stop = this.clock.at(this.clock.now() + rest, () => {
      this.move += 1;
      this.isPlaying = this.move < this.#moves;
    });
  }

  protected override render(): TemplateResult {
    const [{ t }, { move, isPlaying }, moves] = [this.#locale, this, this.#moves];
    const [yours = 0, theirs] = this.reels.map((reel) => this.#scoreOf(reel));
    const action = isPlaying ? 'pause' : 'play';
    return html`<div class="screen">
        ${this.reels.map((reel) => this.#lane(reel))}
        ${theirs === undefined ? nothing : gapBar(yours - theirs, this.#ghost)}
      </div>
      <div class="desk">
        <div class="track">
          <span aria-hidden="true">${t.position(move, moves)}</span>
          <input
            type="range"
            max=${moves}
            aria-label=${t.slider}
            aria-valuetext=${t.position(move, moves)}
            .value=${live(String(move))}
            .style=${`--filled: ${moves && (100 * move) / moves}%`}
            @input=${({ target }: Event) => this.#seek((target as HTMLInputElement).valueAsNumber)}
          />
        </div>
        <div class="keys">
          ${this.#stepper('previous', move - 1)}
          <button
            class="button primary"
            part="button primary-button"
            ?disabled=${moves === 0}
            @click=${this.#toggle}
          >
            ${icon(ICONS[action])}${t[action]}
          </button>
          ${this.#stepper('next', move + 1)}
        </div>
      </div>
      <p class="visually-hidden" role="status">${isPlaying ? nothing : this.#summary()}</p>`;
  }

  #lane(reel: Reel): TemplateResult {
    const [words, { frames }, { move }] = [this.#locale, reel, this];
    const [before, after] = [frames[move - 1], frames[move]];
    const points = before && after && `+${words.number(after.view.score - before.view.score)}`;
    return html`<div class="lane" role="group" aria-label=${nameOf(reel, this.#ghost.t)}>
      <div class="who">
        ${racerName(reel, this.#ghost.t)}
        <b class="score">${words.number(this.#scoreOf(reel))}</b>
        <span class="points">${after ? points : words.t.ended}</span>
      </div>
      <fusion-grid
        readonly
        .frame=${this.#frameOf(reel)}
        @picture=${({ detail }: CustomEvent<Picture>) => this.#see(reel, detail)}
      ></fusion-grid>
    </div>`;
  }

  /** At either end it is only marked as disabled, so that it keeps the focus. */
  #stepper(name: 'previous' | 'next', move: number): TemplateResult {
    const isOut = move < 0 || move > this.#moves;
    return html`<button
      class="button round"
      part="button"
      aria-label=${this.#locale.t[name]}
      aria-disabled=${isOut}
      @click=${() => isOut || this.#seek(move)}
    >
      ${icon(ICONS[name])}
    </button>`;
  }

  #summary(): string {
    const words = this.#locale;
    const scores = this.reels.map(
      (reel) =>
        `${nameOf(reel, this.#ghost.t)} ${words.number(this.#frameOf(reel)?.view.score ?? 0)}`,
    );
    return `${words.t.position(this.move, this.#moves)}: ${scores.join(', ')}`;
  }

  #frameOf({ frames }: Reel): RunFrame | undefined {
    return frames[this.move] ?? frames.at(-1);
  }

  #scoreOf(reel: Reel): number {
    return this.#pictures.get(reel)?.view.score ?? 0;
  }

  #isAtRest(reel: Reel): boolean {
    const picture = this.#pictures.get(reel);
    return !picture?.step && picture?.view === this.#frameOf(reel)?.view;
  }

  #see(reel: Reel, picture: Picture): void {
    this.#pictures.set(reel, picture);
    this.requestUpdate();
  }

  #seek(move: number): void {
    this.isPlaying = false;
    this.move = move;
  }

  #toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.move === this.#moves) this.move = 0;
  }
}

define('fusion-projector', FusionProjector);

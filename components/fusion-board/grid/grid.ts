import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { range } from 'lit/directives/range.js';
import { cellAt, type Cell, type Slide } from '../../../party/fusion/rules/board.ts';
import { isFixed } from '../../../party/fusion/rules/piece.ts';
import { isLegalSwap } from '../../../party/fusion/rules/swap.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { frameArt } from '../art/frame.ts';
import { pieceGradients } from '../art/pieces.ts';
import { Idler } from '../motion/idler.ts';
import { Playback, type Picture } from '../motion/playback.ts';
import { Theatre, type Venue } from '../motion/theatre.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { strings } from '../strings.ts';
import { Gestures } from './gestures.ts';
import { gridStyles } from './grid.styles.ts';
import { cellLabel, dropsLabel, type Labels } from './labels.ts';
import { hintMarks, markStyles, threatMarks } from './marks.ts';
import { gridStrings } from './strings.ts';

/**
 * The board. Its cells, which people point at and hear, are always the room's; the picture under
 * them catches up through the room's steps. Give it a width, and make a new one for each run.
 *
 * @fires swap - A legal `Slide`. A new `frame` must follow, even if the room refuses it.
 * @fires picture - The `Picture` on screen has moved on.
 */
export class FusionGrid extends InnerElement implements Venue {
  static override styles = [baseStyles, panelStyles, gridStyles, markStyles];

  @property({ attribute: false }) frame!: RunFrame;
  /** Without a connection, every swap springs back. */
  @property({ type: Boolean }) offline = false;
  /** For a board that is only watched: it takes no swaps and makes no sound. */
  @property({ type: Boolean }) readonly = false;
  @property({ type: Boolean }) turbo = false;
  /** A swap to point at while the board is at rest. By default, the one that Dica marked. */
  @property({ attribute: false }) hint?: Slide | null;
  /** What a goal's pieces fly to. */
  @property({ attribute: false }) counterOf: Venue['counterOf'] = () => undefined;
  /** What hits fly to, and attacks come from. */
  @property({ attribute: false }) bossOf: Venue['bossOf'] = () => undefined;
  /** Where the player's dragon is, which its food flies to and its power comes from. */
  @property({ attribute: false }) companionOf: Venue['companionOf'] = () => undefined;

  @state() private refusal?: 'noMatch' | 'stuckFast';
  @state() private threatened?: readonly Cell[];

  @query('[tabindex="0"]') private cursorCell?: HTMLElement;

  readonly theatre: Theatre = new Theatre(this);
  readonly #idler = new Idler(this, this.theatre);
  readonly #gestures = new Gestures({
    board: () => this.frame.view.board,
    isReadonly: () => this.readonly,
    swap: (slide) => this.#swap(slide),
    changed: (what) => void this.#showGesture(what),
  });
  #playback?: Playback;
  #awaitsRoom = false;
  /** A swap made while the room was still answering the one before. */
  #queued?: Slide;

  get #hint(): Slide | undefined {
    const { hint, status } = this.frame.view;
    if (this.#playback?.isBusy || status.type !== 'playing') return undefined;
    return this.hint ?? hint ?? undefined;
  }

  override focus(options?: FocusOptions): void {
    this.cursorCell?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('frame')) return;
    const queued = this.#queued;
    const { view, steps } = this.frame;
    // A swap was measured when its piece was touched, before anything had changed the layout.
    if (!this.#awaitsRoom) this.theatre.measure();
    this.#queued = undefined;
    this.#awaitsRoom = false;
    this.#idler.stop();
    if (this.#playback) this.#playback.follow(view, steps);
    else this.threatened = view.boss?.threatened;
    if (queued) this.#swap(queued);
  }

  protected override firstUpdated(): void {
    this.#playback = new Playback(this.theatre, this.frame.view, (picture) => this.#show(picture));
  }

  protected override updated(): void {
    if (!this.#playback?.isBusy) this.#idler.rest(this.#gestures.picked, this.#hint);
  }

  protected override render(): TemplateResult {
    const { view } = this.frame;
    const { board } = view;
    const { canvas, bench, locale } = this.theatre;
    const t = { ...locale.of(gridStrings), elements: locale.of(strings).elements };
    const [gestures, hint] = [this.#gestures, this.#hint];
    const frame = guard([board.columns, board.holes.join()], () => frameArt(board));
    const advice = hint && t.hint(cellLabel(view, hint.from, t), cellLabel(view, hint.to, t));

    return html`<svg class="definitions" aria-hidden="true">
        <defs>${guard([], () => pieceGradients)}</defs>
        ${bench}
      </svg>
      <div class="grid" .style=${`--rows: ${board.rows}; --columns: ${board.columns}`}>
        <div class="tray" role="img" aria-label=${dropsLabel(view, t)}>
          <span class="tag">${t.nextDrops}</span>
        </div>
        <div class="board" @pointerdown=${this.#onPress}>
          ${this.turbo ? html`<div class="turbo">${frame}</div>` : nothing} ${frame}${canvas}
          <div
            role="grid"
            aria-label=${t.board}
            aria-readonly=${this.readonly || nothing}
            aria-describedby=${this.readonly ? nothing : 'keys'}
            @pointerdown=${gestures.press}
            @pointermove=${gestures.drag}
            @pointerup=${gestures.release}
            @pointercancel=${gestures.release}
            @keydown=${gestures.key}
          >
            ${guard([view, gestures.cursor, gestures.picked, locale.t, t.elements], () =>
              [...range(board.rows)].map((row) => this.#row(row, t)),
            )}
          </div>
          ${this.threatened?.length ? threatMarks(board, this.threatened) : nothing}
          ${hint ? hintMarks(board, hint) : nothing}
        </div>
      </div>
      <p id="keys" hidden>${t.keys}</p>
      <p class="visually-hidden" role="status">${this.refusal ? t[this.refusal] : advice}</p>`;
  }

  #row(row: number, t: Labels): TemplateResult {
    const { view } = this.frame;
    const gestures = this.#gestures;
    const cells = [...range(view.board.columns)].map((column) => {
      const cell = cellAt(view.board, row, column);
      return html`<div
        role="gridcell"
        tabindex=${cell === gestures.cursor ? 0 : -1}
        aria-label=${cellLabel(view, cell, t)}
        aria-selected=${cell === gestures.picked}
        aria-disabled=${!!view.board.holes[cell]}
        @focus=${() => gestures.point(cell)}
        @click=${(event: MouseEvent) => gestures.click(event, cell)}
      ></div>`;
    });
    return html`<div role="row">${cells}</div>`;
  }

  #onPress(): void {
    if (this.#playback?.isBusy) this.#playback.hurry();
    else this.theatre.measure();
  }

  #swap(slide: Slide): void {
    if (this.#awaitsRoom) return void (this.#queued = slide);
    const { board, status } = this.frame.view;
    if (status.type !== 'playing') return;
    const isStuck = isFixed(board.pieces[slide.from]) || isFixed(board.pieces[slide.to]);
    const reason = isStuck ? 'stuckFast' : 'noMatch';
    this.refusal = isLegalSwap(board, slide.from, slide.to) ? undefined : reason;
    this.#idler.stop();
    this.requestUpdate();
    if (this.refusal ?? this.offline) return this.#playback?.refuse(slide);
    this.#awaitsRoom = true;
    this.#playback?.swap(slide);
    fire(this, 'swap', slide);
  }

  async #showGesture(what: 'picked' | 'cursor'): Promise<void> {
    if (what === 'picked' && this.#gestures.picked !== undefined) {
      this.theatre.sound('pick');
      this.theatre.measure();
    }
    this.refusal = undefined;
    this.requestUpdate();
    await this.updateComplete;
    if (what === 'cursor' && this.matches(':focus-within')) this.focus();
  }

  #show(picture: Picture): void {
    // The marks stay until the attack has landed on them.
    if (picture.step?.type !== 'attack') this.threatened = picture.view.boss?.threatened;
    if (!picture.step) this.requestUpdate();
    fire(this, 'picture', picture);
  }
}

define('fusion-grid', FusionGrid);

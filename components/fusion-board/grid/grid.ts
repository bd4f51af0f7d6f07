import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { range } from 'lit/directives/range.js';
import { cellAt, type Board, type Cell, type Slide } from '../../../party/fusion/rules/board.ts';
import type { Element as Elemental } from '../../../party/fusion/rules/piece.ts';
import { isLegalSwap, legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { Locale } from '../../core/locale.ts';
import { Motion } from '../../core/motion.ts';
import { Sound } from '../../core/sound.ts';
import { definitions, icon } from '../art/drawing.ts';
import { frameArt } from '../art/frame.ts';
import { gemArt } from '../art/gems.ts';
import { pieceGradients } from '../art/pieces.ts';
import '../dragon/dragon.ts';
import { Playback } from '../motion/playback.ts';
import type { Theatre } from '../motion/scene.ts';
import { Sprites } from '../motion/sprites.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { cuePlayer } from '../sounds.ts';
import { strings } from '../strings.ts';
import { Gestures } from './gestures.ts';
import { gridStyles } from './grid.styles.ts';
import { cellLabel, dropsLabel } from './labels.ts';

/** Which way each piece of one legal swap would go. The style sheet shows it to an idle player. */
function hintOn(board: Board): [Cell, string][] {
  return legalSwaps(board, 1).flatMap(({ from, to }): [Cell, string][] =>
    to === from + 1
      ? [
          [from, 'right'],
          [to, 'left'],
        ]
      : [
          [from, 'down'],
          [to, 'up'],
        ],
  );
}

/**
 * The board. Its cells, which people point at and hear, are always the room's; the tiles under
 * them catch up through the room's steps.
 *
 * @fires swap - A legal `Slide`. A new `frame` must follow, even if the room refuses it.
 * @fires picture - The `Picture` on screen has moved on.
 */
export class FusionGrid extends LitElement {
  static override styles = [baseStyles, panelStyles, gridStyles];

  @property({ attribute: false }) frame!: RunFrame;
  @property({ attribute: false }) nextDrops: readonly Elemental[] = [];
  /** Without a connection, every swap springs back. */
  @property({ type: Boolean }) offline = false;
  @property({ attribute: false }) counterOf: Theatre['counterOf'] = () => undefined;

  @state() private wasRefused = false;

  @query('.board') private boardBox!: HTMLElement;
  @query('.ice') private iceLayer!: HTMLElement;
  @query('.tiles') private tileLayer!: HTMLElement;
  @query('.effects') private effectLayer!: HTMLElement;
  @query('[tabindex="0"]') private cursorCell?: HTMLElement;

  readonly #locale = new Locale(this, strings);
  readonly #motion = new Motion(this);
  readonly #sound = cuePlayer(new Sound(this));
  readonly #gestures = new Gestures({
    board: () => this.frame.view.board,
    swap: (slide) => this.#swap(slide),
    changed: (what) => void this.#showGesture(what),
  });
  #tiles?: Sprites;
  #playback?: Playback;
  #awaitsRoom = false;
  /** A swap made while the room was still answering the one before. */
  #queued?: Slide;

  override focus(options?: FocusOptions): void {
    this.cursorCell?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('frame')) return;
    const queued = this.#queued;
    this.#queued = undefined;
    this.#awaitsRoom = false;
    this.#playback?.follow(this.frame.view, this.frame.steps);
    if (queued) this.#swap(queued);
  }

  protected override firstUpdated(): void {
    const theatre: Theatre = {
      frame: this.boardBox,
      tiles: (this.#tiles = new Sprites(this.tileLayer)),
      ice: new Sprites(this.iceLayer),
      effects: this.effectLayer,
      motion: this.#motion,
      locale: this.#locale,
      sound: this.#sound,
      counterOf: (goal) => this.counterOf(goal),
    };
    this.#playback = new Playback(theatre, this.frame.view, (picture) => {
      this.#markTiles();
      fire(this, 'picture', picture);
    });
  }

  protected override render(): TemplateResult {
    const { board } = this.frame.view;
    const { t } = this.#locale;
    const gestures = this.#gestures;

    return html`${definitions(pieceGradients)}
      <div class="grid" .style=${`--rows: ${board.rows}; --columns: ${board.columns}`}>
        <div class="tray" role="img" aria-label=${dropsLabel(this.frame.view.nextDrops, t)}>
          <span class="tag">${t.nextDrops}</span>
          ${this.nextDrops.map((element) => icon(gemArt(element)))}
        </div>
        <div class="board" @pointerdown=${() => this.#playback?.hurry()}>
          ${frameArt(board)}
          <div class="layer ice"></div>
          <div class="layer tiles"></div>
          <div
            role="grid"
            aria-label=${t.board}
            aria-describedby="keys"
            @pointerdown=${gestures.press}
            @pointermove=${gestures.drag}
            @pointerup=${gestures.release}
            @pointercancel=${gestures.release}
            @keydown=${gestures.key}
          >
            ${[...range(board.rows)].map((row) => this.#row(board, row))}
          </div>
          <div class="layer effects" aria-hidden="true"></div>
        </div>
      </div>
      <p id="keys" hidden>${t.keys}</p>
      <p class="visually-hidden" role="status">${this.wasRefused ? t.noMatch : ''}</p>`;
  }

  #row(board: Board, row: number): TemplateResult {
    const gestures = this.#gestures;
    const cells = [...range(board.columns)].map((column) => {
      const cell = cellAt(board, row, column);
      return html`<div
        role="gridcell"
        tabindex=${cell === gestures.cursor ? 0 : -1}
        aria-label=${cellLabel(board, cell, this.#locale.t)}
        aria-selected=${cell === gestures.picked}
        aria-disabled=${!!board.holes[cell]}
        @focus=${() => gestures.point(cell)}
        @click=${(event: MouseEvent) => gestures.click(event, cell)}
      ></div>`;
    });
    return html`<div role="row">${cells}</div>`;
  }

  #swap(slide: Slide): void {
    if (this.#awaitsRoom) return void (this.#queued = slide);
    const { board, status } = this.frame.view;
    if (status.type !== 'playing') return;
    this.wasRefused = !isLegalSwap(board, slide.from, slide.to);
    if (this.wasRefused || this.offline) return this.#playback?.refuse(slide);
    this.#awaitsRoom = true;
    this.#playback?.swap(slide);
    fire(this, 'swap', slide);
  }

  async #showGesture(what: 'picked' | 'cursor'): Promise<void> {
    if (what === 'picked' && this.#gestures.picked !== undefined) this.#sound('pick');
    this.wasRefused = false;
    this.#markTiles();
    this.requestUpdate();
    await this.updateComplete;
    if (what === 'cursor' && this.matches(':focus-within')) this.focus();
  }

  #markTiles(): void {
    const { picked } = this.#gestures;
    const { board, status } = this.frame.view;
    const isAtRest = !this.#playback?.isBusy && status.type === 'playing';
    const marks: [Cell, string][] = picked === undefined ? hintOn(board) : [[picked, 'picked']];
    this.#tiles?.mark(new Map(isAtRest ? marks : []));
  }
}

define('fusion-grid', FusionGrid);

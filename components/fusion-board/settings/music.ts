import { css } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Sound } from '../../core/sound.ts';
import { isUnseen } from '../../core/visibility.ts';
import type { Game } from '../game.ts';
import { BAR_MS, barOf } from './theme.ts';

/**
 * The background music. It starts with a gesture in this game, and stops when the game is scrolled away.
 */
export class Music extends InnerElement {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  @property({ attribute: false }) game!: Game;

  readonly #sound = new Sound(this);
  #listening?: AbortController;
  #cancelNextBar?: () => void;
  #bar = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const start = (): void => (this.#cancelNextBar ? undefined : this.#play());
    for (const gesture of ['click', 'keyup']) {
      this.getRootNode().addEventListener(gesture, start, { signal });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#stop();
  }

  #play(): void {
    const { preferences, ads, game } = this.game;
    if (isUnseen(this)) return this.#stop();
    if (!ads.isPlaying) this.#sound.play(barOf(this.#bar++), preferences.choices.music / 100);
    const { clock } = game.client.transport;
    this.#cancelNextBar = clock.at(clock.now() + BAR_MS, () => this.#play());
  }

  #stop(): void {
    this.#cancelNextBar?.();
    this.#cancelNextBar = undefined;
  }
}

define('fusion-music', Music);

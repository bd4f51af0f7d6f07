import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { define } from '../../core/define.ts';
import { GameElement } from '../../core/game-element.ts';
import { PenaltyArena } from '../index.ts';
import type { Timekeeper } from '../match/reveal-controller.ts';

/**
 * The match screen with no server and a stopped clock. Given `earlier`, it opens there and moves to
 * `view`, so the kick between them is acted out and then stays. A tap acts it out again.
 */
export class StagedMatch extends GameElement {
  static override styles = PenaltyArena.styles;

  @property({ attribute: false }) earlier: MatchView | undefined;
  @property({ attribute: false }) view: MatchView | undefined;
  @property({ attribute: false }) now = 0;

  @state() private take = 0;
  @state() private hasMoved = false;

  readonly #time: Timekeeper = { now: () => this.now, after: () => () => undefined };

  protected begin(): void {
    this.hasMoved = false;
    this.take++;
    requestAnimationFrame(() => (this.hasMoved = true));
  }

  protected renderGame(): TemplateResult {
    const view = this.hasMoved ? this.view : (this.earlier ?? this.view);
    const match = html`<arena-match
      .view=${view}
      .time=${this.#time}
      @click=${() => this.earlier && this.begin()}
    ></arena-match>`;
    return html`${keyed(this.take, match)}`;
  }
}

define('staged-match', StagedMatch);

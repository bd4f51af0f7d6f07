import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../../core/define.ts';
import { GameElement } from '../../../core/game-element.ts';
import { PenaltyArena } from '../../index.ts';
import '../watch.ts';

/** `<arena-watch>` with nothing else of the game around it. */
export class StagedWatch extends GameElement {
  static override styles = PenaltyArena.styles;

  @property() matchId = '';

  protected begin(): void {
    this.requestUpdate();
  }

  protected renderGame(): TemplateResult {
    return html`<arena-watch
      .game=${this}
      .matchId=${this.matchId}
      .link=${`https://example.com/#vira-match=${this.matchId}`}
    ></arena-watch>`;
  }
}

define('staged-watch', StagedWatch);

import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Result } from '../../../party/platform/rules/result.ts';
import type { ArcadeClient } from '../../client/index.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import '../watch/share.ts';
import './badge.ts';
import { findingOf, logPath, type Finding } from './finding.ts';
import type { Witness } from './witness.ts';

/**
 * Holds the server to what a player was sent: each commitment at its reveal, and the whole log at
 * the end. During play it shows nothing unless a commitment was broken.
 */
export class ArenaProof extends InnerElement {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 4px 8px;
    }
  `;

  @property({ attribute: false }) client: ArcadeClient | undefined;
  @property({ attribute: false }) witness: Witness | undefined;
  @property() matchId = '';
  @property() link: string | undefined;
  /** How many kicks have been revealed. Each new one is checked. */
  @property({ type: Number }) kicks = 0;
  @property({ type: Boolean }) ended = false;
  /** How many rulings the match has had. Each adds to the log. */
  @property({ type: Number }) revision = 0;

  @state() private fetched: Result<unknown> | undefined;

  #finding: Finding = { status: 'checking' };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if ((changed.has('ended') || changed.has('revision')) && this.ended) void this.#fetch();
    this.#finding = findingOf(this.fetched, this.witness);
  }

  protected override render(): unknown {
    if (!this.ended && this.#finding.status !== 'failed') return nothing;
    return html`
      <arena-badge
        .finding=${this.#finding}
        .matchId=${this.matchId}
        @check-again=${this.#fetch}
      ></arena-badge>
      ${this.link ? html`<arena-share-button .link=${this.link}></arena-share-button>` : nothing}
    `;
  }

  async #fetch(): Promise<void> {
    this.fetched = undefined;
    const { revision } = this;
    const fetched = await this.client?.get(logPath(this.matchId));
    if (revision === this.revision) this.fetched = fetched;
  }
}

define('arena-proof', ArenaProof);

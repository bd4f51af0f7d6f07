import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { NO_PRIZE } from '../../../party/arena/rules/prize.ts';
import type { Takings } from '../../../party/arena/rules/slice.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { DEFAULT_PRICES } from '../../../party/player/rules/shop.ts';
import { define } from '../../core/define.ts';
import { GameElement } from '../../core/game-element.ts';
import { PenaltyArena } from '../index.ts';
import type { Timekeeper } from '../match/reveal-controller.ts';
import type { Purse } from '../match/vip-offer.ts';
import type { Witness } from '../proof/witness.ts';

/** A player with 300 $VIRA and one Super Muralha, whose match leaves them `takings`. */
export const stagedPurse = (takings: Partial<Takings> = {}): Purse => ({
  balances: { vira: 300, gold: 0, gems: 0, energy: 0 },
  items: { 'super-wall': 1 },
  debt: 0,
  shop: { prices: DEFAULT_PRICES },
  switches: { shop: true },
  arena: {
    liveMatch: null,
    lent: [],
    autoUse: false,
    lastTakings: { ...NO_PRIZE, matchId: 'staged', returned: [], ...takings },
  },
});

/**
 * The match screen with no server and a stopped clock. Given `earlier`, it opens there and moves to
 * `view`, so the kick between them is acted out and then stays. A tap acts it out again.
 */
export class StagedMatch extends GameElement {
  static override styles = PenaltyArena.styles;

  @property({ attribute: false }) earlier: MatchView | undefined;
  @property({ attribute: false }) view: MatchView | undefined;
  @property({ attribute: false }) now = 0;
  @property({ attribute: false }) purse = stagedPurse();
  @property({ attribute: false }) matchId = 'staged';
  /** With one, the match is checked against the server behind `transport`. */
  @property({ attribute: false }) witness: Witness | undefined;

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
      .matchId=${this.matchId}
      .client=${this.client}
      .witness=${this.witness}
      .link=${`https://example.com/#vira-match=${this.matchId}`}
      .purse=${this.purse}
      .time=${this.#time}
      @click=${() => this.earlier && this.begin()}
    ></arena-match>`;
    return html`${keyed(this.take, match)}`;
  }
}

define('staged-match', StagedMatch);

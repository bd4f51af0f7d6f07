import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import {
  bracketOf,
  TIERS,
  type Bracket,
  type Tier,
} from '../../../party/seasons/rules/brackets.ts';
import type { Leaderboard } from '../../../party/seasons/rules/leaderboard.ts';
import { strings as inboxStrings } from '../../account/inbox/strings.ts';
import { trophy } from '../../account/inbox/trophy.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import '../countdown.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles } from '../segments.ts';
import { claimButton } from './claim.ts';
import { haul, haulStyles } from './haul.ts';
import { prizesStyles } from './prizes.styles.ts';
import { prizeStrings } from './strings.ts';
import { waitingPrizes } from './waiting.ts';

type View = 'tiers' | 'brackets';

/** What each place will win, by tier and bracket by bracket, with the player's own marked. */
export default class Prizes extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    segmentStyles,
    haulStyles,
    prizesStyles,
  ];

  readonly heading = excerpt(prizeStrings, (t) => t.prizes);
  override readonly dialogWidth = 780;

  /** The ranking's own, which stays fresh behind this dialog. */
  feed!: { readonly board?: Leaderboard };

  @state() private view: View = 'tiers';

  readonly #locale = new Locale(this, prizeStrings);

  get #own(): Bracket | undefined {
    const { board } = this.feed;
    return board?.you ? bracketOf(board.brackets, board.you.rank) : undefined;
  }

  protected override firstUpdated(): void {
    const { board } = this.feed;
    if (board) this.game.track('season_rewards_open', { season: board.season.number });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { game, view } = this;
    const { board } = this.feed;
    if (!board) return nothing;
    const { t } = this.#locale;
    const [waiting] = waitingPrizes(this.me);
    const choice = segments<View>({
      label: t.view,
      options: [
        ['tiers', t.byTier],
        ['brackets', t.inDetail],
      ],
      value: view,
      change: (chosen) => this.#turn(chosen, board),
    });
    const cards =
      view === 'tiers'
        ? TIERS.map((tier) => this.#column(tier, board))
        : board.brackets.map((bracket) => this.#bracket(bracket));
    return html`${choice}
      <ul class=${view}>
        ${cards}
      </ul>
      <p class="sentence">${board.you ? nothing : t.unranked} ${t.tieBreak}</p>
      <footer>
        ${claimButton(game, waiting)}
        <p class="sentence">
          ${
            waiting
              ? t.waits(waiting.subject.season)
              : html`${t.opens}
                  <fusion-countdown .game=${game} .until=${board.season.endsAt}></fusion-countdown>`
          }
        </p>
      </footer>`;
  }

  /** A tier of several brackets shows the best of them, unless the player's own is in it. */
  #column(tier: Tier, { brackets }: Leaderboard): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    const parts = brackets.filter((it) => it.tier === tier);
    const [first, last] = [parts[0], parts.at(-1)];
    if (!first || !last) return nothing;
    const own = parts.find((it) => it === this.#own);
    return html`<li class=${tier} aria-current=${!!own}>
      ${trophy(tier)}
      <h3>${this.#locale.of(inboxStrings).tiers[tier]}</h3>
      <p class="places">${this.#places({ from: first.from, to: last.to })}</p>
      <small>${parts.length > 1 ? (own ? this.#places(own) : t.upTo) : nothing}</small>
      ${goodsChips((own ?? first).prize, this.#locale)}
      ${own ? html`<p class="tag">${t.yours}</p>` : nothing}
    </li>`;
  }

  #bracket(bracket: Bracket): TemplateResult {
    const { t } = this.#locale;
    const { tier, from, prize } = bracket;
    const isOwn = bracket === this.#own;
    return html`<li class=${tier} aria-current=${isOwn}>
      <h3>
        ${trophy(tier)} ${from === 1 ? t.top : nothing} ${this.#places(bracket)}
        <small>${this.#locale.of(inboxStrings).tiers[tier]}</small>
        ${isOwn ? html`<span class="tag">${t.yours}</span>` : nothing}
      </h3>
      ${haul(prize, this.#locale)}
    </li>`;
  }

  #places({ from, to }: Pick<Bracket, 'from' | 'to'>): string {
    const start = `#${this.#locale.number(from)}`;
    if (to === null) return `${start}+`;
    return to > from ? `${start}–${this.#locale.number(to)}` : start;
  }

  #turn(view: View, { brackets }: Leaderboard): void {
    this.view = view;
    const seen = this.#own ?? brackets[0];
    if (view === 'brackets' && seen) {
      this.game.track('rank_bracket_view', { from: seen.from, to: seen.to });
    }
  }
}

define('fusion-prizes', Prizes);

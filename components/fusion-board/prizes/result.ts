import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { SeasonItem } from '../../../party/inbox/rules/slice.ts';
import { strings as inboxStrings } from '../../account/inbox/strings.ts';
import { trophy } from '../../account/inbox/trophy.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { burstStyles } from '../goods/burst.styles.ts';
import { chestBurst } from '../goods/burst.ts';
import { chestStyles } from '../home/chest.styles.ts';
import { OPENING } from '../home/sounds.ts';
import '../offer/teaser.ts';
import { FusionScreen } from '../screen.ts';
import { haul, haulStyles } from './haul.ts';
import { resultStyles } from './result.styles.ts';
import { prizeStrings } from './strings.ts';

const CHESTS = { gold: 'gold', silver: 'silver', bronze: 'wood' } as const;

/** Where the player finished a season, and its one claim. No offer shows until the prize is paid. */
export default class SeasonResult extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    burstStyles,
    chestStyles,
    haulStyles,
    resultStyles,
  ];

  readonly heading = excerpt(prizeStrings, (t) => t.result);

  item!: SeasonItem;

  /** Claimed on this screen, and not in another tab. */
  @state() private isFresh = false;

  readonly #locale = new Locale(this, prizeStrings);
  readonly #sound = new Sound(this);

  /** The socket can bring the news before the command's own answer does. */
  get #isClaimed(): boolean {
    const live = this.me.inbox.items.find(({ id }) => id === this.item.id);
    return !this.isBusy && (live?.isClaimed ?? true);
  }

  protected override firstUpdated(): void {
    const { season, rank } = this.item.subject;
    this.game.track('challenge_result_open', { season, rank });
  }

  protected override render(): TemplateResult {
    const { isBusy, isFresh, game } = this;
    const locale = this.#locale;
    const { t } = locale;
    const { subject, prize } = this.item;
    const { tiers, problems } = locale.of(inboxStrings);
    const isClaimed = this.#isClaimed;
    const pose = isClaimed ? 'claimed' : isBusy ? 'shaking' : 'ready';
    return html`<header>
        ${trophy(subject.tier)}
        <div>
          <small>${t.closed(subject.season)}</small>
          <h3>
            <span class="visually-hidden">${t.finalPlace}</span>
            <b>#${locale.number(subject.rank)}</b> ${t.among(locale.number(subject.total))}
          </h3>
          <small>${tiers[subject.tier]} · ${t.points(locale.number(subject.score))}</small>
        </div>
      </header>
      ${chestBurst(CHESTS[subject.tier], pose, isFresh ? prize : undefined)}
      <section class="reward ${isFresh ? 'won' : ''}">
        <h3 role="status">${isClaimed ? t.paid : t.free}</h3>
        ${haul(prize, locale)}
      </section>
      ${isClaimed ? nothing : this.renderProblem(problems)}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${isBusy}
        @click=${this.#proceed}
      >
        ${isClaimed ? t.proceed : t.claim}
      </button>
      ${
        isClaimed
          ? html`<div class="offer">
              <p>${t.offer}</p>
              <fusion-offer-teaser .game=${game}></fusion-offer-teaser>
            </div>`
          : nothing
      }`;
  }

  async #proceed(): Promise<void> {
    const { game, item } = this;
    if (this.#isClaimed) return game.back();
    if (!(await this.run({ type: 'inbox.claim', id: item.id }))) return;
    const { season, tier } = item.subject;
    this.isFresh = true;
    this.#sound.play(OPENING);
    game.preferences.vibrate(40);
    game.track('challenge_claim', { season });
    game.track('season_reward_claim', { season, tier });
  }
}

define('fusion-season-result', SeasonResult);

import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import {
  CALENDAR_DAYS,
  calendarAt,
  type Calendar,
} from '../../../party/fusion/rules/daily/calendar.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import type { CommandReply } from '../../../party/player/protocol.ts';
import { nextMidnight } from '../../../party/platform/rules/time.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { chest } from '../art/chest.ts';
import { icon } from '../art/drawing.ts';
import { tickArt } from '../art/props.ts';
import '../countdown.ts';
import { burstStyles } from '../goods/burst.styles.ts';
import { chestBurst } from '../goods/burst.ts';
import { goodsChips, goodsStyles, price } from '../goods/goods.ts';
import { chestStyles } from '../home/chest.styles.ts';
import { OPENING } from '../home/sounds.ts';
import { FusionScreen } from '../screen.ts';
import { dailyStyles } from './daily.styles.ts';
import { strings } from './strings.ts';

type Claim = CommandReply<'daily.claim'>['result'];

/** The week's calendar, and today's gift. */
export default class DailyScreen extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    burstStyles,
    chestStyles,
    dailyStyles,
  ];

  readonly heading = { key: 'fusion.daily.heading', 'pt-BR': 'Prêmio diário', en: 'Daily reward' };
  override readonly dialogWidth = 720;

  @state() private won?: Claim;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  get #calendar(): Calendar {
    return calendarAt(this.me.daily.dailyReward, this.game.now());
  }

  protected override firstUpdated(): void {
    this.game.track('daily_open', { day: this.#calendar.day });
  }

  protected override render(): TemplateResult {
    const [{ t }, { game, won }, calendar] = [this.#locale, this, this.#calendar];
    const canClaim = !calendar.isClaimed;
    const wait = html`<p class="wait">
      ${t.nextIn}
      <fusion-countdown
        class="figure"
        .until=${nextMidnight(game.now())}
        .game=${game}
        @elapsed=${() => this.requestUpdate()}
      ></fusion-countdown>
    </p>`;
    return html`<header class="centred">
        <h3>${t.streak(calendar.streak)}</h3>
        <small>${t.rule}</small>
      </header>
      <div class="week">
        <ol aria-label=${t.calendar} ?inert=${!!won}>
          ${this.me.daily.days.map((goods, index) => this.#day(index + 1, goods, calendar))}
        </ol>
        <div role="status">${won ? this.#prize(won) : nothing}</div>
      </div>
      ${this.renderProblem(t.problems)}
      <footer tabindex="-1">
        ${canClaim ? nothing : wait}
        <button
          class="button primary"
          part="button primary-button"
          aria-busy=${this.isBusy}
          ?hidden=${!canClaim && !won}
          @click=${this.#proceed}
        >
          ${won ? t.great : t.claim}
        </button>
      </footer>`;
  }

  #day(day: number, goods: Goods, calendar: Calendar): TemplateResult {
    const { t } = this.#locale;
    const [today, grand] = [day === calendar.day, day === CALENDAR_DAYS];
    const claimed = day < calendar.day || (today && calendar.isClaimed);
    const tick = html`<i role="img" aria-label=${t.claimed}>${icon(tickArt)}</i>`;
    return html`<li
      class=${classMap({ today, grand, claimed })}
      aria-current=${today ? 'date' : nothing}
    >
      <b class="label">${today ? t.today : t.day(day)}${grand ? ` · ${t.grandPrize}` : ''}</b>
      ${grand ? html`<span class="hoard">${chest('gold', claimed)}</span>` : nothing}
      <p class="gifts">${price(goods, this.#locale)}</p>
      ${claimed ? tick : nothing}
    </li>`;
  }

  #prize({ day, goods }: Claim): TemplateResult {
    const { t } = this.#locale;
    const isGrand = day === CALENDAR_DAYS;
    return html`<div class="prize won">
      ${chestBurst(isGrand ? 'gold' : 'silver', 'claimed', goods)}
      <p class="figure centred">${isGrand ? t.grandPrize : t.won}</p>
      ${goodsChips(goods, this.#locale)}
    </div>`;
  }

  async #proceed({ detail: taps }: MouseEvent): Promise<void> {
    // The second tap of a double one would close the prize before it is seen.
    if (this.won) return taps > 1 ? undefined : this.#dismiss();
    const reply = await this.run({ type: 'daily.claim' });
    if (!reply) return;
    const { day, streak } = (this.won = reply.result);
    this.game.track('daily_claim', { day, streak });
    this.#sound.play(OPENING);
    this.game.preferences.vibrate(30);
  }

  /** Back to the calendar, where today now has its tick. */
  #dismiss(): void {
    this.won = undefined;
    moveFocus(this.renderRoot.querySelector('footer'));
  }
}

define('fusion-daily', DailyScreen);

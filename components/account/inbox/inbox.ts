import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { VIP_CARDS } from '../../../party/arena/rules/cards.ts';
import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import { isSeasonItem, type InboxItem, type SeasonItem } from '../../../party/inbox/rules/slice.ts';
import { seasonAt } from '../../../party/seasons/rules/calendar.ts';
import { VIP_EMBLEMS } from '../../core/art/emblems.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { chest } from '../boxes/chest.ts';
import { coin } from '../coin.ts';
import { goodsNames } from '../goods/names.ts';
import { tokenOf } from '../goods/tokens.ts';
import { AccountScreen } from '../screen.ts';
import { inboxStyles } from './inbox.styles.ts';
import { note } from './note.ts';
import { strings } from './strings.ts';
import { trophy } from './trophy.ts';

/** Season prizes and notes from staff, newest first. Nothing is on sale here. */
export default class InboxScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, inboxStyles];

  readonly heading = { key: 'account.inbox.heading', 'pt-BR': 'Correio', en: 'Inbox' };
  readonly #locale = new Locale(this, strings);

  /** The id of the item last claimed on this screen. */
  @state() private fresh?: string;

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { inbox, box, items } = this.me;
    if (inbox.items.length === 0) return this.#empty();
    const hasBoxes = box.kinds.some(({ id }) => items[id]);
    const isPaid = inbox.items.some((item) => item.id === this.fresh && isSeasonItem(item));
    return html`${this.renderProblem(t.problems)}
      <ul>
        ${repeat(
          inbox.items,
          ({ id }) => id,
          (item) => (isSeasonItem(item) ? this.#item(item) : this.#note(item)),
        )}
      </ul>
      <p class="visually-hidden" role="status">${isPaid ? t.paid : nothing}</p>
      ${
        hasBoxes
          ? html`<button class="button" part="button" @click=${() => this.account.open('boxes')}>
              ${t.openBoxes}
            </button>`
          : nothing
      }`;
  }

  #empty(): TemplateResult {
    const { t, language } = this.#locale;
    const lastInstant = new Date(seasonAt(this.account.now()).endsAt - 1);
    const day = lastInstant.toLocaleDateString(language, { day: 'numeric', month: 'long' });
    return html`<div class="empty centred">
      ${trophy('gold')}
      <h3>${t.empty}</h3>
      <p>${t.howToWin}</p>
      <small>${t.closes(day)}</small>
    </div>`;
  }

  #note(item: InboxItem): TemplateResult {
    const { t } = this.#locale;
    const classes = {
      item: true,
      note: true,
      claimed: item.isClaimed,
      fresh: item.id === this.fresh,
    };
    return html`<li class=${classMap(classes)}>
      ${note(item, this.#locale)}
      ${
        item.isClaimed
          ? html`<p class="stamp" tabindex="-1">${t.read}</p>`
          : html`<button class="button" part="button" @click=${() => this.take(item)}>
              ${t.markRead}
            </button>`
      }
    </li>`;
  }

  #item(item: SeasonItem): TemplateResult {
    const { id, subject, prize, isClaimed } = item;
    const { t } = this.#locale;
    const { tier, rank, total } = subject;
    const board = `${t.ladders[subject.ladder]} · ${t.season(subject.season)}`;
    const classes = { item: true, [tier]: true, claimed: isClaimed, fresh: id === this.fresh };
    return html`<li class=${classMap(classes)}>
      ${trophy(tier)}
      <div>
        <p class="tier">${t.tiers[tier]}</p>
        <h3>${t.place(this.#locale.number(rank), this.#locale.number(total))}</h3>
        <small>${board}</small>
      </div>
      <ul class="prize">
        ${Object.entries(prize).map(
          ([asset, amount]) => html`<li class="price">${this.#reward(asset, amount)}</li>`,
        )}
      </ul>
      ${
        isClaimed
          ? html`<p class="stamp" tabindex="-1">${t.claimed}</p>`
          : html`<button
              class="button primary"
              part="button primary-button"
              aria-label=${t.claimOf(board)}
              @click=${() => this.take(item)}
            >
              ${t.claim}
            </button>`
      }
    </li>`;
  }

  #reward(asset: string, amount: number): TemplateResult {
    const { language } = this.#locale;
    const count = this.#locale.number(amount);
    if (asset === 'vira') return html`${coin}${count}`;
    const box = this.me.box.kinds.find(({ id }) => id === asset);
    if (box) return html`${chest(false)}${count}× ${box.name[language] ?? box.name['pt-BR']}`;
    const name =
      this.common.t.items[asset] ??
      this.#locale.of(goodsNames)[asset] ??
      creatureOf(asset)?.name ??
      asset;
    return html`${this.picture(asset)}${count}× ${name}`;
  }

  protected picture(asset: string): TemplateResult | undefined {
    const card = VIP_CARDS.find((it) => it === asset);
    const art = card ? VIP_EMBLEMS[card]() : tokenOf(asset);
    return art && html`<svg viewBox="-26 -26 52 52" aria-hidden="true">${art}</svg>`;
  }

  /** A game with a ceremony of its own for a prize overrides this. */
  protected async take({ id }: InboxItem): Promise<void> {
    if (!(await this.run({ type: 'inbox.claim', id }))) return;
    this.fresh = id;
    await this.updateComplete;
    // The button that had the focus is gone.
    this.renderRoot.querySelector<HTMLElement>('.fresh .stamp')?.focus();
  }
}

define('vira-inbox', InboxScreen);

import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Dossier } from '../../../party/moderation/protocol.ts';
import { balanceOf, CURRENCIES, holdingOf, ORIGINS } from '../../../party/player/rules/wallet.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, facts, icon, kitStyles, Resource } from '../kit/index.ts';
import { askToAdjust } from './adjustment.ts';
import { assetNames } from './assets.ts';
import { askTo, askToErase, askToExport } from './deeds.ts';
import { dossierStyles } from './dossier.styles.ts';
import './ledger.ts';
import { nameOf } from './name.ts';
import { strings, type Strings } from './strings.ts';

const ELSEWHERE = ['matches', 'payments', 'redemptions', 'audit'] as const;

/** One player: who they are, what they hold, and what staff can do about it. */
export class DossierView extends AdminPage<Strings> {
  static override styles = [kitStyles, dossierStyles];

  @property({ attribute: false }) playerId = '';

  protected readonly strings = strings;

  readonly #dossier = new Resource<Dossier>(this, () => this.path('players', this.playerId));

  protected renderPage(): unknown {
    return this.#dossier.render((player) => this.#player(player));
  }

  #player(player: Dossier): TemplateResult {
    const { t, format } = this;
    const { suspension, playerId } = player;
    const deed = suspension ? 'lift' : 'suspend';
    const actions = html`<button class="button primary" @click=${() => askToAdjust(this, player)}>
        ${t.adjust.action}
      </button>
      <button
        class="button ${suspension ? '' : 'danger'}"
        @click=${() => askTo(deed, this, player)}
      >
        ${t[deed].action}
      </button>`;
    return html`${this.heading(nameOf(player, this.language), html`<code>${playerId}</code>`, actions)}
      ${
        suspension
          ? html`<p class="notice bad">
              ${t.suspendedSince(format.dateTime(suspension.at))} ${suspension.reason}
            </p>`
          : nothing
      }
      <div class="grid pair">${this.#profile(player)} ${this.#wallet(player)}</div>
      <nav class="row" aria-label=${t.elsewhere}>
        ${ELSEWHERE.map(
          (page) =>
            html`<a class="button quiet" href=${this.link(page, 'player', playerId)}
              >${t.pages[page]}</a
            >`,
        )}
      </nav>
      <admin-ledger .player=${player}></admin-ledger>
      <section class="card stack">
        <h2>${t.personalData}</h2>
        <p class="muted">${t.personalDataLead}</p>
        <div class="row">
          <button class="button" @click=${() => askToExport(this, player)}>
            ${icon('download')}${t.export.action}
          </button>
          <button class="button danger" @click=${() => askToErase(this, player)}>
            ${t.erase.action}
          </button>
        </div>
      </section>`;
  }

  #profile(player: Dossier): TemplateResult {
    const { t, format } = this;
    const { stagesWon, creatures, matches, ratings } = player.progress;
    return html`<section class="card stack">
      <h2>${t.profile}</h2>
      ${facts([
        [t.subject, player.subject ?? (player.isRecoverable ? t.guestWithCode : t.guest)],
        [t.email, player.email ?? '—'],
        [t.since, format.dateTime(player.since)],
        [t.terms, player.hasConsent ? t.accepted : t.notAccepted],
        [t.clan, player.clanName ?? '—'],
      ])}
      <hr />
      ${facts([
        [t.record, t.recordOf(matches.wins, matches.draws, matches.losses)],
        [t.classicRating, format.number(ratings.classic)],
        [t.pureRating, format.number(ratings.pure)],
        [t.stagesWon, format.number(stagesWon)],
        [t.creatures, format.number(creatures)],
      ])}
    </section>`;
  }

  #wallet(player: Dossier): TemplateResult {
    const { t, format } = this;
    const wallet = { entries: 0, holdings: player.holdings };
    const held = Object.keys(wallet.holdings);
    const names = assetNames([...CURRENCIES, ...held], player, this.language);
    const count = (asset: string): string => format.number(balanceOf(wallet, asset));
    const items = held.filter(
      (asset) => !CURRENCIES.some((it) => it === asset) && balanceOf(wallet, asset) > 0,
    );
    const vira = holdingOf(wallet, 'vira');
    return html`<section class="card stack">
      <h2>${t.wallet}</h2>
      <dl class="figures">
        ${CURRENCIES.map(
          (asset) =>
            html`<div>
              <dt>${names[asset]}</dt>
              <dd>${count(asset)}</dd>
            </div>`,
        )}
      </dl>
      <hr />
      ${facts(ORIGINS.map((origin) => [t.origins[origin], format.vira(vira[origin])]))}
      ${vira.bought < 0 ? html`<p class="notice warn">${t.debt(format.vira(-vira.bought))}</p>` : nothing}
      <hr />
      ${
        items.length > 0
          ? html`<ul class="row items" aria-label=${t.items}>
              ${items.map((it) => html`<li>${badge(`${count(it)}× ${names[it]}`, 'info')}</li>`)}
            </ul>`
          : html`<p class="muted">${t.noItems}</p>`
      }
    </section>`;
  }
}

define('admin-dossier', DossierView);

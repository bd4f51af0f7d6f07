import { css, html, nothing, type TemplateResult } from 'lit';
import type { QueuedTicket } from '../../../party/support/protocol.ts';
import { MESSAGE_LENGTH } from '../../../party/support/rules/ticket.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, facts, field, kitStyles, PagedList } from '../kit/index.ts';
import { nameOf } from '../players/name.ts';
import { strings, type Strings } from './strings.ts';

/** The queue of what players wrote to support. A reply goes to their inbox. */
export default class TicketsPage extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      .words {
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      td .words {
        margin-top: 4px;
        font-weight: 500;
      }
      td small {
        display: block;
      }
      .quoted {
        padding-left: 12px;
        border-left: 3px solid var(--_line);
      }
      td .quoted {
        margin-top: 8px;
      }
    `,
  ];

  protected readonly strings = strings;

  readonly #list = new PagedList<QueuedTicket>(this, () => this.path('tickets'), {
    status: 'open',
  });

  protected renderPage(): unknown {
    const { t, format, language } = this;
    return html`${this.heading(t.title, t.lead)}
    ${this.#list.render({
      empty: t.none,
      filters: [{ name: 'status', label: t.status, options: t.statuses }],
      columns: [
        { label: t.message, cell: (it) => this.#conversation(it) },
        {
          label: t.player,
          cell: (it) =>
            html`<a href=${this.link('players', it.playerId)}>${nameOf(it, language)}</a>`,
        },
        {
          label: t.when,
          cell: ({ at, id }) =>
            html`<span class="nowrap">${format.dateTime(at)}</span>
              <small class="muted nowrap">${id}</small>`,
        },
        {
          label: '',
          cell: (it) =>
            it.reply
              ? badge(t.answered, 'good')
              : html`<button class="button" @click=${() => this.#reply(it)}>${t.reply}</button>`,
        },
      ],
    })}`;
  }

  #conversation({ topic, message, reply }: QueuedTicket): TemplateResult {
    return html`${badge(this.t.topics[topic], 'info')}
      <p class="words" .textContent=${message}></p>
      ${
        reply
          ? html`<div class="quoted muted">
              <small>${this.actorName(reply.actor)} · ${this.format.dateTime(reply.at)}</small>
              <p class="words" .textContent=${reply.text}></p>
            </div>`
          : nothing
      }`;
  }

  #reply(ticket: QueuedTicket): void {
    const { t } = this;
    const { technical, runId } = ticket;
    const text = html`<textarea
      name="text"
      rows="5"
      maxlength=${MESSAGE_LENGTH.max}
      required
      autofocus
    ></textarea>`;
    void this.ask({
      title: `${t.reply}: ${nameOf(ticket, this.language)}`,
      action: t.send,
      done: t.sent,
      reason: 'none',
      fields: () =>
        html`<p class="words quoted" .textContent=${ticket.message}></p>
          <details>
            <summary>${t.technical}</summary>
            ${facts([
              [t.game, `${technical.game} ${technical.version}`],
              [t.screen, `${technical.screen} · ${technical.quality}`],
              [t.language, technical.language],
              [t.browser, technical.userAgent],
              [t.run, runId ?? '—'],
            ])}
          </details>
          ${field(t.yourReply, text, t.replyHint(this.format.number(MESSAGE_LENGTH.max)))}`,
      run: ({ values }) =>
        this.api.post(this.path('tickets', ticket.id, 'reply'), { text: values.text }),
    });
  }
}

define('admin-tickets', TicketsPage);

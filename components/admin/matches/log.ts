import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MatchFile } from '../../../party/arena/protocol.ts';
import { verify } from '../../../party/arena/rules/verify.ts';
import { define } from '../../core/define.ts';
import { AdminPage, icon, saveFile, table } from '../kit/index.ts';
import { strings, type MatchStrings } from './strings.ts';
import { lineOf, namesOf } from './wording.ts';

function stopwatch(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A match's log in words. It is verified here, so that the server does not vouch for itself. */
export class MatchLog extends AdminPage<MatchStrings> {
  @property({ attribute: false }) file?: MatchFile;

  protected readonly strings = strings;

  protected renderPage(): unknown {
    const { t, file, format } = this;
    if (!file?.entries) {
      return html`<h2>${t.log}</h2>
        <p class="notice info">${t.sealed}</p>`;
    }
    const { matchId, entries, openedAt } = file;
    const names = namesOf(t, file);
    const download = (): void => {
      const json = JSON.stringify({ matchId, entries }, null, 2);
      saveFile(new Blob([json], { type: 'application/json' }), `${matchId}.json`);
    };
    return html`<div class="row between">
        <h2>${t.log}</h2>
        <button class="button" @click=${download}>${icon('download')}${t.download}</button>
      </div>
      ${this.#finding(file)}
      <details>
        <summary>${t.showEntries}</summary>
        ${table(
          [
            { label: t.entry, cell: ({ n, data }) => `${n}. ${lineOf(t, names, data)}` },
            {
              label: t.when,
              cell: ({ at, data }) =>
                data.type === 'force' ? format.dateTime(at) : stopwatch(at - openedAt),
            },
            { label: t.head, cell: ({ hash }) => html`<code>${hash.slice(0, 12)}</code>` },
          ],
          entries,
        )}
      </details>`;
  }

  #finding(file: MatchFile): TemplateResult {
    const { t } = this;
    const found = verify(file);
    if (!found.ok) return html`<p class="notice bad">${t.failed} (${found.error.code})</p>`;
    const { entries, head } = found.value;
    return html`<p class="notice good">${t.verified(entries.length)}</p>
      <p><small class="muted">${t.head}</small><br /><code>${head}</code></p>`;
  }
}

define('admin-match-log', MatchLog);

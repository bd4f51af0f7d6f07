import { html, type TemplateResult } from 'lit';
import type { Difference } from '../../../party/partners/rules/difference.ts';
import type { Wording } from './wording.ts';

/** Each change as its place, what it was and what it becomes. */
export function changeList(changes: readonly Difference[], words: Wording): TemplateResult {
  const { t } = words;
  if (changes.length === 0) return html`<p class="muted">${t.noChanges}</p>`;
  const change = ({ path, before, after }: Difference): TemplateResult => {
    const was = html`<del>${words.value(path, before)}</del>`;
    const is = html`<ins>${words.value(path, after)}</ins>`;
    const sides =
      before === undefined
        ? html`${t.added} ${is}`
        : after === undefined
          ? html`${t.removed} ${was}`
          : html`${was} → ${is}`;
    return html`<li><span class="muted">${words.trail(path)}</span><span>${sides}</span></li>`;
  };
  return html`<ul class="changes" tabindex="0" aria-label=${t.changes(changes.length)}>
    ${changes.map(change)}
  </ul>`;
}

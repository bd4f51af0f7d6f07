import { html, nothing, type TemplateResult } from 'lit';
import type { InboxItem } from '../../../party/inbox/rules/slice.ts';
import { icon } from '../../core/icons.ts';
import type { Locale } from '../../core/locale.ts';
import type { strings } from './strings.ts';

const SPEECH = 'M4 5h16v11H11l-5 4v-4H4zM8 9h8M8 12h5';
const FLAG = 'M6 21V4h12l-3 4 3 4H6';

/** An item that is only news: support's reply, or a ruling on a match. */
export function note(
  { id, at, subject }: InboxItem,
  locale: Locale<(typeof strings)['en']>,
): TemplateResult | typeof nothing {
  if (subject.kind === 'season') return nothing;
  const { t, language } = locale;
  const day = new Date(at).toLocaleDateString(language);
  if (subject.kind === 'reply') {
    return html`${icon(SPEECH)}
      <div>
        <h3>${t.reply}</h3>
        <small>${day}<br />${t.protocol} ${id}</small>
      </div>
      <p class="words">${subject.text}</p>`;
  }
  const { result, vira } = subject;
  const correction = vira === 0 ? '' : t.correction(vira > 0, locale.number(Math.abs(vira)));
  return html`${icon(FLAG)}
    <div>
      <h3>${t.ruling}</h3>
      <small>${day}</small>
    </div>
    <p class="words">${`${t.rulings[result]} ${correction}`}</p>`;
}

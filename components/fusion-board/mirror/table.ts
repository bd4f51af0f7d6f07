import { html, type TemplateResult } from 'lit';
import type { TrophyBand } from '../../../party/fusion/rules/bracket/terms.ts';
import type { BracketView } from '../../../party/fusion/rules/bracket/view.ts';
import type { Locale } from '../../core/locale.ts';
import { rankingEmblem } from '../art/emblems.ts';
import type { Strings } from './strings.ts';

const cups = (count: number, { t }: Locale<Strings>): TemplateResult =>
  html`<span class="cups">
    ${rankingEmblem()}${count} <span class="visually-hidden">${t.trophies}</span>
  </span>`;

/** What each place pays, for a player who has no bracket yet. */
export function prizeTable(bands: readonly TrophyBand[], words: Locale<Strings>): TemplateResult {
  const { t } = words;
  const band = ({ to, trophies }: TrophyBand, index: number): TemplateResult => {
    const from = (bands[index - 1]?.to ?? 0) + 1;
    const places = from === to ? t.place(to) : `${t.place(from)}–${t.place(to)}`;
    return html`<li><b>${places}</b> ${cups(trophies, words)}</li>`;
  };
  return html`<section class="plaque table">
    <h3 class="tag">${t.prizes}</h3>
    <ol class="bands">
      ${bands.map(band)}
    </ol>
    <p class="sentence">${t.prizesHint}</p>
  </section>`;
}

/** Everyone in the bracket who has finished, best first. */
export function bracketTable(
  { rows, entrants, capacity }: BracketView,
  words: Locale<Strings>,
): TemplateResult {
  const { t } = words;
  return html`<section class="plaque table">
    <h3 class="tag">${t.group} · ${t.seats(entrants, capacity)}</h3>
    <ol class="rows">
      ${rows.map(
        ({ place, nickname, score, trophies, isYou }) =>
          html`<li class="row" aria-current=${isYou}>
            <b class="place">${t.place(place)}</b>
            <span class="grow">${isYou ? t.you : (nickname ?? t.unnamed)}</span>
            <b>${words.number(score)}</b> ${cups(trophies, words)}
          </li>`,
      )}
    </ol>
    <p class="sentence">${t.prizesHint}</p>
  </section>`;
}

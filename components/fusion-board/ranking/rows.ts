import { html, nothing, type TemplateResult } from 'lit';
import type { Me } from '../../../party/player/protocol.ts';
import { bracketOf, HONOURS } from '../../../party/seasons/rules/brackets.ts';
import type { Leaderboard, Row } from '../../../party/seasons/rules/leaderboard.ts';
import type { Locale } from '../../core/locale.ts';
import '../dragon/portrait.ts';
import { price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { strings } from './strings.ts';

/** What the ranking's rows are drawn from. */
export interface Table {
  board: Leaderboard;
  me: Me;
  locale: Locale<typeof strings.en>;
}

/** Who stands on each step, whoever holds it. */
const MASCOTS = ['legend-light', 'dragon-water-4', 'dragon-fire-3'];

const isOwn = ({ rank }: Row, { board }: Table): boolean => rank === board.you?.rank;

function nameOf(row: Row, table: Table): TemplateResult {
  const { t } = table.locale;
  const name = isOwn(row, table) ? table.me.profile.nickname : row.nickname;
  return html`<bdi>${name ?? (isOwn(row, table) ? t.you : t.nameless)}</bdi>`;
}

const points = ({ score }: Row, { locale }: Table): TemplateResult =>
  html`<span class="points">
    ${pictureOf('star')}${locale.number(score)}
    <span class="visually-hidden">${locale.t.points}</span>
  </span>`;

const badge = ({ rank }: Row, { board, locale }: Table): TemplateResult =>
  html`<span class="rank ${bracketOf(board.brackets, rank)?.tier}">#${locale.number(rank)}</span>`;

export function podium(table: Table): TemplateResult {
  const { t } = table.locale;
  const step = (mascot: string, index: number): TemplateResult => {
    const row = table.board.rows[index];
    return html`<li aria-current=${!!row && isOwn(row, table)}>
      <fusion-portrait aria-hidden="true" .creature=${mascot} .silhouette=${!row}></fusion-portrait>
      <div class="step">
        <b>${index + 1}</b>
        ${row ? [nameOf(row, table), points(row, table)] : html`<bdi>${t.vacant}</bdi>`}
      </div>
    </li>`;
  };
  return html`<ol class="podium" aria-label=${t.podium}>
    ${MASCOTS.map(step)}
  </ol>`;
}

/** Everyone below the podium. */
export function list(table: Table): TemplateResult | typeof nothing {
  const rows = table.board.rows.slice(MASCOTS.length);
  if (rows.length === 0) return nothing;
  return html`<ol class="list" aria-label=${table.locale.t.others}>
    ${rows.map(
      (row) =>
        html`<li class="line" aria-current=${isOwn(row, table)}>
          ${badge(row, table)}${nameOf(row, table)}${points(row, table)}
        </li>`,
    )}
  </ol>`;
}

/** The player's own row, with the next to pass and the honours of past seasons. */
export function ownRow(table: Table): TemplateResult {
  const { board, me, locale } = table;
  const { you } = board;
  const { t } = locale;
  const honours = HONOURS.map((id) => (me.items[id] ? price({ [id]: me.items[id] }, locale) : ''));
  // Drawing level is not enough, since a tie goes to whoever was there first.
  const goal = you?.ahead
    ? t.target(locale.number(you.ahead.score - you.score + 1), locale.number(you.ahead.rank))
    : t.leading;
  return html`<section class="line own" aria-label=${t.yourPlace}>
    ${you ? badge(you, table) : html`<span class="rank" aria-hidden="true">?</span>`}
    <p class="who"><bdi>${me.profile.nickname ?? t.you}</bdi>${honours}</p>
    ${you ? points(you, table) : nothing}
    <small>${you ? goal : t.unranked}</small>
  </section>`;
}

import { html, type TemplateResult } from 'lit';
import type { PassView } from '../../../party/pass/rules/view.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import type { Locale } from '../../core/locale.ts';
import type { Strings } from './strings.ts';

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft(ms: number, { t, language }: Locale<Strings>): string {
  if (ms <= 0) return t.ended;
  const format = new Intl.RelativeTimeFormat(language);
  const minutes = Math.max(1, Math.floor(ms / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t.ends(format.format(Math.floor(hours / 24), 'day'));
  return t.ends(hours > 0 ? format.format(hours, 'hour') : format.format(minutes, 'minute'));
}

/** The season, the tier, and the way to the next one. */
export function banner(pass: PassView, now: number, locale: Locale<Strings>): TemplateResult {
  const { t } = locale;
  const { tier, thresholds, xp, xpToday, dailyXp } = pass;
  const [from = 0, to] = [thresholds[tier - 1], thresholds[tier]];
  const [gained, needed] = to === undefined ? [1, 1] : [xp - from, to - from];
  const today =
    xpToday < dailyXp ? t.today(locale.number(xpToday), locale.number(dailyXp)) : t.capped;
  return html`<header>
    <p class="medal"><small>${t.tier}</small> ${tier}</p>
    <div class="season">
      <h3>${t.season(pass.season)}</h3>
      <small>${timeLeft(pass.endsAt - now, locale)}</small>
    </div>
    <div class="meter">
      <progress aria-label=${t.toNext} max=${needed} value=${gained}></progress>
      <b
        >${to === undefined ? t.complete : `${locale.number(gained)}/${locale.number(needed)} XP`}</b
      >
    </div>
    ${to !== undefined ? html`<small class="today">${today}</small>` : ''}
  </header>`;
}

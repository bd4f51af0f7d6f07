import { css, html, type TemplateResult } from 'lit';
import type { Contender } from '../../../party/fusion/rules/bracket/view.ts';
import type { Locale } from '../../core/locale.ts';
import type { Strings } from './strings.ts';

export const nameOf = ({ nickname, isBot }: Contender, t: Strings): string =>
  isBot ? t.bot : (nickname ?? t.unnamed);

export function gapOf(yours: number, theirs: number, words: Locale<Strings>): string {
  const { t } = words;
  if (yours === theirs) return t.level;
  return (yours > theirs ? t.ahead : t.behind)(words.number(Math.abs(yours - theirs)));
}

/** A tug of war: each side's share of all the points. */
export function tug(yours: number, theirs: number): TemplateResult {
  const share = yours + theirs > 0 ? yours / (yours + theirs) : 0.5;
  return html`<div class="tug"><i .style=${`translate: ${(share - 1) * 100}%`}></i></div>`;
}

export const tugStyles = css`
  .tug {
    height: 0.9em;
    overflow: clip;
    border: 0.12em solid var(--_shade-1);
    border-radius: 1em;
    background: linear-gradient(#6fc8ff, #1c74d8);
  }
  .tug i {
    display: block;
    height: 100%;
    border-right: 0.2em solid #fff;
    background: linear-gradient(#ffd21f, #f2641c);
    transition: translate 400ms;
  }
  .name {
    max-width: 100%;
    overflow: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

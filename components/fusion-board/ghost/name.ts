import { css, html, type TemplateResult } from 'lit';
import type { Contender } from '../../../party/fusion/rules/bracket/view.ts';
import type { GhostStrings } from './strings.ts';

export type Racer = Pick<Contender, 'nickname' | 'isBot'>;

export const nameOf = ({ nickname, isBot }: Racer, t: GhostStrings): string =>
  isBot ? t.bot : (nickname ?? t.nameless);

/** A bot wears a badge, which no nickname can imitate. */
export const racerName = (racer: Racer, t: GhostStrings): TemplateResult =>
  html`<span class="racer"><bdi class=${racer.isBot ? 'bot' : ''}>${nameOf(racer, t)}</bdi></span>`;

export const nameStyles = css`
  .racer {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .racer bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bot {
    padding: 0.1em 0.45em;
    border-radius: 0.4em;
    background: #9fe8ff;
    color: #10244a;
    font-size: max(11px, 0.85em);
    text-transform: uppercase;
  }
`;

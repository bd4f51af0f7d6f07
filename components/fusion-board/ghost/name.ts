import { css, html, nothing, type TemplateResult } from 'lit';
import type { Contender } from '../../../party/fusion/rules/bracket/view.ts';
import type { GhostStrings } from './strings.ts';

export type Racer = Pick<Contender, 'nickname' | 'isBot'>;

export const nameOf = ({ nickname, isBot }: Racer, t: GhostStrings): string =>
  nickname ?? (isBot ? t.botName : t.nameless);

/** A long nickname is cut short, and a bot's label never is. */
export const racerName = (racer: Racer, t: GhostStrings): TemplateResult =>
  html`<span class="racer">
    <bdi>${nameOf(racer, t)}</bdi> ${racer.isBot ? html`<b class="bot">${t.bot}</b>` : nothing}
  </span>`;

export const nameStyles = css`
  .racer {
    display: flex;
    gap: 0.3em;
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
    font-size: max(11px, 0.75em);
    text-transform: uppercase;
  }
`;

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isMet } from '../../../party/fusion/rules/goal.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import type { Locale } from '../../core/locale.ts';
import { icon } from '../art/drawing.ts';
import { starArt } from '../art/props.ts';
import { goalCounters } from '../goals.ts';
import type { Strings } from './strings.ts';

const FEW_MOVES = 3;

/** Each star takes a third of the bar. Any victory earns the first, whatever the score. */
function starMeter({ score, goals, starScores: [two, three] }: RunView): TemplateResult {
  const byScore = score < two ? (2 * score) / two : 2 + (score - two) / (three - two);
  const stars = Math.min(3, Math.max(byScore, goals.every(isMet) ? 1 : 0));
  const marks = (): TemplateResult[] => [1, 2, 3].map((star) => icon(starArt(star <= stars)));
  return html`<div class="meter">
    <div class="fill" .style=${`scale: ${stars / 3} 1`}></div>
    <div class="marks">${guard([Math.floor(stars)], marks)}</div>
  </div>`;
}

/** Whether the goals need their figures under their pictures. It holds for a whole run. */
const isCrowded = ({ goals }: RunView): boolean =>
  goals.length > 2 || (goals.length === 2 && goals.some(({ target }) => target > 99));

const aims = (view: RunView, words: Locale<Strings>): TemplateResult =>
  html`<div class="plaque targets ${isCrowded(view) ? 'crowded' : ''}">
      <span class="tag">${words.t.goal}</span>${goalCounters(view.goals, words)}
    </div>
    <div class="plaque score">
      <span class="tag">${words.t.stage(view.stage)}</span>
      <b>${words.number(view.score)}</b>${starMeter(view)}
    </div>`;

/** The counters as the eye follows them, step by step. */
export function counters(view: RunView, words: Locale<Strings>): TemplateResult {
  const { t } = words;
  const few = view.status.type === 'playing' && view.movesLeft <= FEW_MOVES;
  const contest =
    view.challenge &&
    html`<div class="plaque mode">
        <span class="tag">${t.challenge}</span><b>${t.challenges[view.challenge.kind]}</b>
      </div>
      <div class="plaque score">
        <span class="tag">${t.score}</span><b>${words.number(view.score)}</b>
      </div>`;
  return html`<div class="hud" aria-hidden="true">
    <div class="plaque moves ${few ? 'few' : ''}">
      <span class="tag">${t.moves}</span><b>${view.movesLeft}</b>
    </div>
    ${contest ?? aims(view, words)}
  </div>`;
}

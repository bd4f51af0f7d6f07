import { html, type TemplateResult } from 'lit';
import { isMet } from '../../../party/fusion/rules/goal.ts';
import { BOOSTERS, type Booster } from '../../../party/fusion/rules/intent.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { boosterArt } from '../art/boosters.ts';
import { icon } from '../art/drawing.ts';
import { starArt } from '../art/props.ts';
import { describeGoals, goalCounters, type Words } from '../goals.ts';

const FEW_MOVES = 3;

/** Each star takes a third of the bar. Any victory earns the first, whatever the score. */
function starMeter({ score, goals, starScores: [two, three] }: RunView): TemplateResult {
  const byScore = score < two ? (2 * score) / two : 2 + (score - two) / (three - two);
  const stars = Math.min(3, Math.max(byScore, goals.every(isMet) ? 1 : 0));
  return html`<div class="meter">
    <div class="fill" .style=${`scale: ${stars / 3} 1`}></div>
    <div class="marks">${[1, 2, 3].map((star) => icon(starArt(star <= stars)))}</div>
  </div>`;
}

/** The counters as the eye follows them, step by step. */
export function counters(view: RunView, words: Words): TemplateResult {
  const { t } = words;
  const few = view.status.type === 'playing' && view.movesLeft <= FEW_MOVES;
  return html`<div class="hud" aria-hidden="true">
    <div class="plaque moves ${few ? 'few' : ''}">
      <span class="tag">${t.moves}</span><b>${view.movesLeft}</b>
    </div>
    <div class="plaque targets">
      <span class="tag">${t.goal}</span>${goalCounters(view.goals, words)}
    </div>
    <div class="plaque score">
      <span class="tag">${t.stage(view.stage)}</span>
      <b>${words.number(view.score)}</b>${starMeter(view)}
    </div>
  </div>`;
}

/** The same counters for assistive technology, which gets the room's figures at once. */
export function spokenCounters({ movesLeft, score, goals }: RunView, words: Words): string {
  const { t } = words;
  return `${t.moves}: ${movesLeft}. ${t.score}: ${words.number(score)}. ${describeGoals(goals, words)}.`;
}

export function kit(view: RunView, { t }: Words, use: (booster: Booster) => void): TemplateResult {
  const button = (booster: Booster): TemplateResult => {
    const left = view.boosters[booster];
    return html`<button
      class="booster ${left === 0 ? 'spent' : ''}"
      aria-describedby="left-${booster}"
      @click=${() => use(booster)}
    >
      <span class="plaque" aria-hidden="true">
        ${icon(boosterArt(booster, view.reviveMoves))}<span class="count">${left}</span>
      </span>
      <span class="name">${t.boosters[booster]}</span>
      <span id="left-${booster}" hidden>${t.usesLeft(left)}</span>
    </button>`;
  };
  return html`<div class="kit">
    <div class="shelf"></div>
    ${BOOSTERS.map(button)}
  </div>`;
}

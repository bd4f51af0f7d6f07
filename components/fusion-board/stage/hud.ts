import { html, type TemplateResult } from 'lit';
import { isMet } from '../../../party/fusion/rules/goal.ts';
import { BOOSTERS, type Booster } from '../../../party/fusion/rules/intent.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { boosterArt } from '../art/boosters.ts';
import { icon } from '../art/drawing.ts';
import { starArt } from '../art/props.ts';
import { describeGoals, goalCounters, type Words } from '../goals.ts';

const FEW_MOVES = 3;

/** The first star is for winning at all, so its mark only shows the way to the other two. */
function starMeter({ score, goals, starScores: [two, three] }: RunView): TemplateResult {
  const marks = [
    { at: two / 2, earned: goals.every(isMet) || score >= two / 2 },
    { at: two, earned: score >= two },
    { at: three, earned: score >= three },
  ];
  return html`<div class="meter">
    <div class="fill" .style=${`scale: ${Math.min(1, score / three)} 1`}></div>
    ${marks.map(
      ({ at, earned }) =>
        html`<span class="mark" .style=${`left: ${(100 * at) / three}%`}
          >${icon(starArt(earned))}</span
        >`,
    )}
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
      aria-label=${t.boosters[booster]}
      aria-describedby="left-${booster}"
      @click=${() => use(booster)}
    >
      <span class="plaque">
        ${icon(boosterArt(booster, view.reviveMoves))}<span class="count">${left}</span>
      </span>
      <span class="name">${t.boosters[booster]}</span>
      <span id="left-${booster}" hidden>${t.usesLeft(left)}</span>
    </button>`;
  };
  return html`<div class="kit">${BOOSTERS.map(button)}</div>`;
}

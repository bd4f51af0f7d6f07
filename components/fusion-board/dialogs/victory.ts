import { html, nothing, type TemplateResult } from 'lit';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import type { RunView, Stars } from '../../../party/fusion/rules/view.ts';
import '../../core/dialog.ts';
import { icon } from '../art/drawing.ts';
import { raysArt, sparksArt } from '../art/flashes.ts';
import { guardian } from '../dragon/guardian.ts';
import { goalCounters, starRating, type Words } from '../goals.ts';

export interface Victory {
  view: RunView;
  stars: Stars;
  bestScore: number;
  isLastStage: boolean;
  start: (stage: number) => void;
  goHome: () => void;
}

export function victoryDialog(victory: Victory, words: Words): TemplateResult {
  const { view, stars, bestScore, isLastStage, start, goHome } = victory;
  const { t } = words;
  return html`<vira-dialog class="own victory" heading=${t.victory}>
    <div class="showcase">
      <div class="rays">${icon(raysArt)}</div>
      <div class="fireworks">${ELEMENTS.map((element) => icon(sparksArt(element)))}</div>
      ${guardian(view.stage, 'happy')}${starRating(stars, words)}
    </div>
    <dl class="summary">
      <div>
        <dt>${t.stage(view.stage)}</dt>
        <dd>${goalCounters(view.goals, words)}<span class="visually-hidden">${t.goalMet}</span></dd>
      </div>
      <div>
        <dt>${t.score}</dt>
        <dd>${words.number(view.score)}</dd>
      </div>
      <div>
        <dt>${t.best}</dt>
        <dd>${words.number(Math.max(bestScore, view.score))}</dd>
      </div>
    </dl>
    ${isLastStage ? html`<p class="sentence">${t.campaignDone}</p>` : nothing}
    <button
      class="button primary"
      data-focus
      @click=${() => start(view.stage + (isLastStage ? 0 : 1))}
    >
      ${isLastStage ? t.playAgain : t.nextStage}
    </button>
    <button class="button" @click=${goHome}>${t.home}</button>
  </vira-dialog>`;
}

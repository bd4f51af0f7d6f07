import { html, nothing, type TemplateResult } from 'lit';
import { isMet } from '../../../party/fusion/rules/goal.ts';
import type { DefeatReason, RunView } from '../../../party/fusion/rules/view.ts';
import '../../core/dialog.ts';
import { icon } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { guardian } from '../dragon/guardian.ts';
import { describeGoals, goalCounters, type Words } from '../goals.ts';
import { dropsLabel } from '../grid/labels.ts';

const preview = ({ nextDrops }: RunView, { t }: Words): TemplateResult =>
  html`<div class="well drops" role="img" aria-label=${dropsLabel(nextDrops, t)}>
    <span class="tag">${t.nextDrops}</span>${nextDrops.map((element) => icon(gemArt(element)))}
  </div>`;

function shortfall(view: RunView, reason: DefeatReason, words: Words): TemplateResult {
  const missing = view.goals.filter((goal) => !isMet(goal));
  return html`<p class="task">${words.t.reasons[reason]}</p>
    <div class="shortfall">
      ${guardian(view.stage, 'sad')}
      <div class="plaque">
        <span class="tag">${words.t.missing}</span>${goalCounters(missing, words)}
        <span class="visually-hidden">${describeGoals(missing, words)}</span>
      </div>
    </div>
    ${reason === 'out-of-moves' ? preview(view, words) : nothing}`;
}

/** The moves have run out, but the run can still go on. */
export function reviveDialog(
  view: RunView,
  words: Words,
  choices: { revive: () => void; giveUp: () => void },
): TemplateResult {
  const { t } = words;
  return html`<vira-dialog class="own defeat" heading=${t.defeat}>
    ${shortfall(view, 'out-of-moves', words)}
    <p id="revives" class="sentence">${t.reviveOffer(view.boosters.revive)}</p>
    <button class="button primary" data-focus aria-describedby="revives" @click=${choices.revive}>
      ${t.extraMoves(view.reviveMoves)}
    </button>
    <button class="button" @click=${choices.giveUp}>${t.giveUp}</button>
  </vira-dialog>`;
}

export function defeatDialog(
  view: RunView,
  reason: DefeatReason,
  words: Words,
  choices: { again: () => void; goHome: () => void },
): TemplateResult {
  const { t } = words;
  return html`<vira-dialog class="own defeat" heading=${t.defeat}>
    ${shortfall(view, reason, words)}
    <button class="button primary" data-focus @click=${choices.again}>${t.playAgain}</button>
    <button class="button" @click=${choices.goHome}>${t.home}</button>
  </vira-dialog>`;
}

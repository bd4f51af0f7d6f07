import { html, nothing, type TemplateResult } from 'lit';
import type { World } from '../../../party/fusion/rules/campaign/campaign.ts';
import { lockOf, recommendedStage } from '../../../party/fusion/rules/campaign/lock.ts';
import { MAX_STARS, starsIn, starsOf } from '../../../party/fusion/rules/campaign/progress.ts';
import { icon } from '../art/drawing.ts';
import { lockArt } from '../art/props.ts';
import { describeGoals, goalCounters } from '../goals.ts';
import { worldNames } from '../world.ts';
import { LANDS } from './lands/index.ts';
import { explain, stagesOf } from './requirements.ts';
import { chestButton, starIcon, type Journey } from './road.ts';

/** Every world with its stars. One that is not reached yet can still be looked at. */
export function worldTabs(
  shown: World,
  visit: (world: World) => void,
  journey: Journey,
): TemplateResult {
  const {
    campaign,
    state: { progress },
    words,
  } = journey;
  const { t } = words;
  const tab = (world: World): TemplateResult => {
    const { id, theme, firstStage } = world;
    const stages = stagesOf(campaign, id);
    const [held, all] = [starsIn(progress, stages), stages.length * MAX_STARS];
    const isLocked = lockOf(campaign, progress, firstStage) !== undefined;
    const standing = isLocked ? t.lockedWorld : t.starsOf(held, all);
    const name = `${t.world(id)}: ${words.of(worldNames)[theme]}. ${standing}`;
    return html`<button
      class="world ${theme}"
      aria-current=${id === shown.id ? 'true' : nothing}
      @click=${() => visit(world)}
    >
      <span class="visually-hidden">${name}</span>
      <span class="emblem">
        <svg viewBox="-150 -280 300 280" stroke-width="3" aria-hidden="true">
          ${LANDS[theme].summit}
        </svg>
      </span>
      <span class="name" aria-hidden="true">${words.of(worldNames)[theme]}</span>
      <span class="count" aria-hidden="true"
        >${isLocked ? icon(lockArt) : starIcon()}${held}/${all}</span
      >
    </button>`;
  };
  return html`<nav class="worlds" aria-label=${t.worlds}>${campaign.worlds.map(tab)}</nav>`;
}

/** Beside a wide map: what to play next, and the chests of the world that is shown. */
export function guide({ firstStage, lastStage }: World, journey: Journey): TemplateResult {
  const {
    campaign,
    state: { progress },
    words,
  } = journey;
  const { t } = words;
  const next = recommendedStage(campaign, progress);
  const goals = campaign.stages[next - 1]?.goals ?? [];
  const lock = lockOf(campaign, progress, progress.currentStage);
  const chests = campaign.chests.filter(({ stage }) => stage >= firstStage && stage <= lastStage);
  return html`<aside class="guide">
    <section class="plaque">
      <h3 class="tag">${t.stage(next)}</h3>
      ${starsOf(progress, progress.currentStage) > 0 ? html`<p>${t.finished}</p>` : nothing}
      ${goalCounters(goals, words)}
      <p class="sentence">${lock ? explain(lock, words) : describeGoals(goals, words)}</p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => journey.select(next)}
      >
        ${t.see(next)}
      </button>
    </section>
    ${
      chests.length > 0
        ? html`<section class="plaque">
            <h3 class="tag">${t.chests}</h3>
            <div class="hoard">${chests.map((prize) => chestButton(prize, journey))}</div>
          </section>`
        : nothing
    }
  </aside>`;
}

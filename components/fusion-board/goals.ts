import { html, type TemplateResult } from 'lit';
import { isMet, type GoalProgress } from '../../party/fusion/rules/goal.ts';
import type { Locale } from '../core/locale.ts';
import { icon } from './art/drawing.ts';
import { goalArt } from './art/pieces.ts';
import { starArt, tickArt } from './art/props.ts';
import type { Strings } from './strings.ts';

export type Words = Locale<Strings>;

/** What is left to do, as a sentence with no full stop. */
export function describeGoals(goals: readonly GoalProgress[], words: Words): string {
  const { t, language } = words;
  const tasks = goals
    .filter((goal) => !isMet(goal))
    .map((goal) => {
      const amount = words.number(goal.target - goal.done);
      if (goal.type !== 'collect') return t.goals[goal.type](amount);
      return t.goals.collect(amount, t.elements[goal.element]);
    });
  const sentence = new Intl.ListFormat(language).format(tasks) || t.goalMet;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** Each goal's picture and how much of it is left. It is for the eye: `describeGoals` is read out. */
export const goalCounters = (goals: readonly GoalProgress[], words: Words): TemplateResult =>
  html`<div class="goals" aria-hidden="true">
    ${goals.map(
      (goal) =>
        html`<span class="goal">
          ${icon(goalArt(goal))}
          <b>${isMet(goal) ? icon(tickArt) : words.number(goal.target - goal.done)}</b>
        </span>`,
    )}
  </div>`;

export const starRating = (stars: number, { t }: Words): TemplateResult =>
  html`<div class="stars" role="img" aria-label=${t.stars(stars)}>
    ${[1, 2, 3].map((star) => icon(starArt(star <= stars)))}
  </div>`;

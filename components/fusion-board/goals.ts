import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isMet, type GoalProgress } from '../../party/fusion/rules/goal.ts';
import type { Locale } from '../core/locale.ts';
import { icon } from './art/drawing.ts';
import { goalArt } from './art/pieces.ts';
import { tickArt } from './art/props.ts';
import { goalStrings } from './stage/goal-strings.ts';
import { strings } from './strings.ts';

/** Any element's locale will do: goals bring their own words. */
export type Words = Pick<Locale<unknown>, 'language' | 'number' | 'of'>;

/** What is left to do, as a sentence with no full stop. */
export function describeGoals(goals: readonly GoalProgress[], words: Words): string {
  const t = words.of(goalStrings);
  const tasks = goals
    .filter((goal) => !isMet(goal))
    .map((goal) => {
      const amount = words.number(goal.target - goal.done);
      if (goal.type !== 'collect') return t.goals[goal.type](amount);
      return t.goals.collect(amount, words.of(strings).elements[goal.element]);
    });
  const sentence = new Intl.ListFormat(words.language).format(tasks) || t.goalMet;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** Each goal's picture and how much of it is left. It is for the eye: `describeGoals` is read out. */
export const goalCounters = (goals: readonly GoalProgress[], words: Words): TemplateResult =>
  html`<div class="goals" aria-hidden="true">
    ${goals.map(
      (goal) =>
        html`<span class="goal">
          ${guard([goal.type === 'collect' ? goal.element : goal.type], () => icon(goalArt(goal)))}
          <b>${isMet(goal) ? icon(tickArt) : words.number(goal.target - goal.done)}</b>
        </span>`,
    )}
  </div>`;

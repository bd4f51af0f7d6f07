import type { Element } from './piece.ts';
import { pointsOf, type Step } from './step.ts';

/** One thing that a stage asks for. Ice counts layers; ice and eggs mean all on the board. */
export type Goal =
  | { readonly type: 'score'; readonly target: number }
  | { readonly type: 'collect'; readonly element: Element; readonly target: number }
  | { readonly type: 'ice'; readonly target: number }
  | { readonly type: 'eggs'; readonly target: number };

/** `done` rises from 0 to the target, and stops there. */
export type GoalProgress = Goal & { readonly done: number };

function gain(goal: Goal, step: Step): number {
  switch (goal.type) {
    case 'score':
      return pointsOf(step);
    case 'collect':
      return step.type === 'clear'
        ? step.cleared.filter(({ piece }) => piece.element === goal.element).length
        : 0;
    case 'ice':
      return step.type === 'clear' ? step.cracked.length : 0;
    case 'eggs':
      return step.type === 'rescue' ? step.cells.length : 0;
  }
}

/** The goals after a step. */
export const advanceGoals = (goals: readonly GoalProgress[], step: Step): GoalProgress[] =>
  goals.map((goal) => {
    const done = Math.min(goal.target, goal.done + gain(goal, step));
    return done === goal.done ? goal : { ...goal, done };
  });

export const isMet = (goal: GoalProgress): boolean => goal.done >= goal.target;

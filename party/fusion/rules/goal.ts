import type { Element } from './piece.ts';
import { pointsOf, rocksBroken, type ClearStep, type Step } from './step.ts';

/** One thing that a stage asks for. Ice counts layers; ice, eggs and rocks mean all at the start. */
export type Goal =
  | { readonly type: 'score'; readonly target: number }
  | { readonly type: 'collect'; readonly element: Element; readonly target: number }
  | { readonly type: 'ice'; readonly target: number }
  | { readonly type: 'eggs'; readonly target: number }
  | { readonly type: 'rocks'; readonly target: number }
  /** The target is its health. */
  | { readonly type: 'boss'; readonly weakness: Element; readonly target: number };

/** `done` rises from 0 to the target, and stops there. */
export type GoalProgress = Goal & { readonly done: number };

export const WEAKNESS_DAMAGE = 3;

/** Each piece cleared hurts a boss by one, or more if of its weakness. Ice absorbs the blow. */
export const damageOf = ({ cleared, cracked }: ClearStep, weakness: Element): number =>
  cleared.reduce((sum, { cell, piece }) => {
    if (cracked.includes(cell)) return sum;
    return sum + (piece.element === weakness ? WEAKNESS_DAMAGE : 1);
  }, 0);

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
    case 'rocks':
      return step.type === 'clear' ? rocksBroken(step) : 0;
    case 'boss':
      return step.type === 'clear' ? damageOf(step, goal.weakness) : 0;
  }
}

/** The goals after a step. */
export const advanceGoals = (
  goals: readonly GoalProgress[],
  step: Step,
): readonly GoalProgress[] =>
  step.type === 'undo'
    ? step.goals
    : goals.map((goal) => {
        const done = Math.min(goal.target, goal.done + gain(goal, step));
        return done === goal.done ? goal : { ...goal, done };
      });

export const isMet = (goal: GoalProgress): boolean => goal.done >= goal.target;

/** A challenge has no goals, so nothing wins it early. */
export const areMet = (goals: readonly GoalProgress[]): boolean =>
  goals.length > 0 && goals.every(isMet);

/** In order. Each but the last ends with a move on the board. */
export const TUTORIAL_STEPS = ['swap', 'goal', 'fusion', 'boosters', 'done'] as const;

export const LAST_STEP = TUTORIAL_STEPS.length - 1;

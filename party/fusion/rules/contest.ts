import type { Stage } from './stage.ts';

export const CHALLENGE_KINDS = ['mirror', 'friend', 'ghost'] as const;

export type ChallengeKind = (typeof CHALLENGE_KINDS)[number];

/** What makes a run one side of a challenge: it is played for score alone, with no help. */
export interface Contest {
  readonly kind: ChallengeKind;
  /** The room that holds the seed, and is told the score. */
  readonly bracketId: string;
  /** No move counts from then on, and the seed is a secret no more. */
  readonly closesAt: number;
}

export const FINISH_REASONS = ['out-of-moves', 'gave-up', 'closed', 'abandoned'] as const;

export type FinishReason = (typeof FINISH_REASONS)[number];

/** An open board. A challenge reads only a stage's layout, elements and moves. */
export const CHALLENGE_STAGE: Stage = {
  id: 1,
  layout: Array<string>(7).fill('.......'),
  elements: ['fire', 'water', 'earth', 'air', 'shadow'],
  moves: 20,
  goals: [{ type: 'score', target: 1 }],
  starScores: [1, 2],
  kit: 'a',
};

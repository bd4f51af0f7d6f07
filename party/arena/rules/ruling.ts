import { end } from './ending.ts';
import type { Outcome } from './events.ts';
import type { Match, Step } from './match.ts';

export const VERDICTS = ['seat-0', 'seat-1', 'draw', 'void'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const OUTCOMES: Record<Verdict, Outcome> = {
  'seat-0': { reason: 'ruling', winner: 0 },
  'seat-1': { reason: 'ruling', winner: 1 },
  draw: { reason: 'draw', winner: null },
  void: { reason: 'void', winner: null },
};

export const revisionOf = (outcome: Outcome | null): number => outcome?.revision ?? 0;

/** Replaces the result of any match, live or finished. Its kicks and goals stay as they were. */
export const force = (match: Match, verdict: Verdict): Step =>
  end(match, { ...OUTCOMES[verdict], revision: revisionOf(match.outcome) + 1 });

import type { Typed } from '../../../platform/protocol.ts';
import { CHALLENGE_STAGE, type ChallengeKind } from '../contest.ts';
import type { Tally } from '../tally.ts';
import type { FusionOutcome, FusionState } from './state.ts';

/** A bracket has opened a run for the player. */
export interface ChallengeStarted {
  type: 'challenge.started';
  runId: string;
  kind: ChallengeKind;
  bracketId: string;
}

/** Its bracket has the score. */
export interface ChallengeEnded {
  type: 'challenge.ended';
  runId: string;
  score: number;
  /** A run that the server could not replay has none. */
  tally: Tally | null;
}

const isStart = (event: Typed): event is ChallengeStarted => event.type === 'challenge.started';

export const isChallengeEnd = (event: Typed): event is ChallengeEnded =>
  event.type === 'challenge.ended';

const toRun = (runId: string, type: 'run.abandon' | 'run.settled'): FusionOutcome['mail'] => [
  { party: 'run', room: runId, call: { type } },
];

/** A challenge takes the player's one place for a live run, and leaves the campaign as it was. */
export function detour(state: FusionState, event: Typed): FusionOutcome | undefined {
  const { liveRun } = state;
  if (isChallengeEnd(event)) {
    const freed = liveRun?.runId === event.runId ? { ...state, liveRun: null } : state;
    return { state: freed, mail: toRun(event.runId, 'run.settled') };
  }
  if (!isStart(event) || liveRun?.runId === event.runId) return undefined;
  const { runId, kind, bracketId } = event;
  if (liveRun) return { state, mail: toRun(runId, 'run.abandon') };
  const challenge = { kind, bracketId };
  return { state: { ...state, liveRun: { runId, stage: CHALLENGE_STAGE.id, challenge } } };
}

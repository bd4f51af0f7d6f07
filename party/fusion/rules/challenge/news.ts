import { seasonAt } from '../../../seasons/rules/calendar.ts';
import type { ScoreEvent } from '../../../seasons/rules/leaderboard.ts';
import type { ChallengeMail } from '../../schemas/challenge.ts';
import type { ChallengeEnded, ChallengeStarted } from '../campaign/detour.ts';
import { leave, takeSeat } from './seats.ts';
import type { Attempt, ChallengeContext, ChallengeOutcome, ChallengeState } from './state.ts';

type Reader<Type> = (
  state: ChallengeState,
  letter: Extract<ChallengeMail, { type: Type }>,
  context: ChallengeContext,
) => ChallengeOutcome;

const FIELDS = { mirror: 'eventRun', friend: 'friendRun', ghost: 'ghostReplay' } as const;

export const seasonPointsOf = ({ season }: ChallengeState, now: number): number =>
  season.number === seasonAt(now).number ? season.points : 0;

export const refused: Reader<'challenge.refused'> = (state, { runId, code }) => {
  const { entering, used } = state;
  if (entering?.runId !== runId) return { state };
  const { kind, day } = entering;
  const back = day === used.day ? { ...used, [kind]: used[kind] - 1 } : used;
  return { state: { ...state, entering: null, refusal: { kind, code }, used: back } };
};

export const seated: Reader<'challenge.seated'> = (before, letter, context) => {
  const { runId, bracketId, closesAt } = letter;
  const { entering } = before;
  if (entering?.runId !== runId) {
    // They were erased on their way in, before their room knew which bracket to tell.
    const isKnown = before.seats.some((seat) => seat.bracketId === bracketId);
    return { state: before, mail: isKnown ? [] : leave([letter], context.playerId) };
  }
  const { kind } = entering;
  const isMirror = kind === 'mirror';
  const { state, mail } = takeSeat(before, { bracketId, closesAt, isOwed: isMirror }, context);
  const attempt: Attempt = { bracketId, runId, closesAt, finish: null };
  const lastMirror = isMirror ? state.eventRun : state.lastMirror;
  const started: ChallengeStarted = { type: 'challenge.started', runId, kind, bracketId };
  return {
    state: { ...state, entering: null, lastMirror, [FIELDS[kind]]: attempt },
    mail,
    events: [started],
  };
};

export const scored: Reader<'challenge.scored'> = (state, letter, { now }) => {
  const { runId, score, place, total, tally } = letter;
  const field = Object.values(FIELDS).find((name) => state[name]?.runId === runId);
  const attempt = field && state[field];
  if (!field || !attempt || attempt.finish) return { state };
  const { number } = seasonAt(now);
  // A season freezes when its last mirror closes, and a run never counts in the one after.
  const counts = field === 'eventRun' && seasonAt(attempt.closesAt - 1).number === number;
  const seasonPoints = counts ? score : 0;
  const points = seasonPointsOf(state, now) + seasonPoints;
  const finish = { score, place, total, seasonPoints, trophies: null };
  const ended: ChallengeEnded = { type: 'challenge.ended', runId, score, tally };
  const sum: ScoreEvent = { type: 'season.score', ladder: 'fusion', score: points };
  return {
    state: { ...state, [field]: { ...attempt, finish }, season: { number, points } },
    events: seasonPoints > 0 ? [ended, sum] : [ended],
  };
};

export const placed: Reader<'challenge.placed'> = (state, letter) => {
  const { bracketId, place, total, trophies } = letter;
  const owed = state.seats.find((seat) => seat.bracketId === bracketId && seat.isOwed);
  if (!owed) return { state };
  const final = (attempt: Attempt | null): Attempt | null =>
    attempt?.bracketId === bracketId && attempt.finish
      ? { ...attempt, finish: { ...attempt.finish, place, total, trophies } }
      : attempt;
  return {
    state: {
      ...state,
      trophies: state.trophies + trophies,
      eventRun: final(state.eventRun),
      lastMirror: final(state.lastMirror),
      seats: state.seats.map((seat) => (seat === owed ? { ...seat, isOwed: false } : seat)),
    },
  };
};

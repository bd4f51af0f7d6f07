import type { DefenceCard, KickCard } from '../../party/arena/rules/cards.ts';
import type { Reveal } from '../../party/arena/rules/events.ts';
import { goalsOf } from '../../party/arena/rules/score.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import type { Team } from './art/palette.ts';
import { seatOf, teamOf, type Score } from './match/standpoint.ts';

export interface KickDetail {
  matchId: string;
  /** Counts from 1, through sudden death. */
  turn: number;
  kicker: Team;
  kick: KickCard;
  defence: DefenceCard;
  goals: Reveal['goals'];
  /** After this kick. */
  score: Score;
}

declare module '../core/events.ts' {
  interface ArcadeEvents {
    'arena-kick': KickDetail;
    'arena-end': { matchId: string; score: Score };
  }
}

export function kickDetail(matchId: string, view: MatchView, reveal: Reveal): KickDetail {
  const { turn, kick, defence, goals } = reveal;
  const scored = (team: Team): number => goalsOf(view.history.slice(0, turn), seatOf(view, team));
  const score = { you: scored('you'), opponent: scored('opponent') };
  return { matchId, turn, kicker: teamOf(view, reveal.kicker), kick, defence, goals, score };
}

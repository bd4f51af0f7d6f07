import type { Hand, KickCard, VipCard } from './cards.ts';
import { moveDueAt } from './clock.ts';
import { commitmentTo } from './commitment.ts';
import type { ArenaConfig, Queue } from './config.ts';
import type { MatchEvent, Outcome, Reveal } from './events.ts';
import type { BotLevel, Match, MatchKind } from './match.ts';
import { graceEndsAt } from './presence.ts';
import { goalsOf, outcomeByGoals } from './score.ts';
import { both, type Both, type Seat, type Viewer } from './seat.ts';
import { isSuddenDeath, kickerOf, moverOf, turnOf } from './turn.ts';
import { isWinnerCertain, vipInHand, vipPlayed } from './vip.ts';

/** What everybody knows about a seat. */
export interface PlayerView {
  /** A bot must be labelled as one wherever it is shown. */
  bot: BotLevel | null;
  goals: number;
  /** Changes only at a reveal, so it still counts a kick that is face down. */
  hand: Hand;
  /** Set while the player is away, or has yet to show up. */
  graceEndsAt: number | null;
}

/** What only the seat's own player knows. */
export interface OwnView {
  seat: Seat;
  /** The face-down kick, for its kicker and for a defender who used Visão Noturna. */
  kick: KickCard | null;
  /** VIP cards that are held and not yet played. */
  vip: VipCard[];
  vipPlayed: VipCard[];
  autoUse: boolean;
  /** Decisions missed in a row. */
  missed: number;
}

export interface ClockView {
  /** Whose move it is. */
  seat: Seat;
  /** The clock is full until this instant, which lets the reveal play out. Moves may come sooner. */
  startsAt: number;
  /** When the server moves instead. While that player is away, this is the end of the wait. */
  endsAt: number;
}

export interface MatchView {
  kind: MatchKind;
  queue: Queue;
  config: ArenaConfig;
  phase: 'waiting' | 'kick' | 'defence' | 'over';
  /** Counts from 1, through sudden death. A finished match stays on its last turn. */
  turn: number;
  kicker: Seat;
  suddenDeath: boolean;
  /** No VIP card could change the winner any more, so none can be played. */
  winnerCertain: boolean;
  players: Both<PlayerView>;
  /** Null for a spectator. */
  you: OwnView | null;
  clock: ClockView | null;
  /** Set while a kick is face down. */
  commitment: string | null;
  history: readonly Reveal[];
  outcome: Outcome | null;
}

/** With `eventsFor`, the only way that anything about a live match leaves the server. */
export function view(match: Match, viewer: Viewer): MatchView {
  const { kind, queue, config, history, faceDown, outcome } = match;
  const playedOut = outcome !== null && outcomeByGoals(match) !== null;
  const turn = playedOut ? history.length : turnOf(match);
  return {
    kind,
    queue,
    config,
    phase: phaseOf(match),
    turn,
    kicker: kickerOf(match, turn),
    suddenDeath: isSuddenDeath(match, turn),
    winnerCertain: isWinnerCertain(match),
    players: both((seat) => ({
      bot: match.players[seat].bot,
      goals: goalsOf(history, seat),
      hand: match.players[seat].hand,
      graceEndsAt: outcome ? null : graceEndsAt(match, seat),
    })),
    you: viewer === 'spectator' ? null : ownView(match, viewer),
    clock: clockView(match, viewer),
    commitment: faceDown && commitmentTo(turn, faceDown.card, faceDown.salt),
    history,
    outcome,
  };
}

export const eventsFor = (events: readonly MatchEvent[], viewer: Viewer): MatchEvent[] =>
  events.filter((event) =>
    event.type === 'vip.peek' || event.type === 'vip.change' ? event.seat === viewer : true,
  );

function phaseOf({ outcome, clock, faceDown }: Match): MatchView['phase'] {
  if (outcome) return 'over';
  if (!clock) return 'waiting';
  return faceDown ? 'defence' : 'kick';
}

function ownView(match: Match, seat: Seat): OwnView {
  const { faceDown } = match;
  const { autoUse, missed } = match.players[seat];
  const knowsKick = faceDown && (faceDown.seen || moverOf(match) !== seat);
  const kick = knowsKick ? faceDown.card : null;
  const cards = { vip: vipInHand(match, seat), vipPlayed: vipPlayed(match, seat) };
  return { seat, kick, ...cards, autoUse, missed };
}

function clockView(match: Match, viewer: Viewer): ClockView | null {
  if (!match.clock) return null;
  const seat = moverOf(match);
  const clock = viewer === seat ? match.clock : { ...match.clock, secretMs: 0 };
  return { seat, startsAt: clock.startsAt, endsAt: moveDueAt(match, clock) };
}

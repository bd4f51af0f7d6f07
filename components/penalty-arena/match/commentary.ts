/** The match in words, for the screen and for screen readers alike. */
import type { Outcome, Reveal } from '../../../party/arena/rules/events.ts';
import { other } from '../../../party/arena/rules/seat.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { Team } from '../art/palette.ts';
import type { ArenaStrings } from '../strings.ts';
import { facesBot, isYourMove, peekedKick, scoreOf, teamOf } from './standpoint.ts';

/** Two lines that take the prompt's place. */
export interface Note {
  title: string;
  detail: string;
}

/** To a spectator, neither side is "you". */
export function nameOf(text: ArenaStrings, view: MatchView, team: Team): string {
  if (team === 'opponent' && facesBot(view)) return text.bot;
  return view.you ? text[team] : text.sides[team];
}

/** Whose move it is, and in which role. */
export function prompt(text: ArenaStrings, view: MatchView): string {
  if (view.phase === 'waiting') {
    const awaited = view.players[0].graceEndsAt === null ? 1 : 0;
    return text.prompts.waiting(nameOf(text, view, view.you ? 'opponent' : teamOf(view, awaited)));
  }
  if (isYourMove(view)) return view.phase === 'kick' ? text.prompts.kick : text.prompts.defend;
  const mover = view.phase === 'kick' ? view.kicker : other(view.kicker);
  const name = nameOf(text, view, teamOf(view, mover));
  return view.phase === 'kick' ? text.prompts.theyKick(name) : text.prompts.theyDefend(name);
}

/** For your eyes only: what Visão Noturna showed. */
export function peekNote(text: ArenaStrings, view: MatchView): Note | undefined {
  const kick = peekedKick(view);
  return kick && { title: text.vip.peeked, detail: text.vip.peekedKick(text.cards[kick]) };
}

export function round(text: ArenaStrings, { turn, config, suddenDeath }: MatchView): string {
  const turns = config.kicksEach * 2;
  if (!suddenDeath) return text.round(turn, turns);
  return turn % turns === 1 ? text.freshHands : text.suddenDeath;
}

/** The word that fills the pitch. */
export function shout(text: ArenaStrings, { goals, defence }: Reveal): string {
  if (goals) return goals === 2 ? text.goldenGoal : text.goal;
  return defence === 'super-wall' ? text.walled : text.saved;
}

export function verdict(text: ArenaStrings, view: MatchView, { kicker, goals }: Reveal): string {
  const hero = goals ? kicker : other(kicker);
  const name = nameOf(text, view, teamOf(view, hero));
  const yours = hero === view.you?.seat;
  if (!goals) return yours ? text.verdicts.youSaved : text.verdicts.theySaved(name);
  const scored = yours ? text.verdicts.youScored : text.verdicts.theyScored(name);
  return goals === 2 ? `${scored} ${text.worthTwo}` : scored;
}

export function cardsPlayed(text: ArenaStrings, reveal: Reveal): string {
  const note = (applies: boolean, words: string): string => (applies ? ` (${words})` : '');
  const kick = text.cards[reveal.kick] + note(reveal.auto.kick, text.automatic);
  const defence =
    text.cards[reveal.defence] +
    note(reveal.nightVision, text.cards['night-vision']) +
    note(reveal.auto.defence, text.automatic);
  return `${text.kick}: ${kick}. ${text.defence}: ${defence}.`;
}

export function score(text: ArenaStrings, view: MatchView): string {
  const { you, opponent } = scoreOf(view);
  return `${nameOf(text, view, 'you')} ${you}, ${nameOf(text, view, 'opponent')} ${opponent}.`;
}

export interface Ending {
  kind: 'won' | 'lost' | 'draw' | 'void';
  headline: string;
  reason: string;
}

export function ending(text: ArenaStrings, view: MatchView, outcome: Outcome): Ending {
  const told = (kind: Ending['kind'], reason?: string): Ending => ({
    kind,
    headline: text.headlines[kind],
    reason: (!outcome.revision && reason) || text.endings.forced,
  });
  if (outcome.winner === null) return told(outcome.reason, text.endings[outcome.reason]);
  const kind = teamOf(view, outcome.winner) === 'you' ? 'won' : 'lost';
  return outcome.reason === 'ruling' ? told(kind) : told(kind, text.endings[outcome.reason][kind]);
}

/** For a screen reader: all that the last kick showed, and then what happens next. */
export function announcements(
  text: ArenaStrings,
  view: MatchView,
  end?: Ending,
): [kick: string, next: string] {
  const last = view.history.at(-1);
  const kick = last ? [cardsPlayed(text, last), verdict(text, view, last), score(text, view)] : [];
  const next = end
    ? `${end.headline} ${end.reason}`
    : `${round(text, view)}. ${prompt(text, view)}`;
  return [kick.join(' '), next];
}

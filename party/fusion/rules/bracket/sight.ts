import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { framesOf } from '../recording.ts';
import { entrantOf, scoreOf, setupOf, standings, type Bracket, type Entrant } from './bracket.ts';
import { CAPACITY, trophiesFor } from './terms.ts';
import type { BracketReplay, BracketView, Contender, ReplayedRun } from './view.ts';

type Runner = Entrant & { readonly isBot?: true };

export const UNKNOWN = refuse('bracket_unknown', 'There is no such challenge.');
const NOT_ENTERED = refuse('not_entered', 'Only its players see a challenge.');

/** A seat that never scored wins nothing, even with nobody else in the bracket. */
export const prizeOf = ({ terms }: Bracket, entrant: Entrant, place: number): number =>
  scoreOf(entrant) > 0 ? trophiesFor(terms.trophies, place) : 0;

function rivalOf(bracket: Bracket, you: Entrant | undefined): Runner | undefined {
  const { terms, entrants, bot } = bracket;
  if (terms.kind === 'friend') return entrants.find((entrant) => entrant !== you);
  if (bot) {
    const nobody = { playerId: null, nickname: null, level: 0, runId: null, hasFinished: true };
    const recorded = entrants.find(({ runId }) => runId === you?.ghostRunId);
    return recorded ?? { ...nobody, ...bot, isBot: true };
  }
  const ranked = standings(bracket);
  const index = ranked.findIndex((entrant) => entrant === you);
  return index < 0 ? ranked.at(-1) : ranked[index === 0 ? 1 : index - 1];
}

function contenderOf(runner: Runner, ranked: readonly Entrant[]): Contender {
  const { nickname, isBot = false, runId, scores, hasFinished } = runner;
  return {
    nickname,
    isBot,
    status: hasFinished ? 'finished' : runId ? 'playing' : 'waiting',
    score: scoreOf(runner),
    scores,
    place: ranked.indexOf(runner) + 1 || null,
  };
}

/** The only way out of a bracket: it names each field, so that no secret can slip through. */
export function viewFor(bracket: Bracket, playerId: string): Result<BracketView> {
  const { terms, entrants, isClosed } = bracket;
  const { kind, closesAt, moves, trophies } = terms;
  const you = entrantOf(bracket, playerId);
  if (!you && kind !== 'friend') return NOT_ENTERED;
  if (!you && entrants.length >= CAPACITY.friend) {
    return refuse('bracket_full', 'Every seat is taken.');
  }
  const ranked = standings(bracket);
  const rival = rivalOf(bracket, you);
  // On the same board, the points of each move would give the move away.
  const veil = kind === 'mirror' && !isClosed && { scores: [] };
  return ok({
    kind,
    closesAt,
    isClosed,
    moves,
    trophies,
    entrants: entrants.length,
    capacity: CAPACITY[kind],
    rows: ranked.map((entrant, i) => ({
      place: i + 1,
      nickname: entrant.nickname,
      score: scoreOf(entrant),
      trophies: prizeOf(bracket, entrant, i + 1),
      isYou: entrant === you,
    })),
    you: you ? contenderOf(you, ranked) : null,
    rival: rival ? { ...contenderOf(rival, ranked), ...veil } : null,
  });
}

function replayed(bracket: Bracket, runner: Runner): Result<ReplayedRun> {
  const { nickname, isBot = false, runId, swaps } = runner;
  const frames = framesOf(setupOf(bracket), swaps);
  return frames.ok ? ok({ nickname, isBot, runId, frames: frames.value }) : frames;
}

/** A mirror pays prizes, so nobody in it sees another's moves while its seed can be played. */
export function replayFor(bracket: Bracket, playerId: string): Result<BracketReplay> {
  const { terms, isClosed } = bracket;
  const you = entrantOf(bracket, playerId);
  if (!you) return NOT_ENTERED;
  if (!you.hasFinished) return refuse('run_unfinished', 'Finish your own run first.');
  const rival = rivalOf(bracket, you);
  const isShown = rival?.hasFinished && (isClosed || terms.kind !== 'mirror');
  const own = replayed(bracket, you);
  if (!own.ok) return own;
  const other = isShown ? replayed(bracket, rival) : ok(null);
  if (!other.ok) return other;
  return ok({ kind: terms.kind, closesAt: terms.closesAt, you: own.value, rival: other.value });
}

import type { Chance } from '../../../platform/rules/chance.ts';
import type { Mail } from '../../../player/rules/slice.ts';
import type { BracketLetter } from '../../schemas/bracket.ts';
import type { ChallengeMail } from '../../schemas/challenge.ts';
import type { RunReport } from '../../schemas/run.ts';
import {
  advance,
  amend,
  entrantOf,
  isDueToClose,
  isPlaying,
  openBracket,
  scoreOf,
  seat,
  setupOf,
  standings,
  type Bracket,
} from './bracket.ts';
import { prizeOf, UNKNOWN } from './sight.ts';

/** What a letter or the clock does to a bracket. It is stored and posted in one write. */
export interface Turn {
  readonly bracket: Bracket | undefined;
  readonly mail?: readonly Mail[];
}

interface Moment {
  /** The bracket's. */
  readonly id: string;
  readonly now: number;
  readonly chance: Chance;
}

type Letter<Type> = Extract<BracketLetter, { type: Type }>;

/** A player's room has the bracket's partner. Nothing goes to someone who has been forgotten. */
const toPlayer = (id: string, playerId: string | null, call: ChallengeMail): Mail[] =>
  playerId ? [{ party: 'player', room: id.replace(/\..*/, `.${playerId}`), call }] : [];

const toRun = (runId: string | null, call: Mail['call']): Mail[] =>
  runId ? [{ party: 'run', room: runId, call }] : [];

function enter(before: Bracket | undefined, letter: Letter<'bracket.enter'>, moment: Moment): Turn {
  const { person, runId } = letter;
  const { playerId } = person;
  const seated = before ? seat(before, person, runId, moment.now) : UNKNOWN;
  if (!seated.ok) {
    const { code } = seated.error;
    const mail = toPlayer(moment.id, playerId, { type: 'challenge.refused', runId, code });
    return { bracket: before, mail };
  }
  const bracket = seated.value;
  const { stage, settings, seed, challenge } = setupOf(bracket);
  const setup = { stage, settings, challenge: { ...challenge, seed } };
  const opening = { type: 'run.open', playerId, revision: bracket.terms.revision, ...setup };
  return { bracket, mail: toRun(runId, opening) };
}

/** Only a run that is being played has a word to say, so nothing changes a final score. */
function report(before: Bracket, letter: RunReport): Turn {
  const { runId } = letter;
  const entrant = before.entrants.find((it) => it.runId === runId && isPlaying(it));
  if (!entrant) return { bracket: before };
  if (letter.type === 'bracket.start') {
    const place = { runId, bracketId: before.id, closesAt: before.terms.closesAt };
    const mail = toPlayer(before.id, entrant.playerId, { type: 'challenge.seated', ...place });
    return { bracket: before, mail };
  }
  const { scores } = letter;
  if (letter.type === 'bracket.move') return { bracket: advance(before, entrant, { scores }) };
  const { swaps, tally } = letter;
  const bracket = advance(before, entrant, { swaps, scores, hasFinished: true });
  const ranked = standings(bracket);
  const place = ranked.findIndex((it) => it.runId === runId) + 1;
  const result = { runId, score: scoreOf(letter), place, total: ranked.length, tally };
  const mail = toPlayer(bracket.id, entrant.playerId, { type: 'challenge.scored', ...result });
  return { bracket, mail };
}

/** Their score stays, for others' places and ghosts, unless it would keep trophies from someone. */
function forget(bracket: Bracket, playerId: string): Turn {
  const entrant = entrantOf(bracket, playerId);
  if (!entrant) return { bracket };
  const hasWithdrawn = bracket.terms.kind === 'mirror' && !bracket.isClosed;
  return {
    bracket: amend(bracket, playerId, { playerId: null, nickname: null, hasWithdrawn }),
    mail: isPlaying(entrant) ? toRun(entrant.runId, { type: 'run.abandon' }) : [],
  };
}

/** A bracket refuses no letter: whoever it turns away is told so by another. */
export function receive(bracket: Bracket | undefined, letter: BracketLetter, moment: Moment): Turn {
  if (letter.type === 'bracket.enter') return enter(bracket, letter, moment);
  if (letter.type === 'bracket.open') {
    return { bracket: bracket ?? openBracket(moment.id, letter.terms, moment.chance, letter.host) };
  }
  if (!bracket) return { bracket };
  switch (letter.type) {
    case 'bracket.rename':
      return { bracket: amend(bracket, letter.playerId, { nickname: letter.nickname }) };
    case 'bracket.leave':
      return forget(bracket, letter.playerId);
    default:
      return report(bracket, letter);
  }
}

/** Makes the places final, if it is time: a mirror pays them, and friends' logs become public. */
export function close(bracket: Bracket | undefined, now: number): Turn {
  if (!bracket || !isDueToClose(bracket, now)) return { bracket };
  const { id, terms } = bracket;
  const ranked = standings(bracket);
  const mail = ranked.flatMap((entrant, i): Mail[] => {
    if (terms.kind === 'friend') return toRun(entrant.runId, { type: 'run.close' });
    if (terms.kind === 'ghost') return [];
    return toPlayer(id, entrant.playerId, {
      type: 'challenge.placed',
      bracketId: id,
      place: i + 1,
      total: ranked.length,
      trophies: prizeOf(bracket, entrant, i + 1),
    });
  });
  return { bracket: { ...bracket, isClosed: true }, mail };
}

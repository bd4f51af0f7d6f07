import type { Chance } from '../../../platform/rules/chance.ts';
import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { greedyBot } from '../bots/greedy.ts';
import type { BracketRefusal } from '../challenge/state.ts';
import { CHALLENGE_STAGE } from '../contest.ts';
import { BLANK_RECORDING, recordBot, type Recording } from '../recording.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import type { RunSetup } from '../state.ts';
import { CAPACITY, type Terms } from './terms.ts';

export interface Person {
  readonly playerId: string;
  readonly nickname: string | null;
  /** How many stages they have won. */
  readonly level: number;
}

export interface Entrant extends Omit<Person, 'playerId'>, Recording {
  /** `null` once the bracket has been told to forget them. */
  readonly playerId: string | null;
  /** `null` while the seat is only kept for the maker of a link. */
  readonly runId: string | null;
  readonly hasFinished: boolean;
  /** They left a mirror before its close, and hold no place in it. */
  readonly hasWithdrawn?: boolean;
  /** On a ghost track, the run that they race. Without one, they race the bot. */
  readonly ghostRunId?: string | undefined;
}

export interface Bracket {
  readonly id: string;
  readonly terms: Terms;
  /** Leaves this room only in a letter to a run's. */
  readonly mirrorSeed: string;
  /** Those who have finished are in the order in which they did. */
  readonly entrants: readonly Entrant[];
  /** What the bot played, on a ghost track. */
  readonly bot: Recording | null;
  readonly isClosed: boolean;
}

const SEED_BYTES = 16;
const UNPLAYED = { ...BLANK_RECORDING, runId: null, hasFinished: false };

export const scoreOf = ({ scores }: Recording): number => scores.at(-1) ?? 0;

export const isPlaying = ({ runId, hasFinished }: Entrant): boolean =>
  runId !== null && !hasFinished;

export const entrantOf = ({ entrants }: Bracket, playerId: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.playerId === playerId);

/** Those who have finished, best first. A tie goes to whoever got there first. */
export const standings = ({ entrants }: Bracket): Entrant[] =>
  entrants
    .filter(({ hasFinished, hasWithdrawn }) => hasFinished && !hasWithdrawn)
    .sort((a, b) => scoreOf(b) - scoreOf(a));

/** Always the default points, so that a season's sum means the same on each of its days. */
export const setupOf = ({ id, terms, mirrorSeed }: Bracket): RunSetup => ({
  stage: { ...CHALLENGE_STAGE, moves: terms.moves },
  settings: DEFAULT_SETTINGS,
  seed: mirrorSeed,
  challenge: { kind: terms.kind, bracketId: id, closesAt: terms.closesAt },
});

export function openBracket(id: string, terms: Terms, chance: Chance, host?: Person): Bracket {
  const entrants = host ? [{ ...host, ...UNPLAYED }] : [];
  const mirrorSeed = chance.hex(SEED_BYTES);
  const bracket = { id, terms, mirrorSeed, entrants, bot: null, isClosed: false };
  if (terms.kind !== 'ghost') return bracket;
  return { ...bracket, bot: recordBot(setupOf(bracket), greedyBot, chance) };
}

/** The whole run that is nearest in level, and the latest of those. One given up is no race. */
function ghostFor({ terms, entrants }: Bracket, level: number): string | undefined {
  const distance = (entrant: Entrant): number => Math.abs(entrant.level - level);
  const whole = entrants.filter(({ swaps }) => swaps.length === terms.moves).reverse();
  return whole.sort((a, b) => distance(a) - distance(b))[0]?.runId ?? undefined;
}

export function seat(
  bracket: Bracket,
  person: Person,
  runId: string,
  now: number,
): Result<Bracket, BracketRefusal> {
  const { terms, entrants } = bracket;
  const kept = entrantOf(bracket, person.playerId);
  const others = entrants.filter((entrant) => entrant !== kept);
  if (kept?.runId) return refuse('already_played', 'Each board takes one attempt.');
  const isDeserted = others.some((it) => it.playerId === null && it.runId === null);
  if (now >= terms.closesAt || isDeserted) {
    return refuse('bracket_closed', 'This challenge has closed.');
  }
  if (others.length >= CAPACITY[terms.kind]) return refuse('bracket_full', 'Every seat is taken.');
  const ghostRunId = terms.kind === 'ghost' ? ghostFor(bracket, person.level) : undefined;
  return ok({ ...bracket, entrants: [...others, { ...person, ...UNPLAYED, runId, ghostRunId }] });
}

/** The list is kept in the order of the runs' last words, which is what settles a tie. */
export const advance = (
  bracket: Bracket,
  entrant: Entrant,
  changes: Partial<Entrant>,
): Bracket => ({
  ...bracket,
  entrants: [...bracket.entrants.filter((other) => other !== entrant), { ...entrant, ...changes }],
});

/** A run ends by itself at `closesAt`, so waiting for the last ones loses nobody's score. */
export function isDueToClose({ terms, entrants, isClosed }: Bracket, now: number): boolean {
  if (isClosed || entrants.some(isPlaying)) return false;
  const isPlayedOut = entrants.filter(({ hasFinished }) => hasFinished).length === CAPACITY.friend;
  return now >= terms.closesAt || (terms.kind === 'friend' && isPlayedOut);
}

export const amend = (
  bracket: Bracket,
  playerId: string,
  changes: Partial<Pick<Entrant, 'playerId' | 'nickname' | 'hasWithdrawn'>>,
): Bracket => ({
  ...bracket,
  entrants: bracket.entrants.map((it) => (it.playerId === playerId ? { ...it, ...changes } : it)),
});

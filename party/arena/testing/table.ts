import { seededChance } from '../../platform/chance.ts';
import type { Chance } from '../../platform/rules/chance.ts';
import { act, type ActErrorCode } from '../rules/act.ts';
import { playOf, type Action } from '../rules/action.ts';
import type { Card, VipCard } from '../rules/cards.ts';
import { DEFAULT_CONFIG, type ArenaConfig, type Queue } from '../rules/config.ts';
import { nextDeadline, overdueAction } from '../rules/deadline.ts';
import type { MatchEvent, Reveal } from '../rules/events.ts';
import { openMatch, RULES_VERSION, type Match, type Opening } from '../rules/match.ts';
import type { LogLine } from '../rules/replay.ts';
import { SEATS, type Seat, type Viewer } from '../rules/seat.ts';
import { moverOf, turnOf } from '../rules/turn.ts';
import { view, type MatchView } from '../rules/view.ts';

/** A kicks first. */
export const [A, B] = SEATS;

/** Ten kicks, all saved, that use up the default deck. */
export const GOALLESS = 'll ll ll ll cc cc cc rr rr rr';

/** Ten kicks that A wins, four goals to one. */
export const A_WINS = 'lc ll lc ll cl cc rl rr rr rc';

const CARD_OF_LETTER: Record<string, Card> = {
  l: 'left',
  c: 'center',
  r: 'right',
  N: 'night-vision',
  W: 'super-wall',
  G: 'golden-goal',
};

/** One letter a card, in the order played: `lr` is a kick to the left and a dive to the right. */
export const cardsOf = (letters: string): Card[] =>
  Array.from(letters).flatMap((letter) => CARD_OF_LETTER[letter] ?? []);

export interface Terms extends Partial<ArenaConfig> {
  queue?: Queue;
  seed?: number;
  arrivals?: readonly Seat[];
}

/** A match on the bare rules, with a clock that the test moves. */
export class Table {
  now = 0;
  match: Match;
  readonly chance: Chance;
  readonly log: { at: number; data: LogLine }[];
  readonly events: MatchEvent[] = [];

  constructor({ queue = 'classic', seed = 1, arrivals = SEATS, ...changes }: Terms = {}) {
    const config = { ...DEFAULT_CONFIG, ...changes };
    const terms = { kind: 'rated', queue, config, bots: [null, null], firstKicker: A } as const;
    const opening: Opening = { type: 'open', rules: RULES_VERSION, ...terms };
    this.chance = seededChance(seed);
    this.match = openMatch(opening, this.now);
    this.log = [{ at: this.now, data: opening }];
    for (const seat of arrivals) this.join(seat);
  }

  /** Returns the code that the action was refused with, if it was. */
  attempt(action: Action): ActErrorCode | undefined {
    const step = act(this.match, action, this.now);
    if (!step.ok) return step.error.code;
    this.match = step.value.match;
    this.events.push(...step.value.events);
    this.log.push({ at: this.now, data: action });
    return undefined;
  }

  attemptPlay(seat: Seat, card: Card, turn = turnOf(this.match)): ActErrorCode | undefined {
    return this.attempt(playOf(seat, turn, card, this.chance));
  }

  act(action: Action): this {
    const refusal = this.attempt(action);
    if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal}`);
    return this;
  }

  /** Plays cards by letter, each for whoever is to move. */
  play(letters: string): this {
    for (const card of cardsOf(letters)) {
      this.act(playOf(moverOf(this.match), turnOf(this.match), card, this.chance));
    }
    return this;
  }

  join(seat: Seat): this {
    return this.act({ type: 'join', seat });
  }

  leave(seat: Seat): this {
    return this.act({ type: 'leave', seat });
  }

  grant(seat: Seat, ...cards: VipCard[]): this {
    for (const card of cards) {
      this.act({ type: 'grant', seat, grant: { key: `key-${this.log.length}`, card } });
    }
    return this;
  }

  /** Lets time pass, with the server acting at each deadline on the way. */
  wait(ms: number): this {
    const until = this.now + ms;
    for (let due = nextDeadline(this.match); due && due.at <= until;) {
      this.now = Math.max(this.now, due.at);
      const action = overdueAction(this.match, this.now, this.chance);
      if (action) this.act(action);
      due = nextDeadline(this.match);
    }
    this.now = until;
    return this;
  }

  /** Waits until the next deadline, and no longer. */
  timeOut(): this {
    return this.wait((nextDeadline(this.match)?.at ?? this.now) - this.now);
  }

  view(viewer: Viewer): MatchView {
    return view(this.match, viewer);
  }

  get score(): number[] {
    return this.view('spectator').players.map(({ goals }) => goals);
  }

  get lastReveal(): Reveal | undefined {
    return this.match.history.at(-1);
  }
}

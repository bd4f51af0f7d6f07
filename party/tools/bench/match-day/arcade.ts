import type { MatchProtocol } from '../../../arena/protocol.ts';
import { DEFAULT_CONFIG } from '../../../arena/rules/config.ts';
import type { MatchMessage } from '../../../arena/rules/messages.ts';
import { verify } from '../../../arena/rules/verify.ts';
import type { MatchView } from '../../../arena/rules/view.ts';
import { unwrap } from '../../../platform/refusal.ts';
import type { Duel, Goals, Listener, Players, Side } from './contestant.ts';
import { Guest } from './guest.ts';
import type { Line } from './line.ts';

const { classic: PRIZES, dailyCap } = DEFAULT_CONFIG.prizes;
/** With more, a player could reach the day's cap, and a settlement with no prize is less work. */
const LONGEST_VISIT = dailyCap / PRIZES.win;
const LOGS_AUDITED = 100;

interface Pairing {
  matchId: string;
  guests: Guest[];
}

interface Seated {
  guest: Guest;
  line: Line;
  side: Side;
  balance: number;
  last: () => MatchMessage | undefined;
}

const firstKickerOf = (view: MatchView): Side => view.history[0]?.kicker ?? view.kicker;
const sideOf = (view: MatchView): Side => (view.you?.seat === firstKickerOf(view) ? 0 : 1);

/** Guests who go through the queue, a match and its settlement, and then queue again. */
export class ArcadePlayers implements Players {
  readonly #present = new Set<Guest>();
  readonly #idle: Guest[] = [];
  /** By match, whoever heard of it first. */
  readonly #early = new Map<string, Guest>();
  readonly #wanted: { resolve(pairing: Pairing): void; reject(error: unknown): void }[] = [];
  #latest: { log: string; head?: string }[] = [];
  #arrivals = 0;

  /** `visits` are the numbers of matches that guests stay for, taken in turn. */
  constructor(
    private readonly url: string,
    private readonly visits = [LONGEST_VISIT],
  ) {}

  /** Sends two guests to the queue, and takes the next pair that it makes, whoever they are. */
  async open(listener: Listener): Promise<Duel> {
    const { matchId, guests } = await new Promise<Pairing>((resolve, reject) => {
      this.#wanted.push({ resolve, reject });
      // Each guest who fails may strand a rival, so each ends a wait that might never be met.
      for (const queued of [this.#queue(), this.#queue()]) {
        queued.catch((error: unknown) => this.#wanted.shift()?.reject(error));
      }
    });
    const seats = await Promise.all(guests.map((guest) => this.#sit(guest, matchId, listener)));
    let isSettled = false;
    return {
      play: (side, turn, card) =>
        seats.find((seat) => seat.side === side)?.line.send({ type: 'turn.play', turn, card }),
      result: async () => {
        const scores = await Promise.all(seats.map((seat) => this.#settle(seat, matchId)));
        // Each player's element fetches the log, to check it against what it was told.
        const copies = await Promise.all(
          seats.map(async ({ guest, last }) => ({
            log: await guest.browser.read(`/api/matches/${matchId}`),
            head: last()?.head.hash,
          })),
        );
        this.#latest = [...copies, ...this.#latest].slice(0, LOGS_AUDITED);
        isSettled = true;
        return scores;
      },
      leave: () => {
        for (const { guest, line } of seats) {
          line.close();
          if (isSettled && --guest.matchesLeft > 0) this.#idle.push(guest);
          else this.#dismiss(guest);
        }
      },
    };
  }

  audit(): void {
    for (const { log, head } of this.#latest) unwrap(verify(JSON.parse(log), head));
  }

  close(): void {
    for (const guest of this.#present) this.#dismiss(guest);
  }

  #dismiss(guest: Guest): void {
    guest.leave();
    this.#present.delete(guest);
  }

  async #welcome(): Promise<Guest> {
    const guest = await Guest.arrive(this.url);
    guest.matchesLeft = this.visits[this.#arrivals++ % this.visits.length] ?? 1;
    this.#present.add(guest);
    return guest;
  }

  async #queue(): Promise<void> {
    const guest = this.#idle.shift() ?? (await this.#welcome());
    const matchId = await guest.seek();
    const rival = this.#early.get(matchId);
    if (!rival) return void this.#early.set(matchId, guest);
    this.#early.delete(matchId);
    this.#wanted.shift()?.resolve({ matchId, guests: [rival, guest] });
  }

  async #sit(guest: Guest, matchId: string, listener: Listener): Promise<Seated> {
    let last: MatchMessage | undefined;
    const hear = (message: MatchMessage): void => {
      const { view } = (last = message);
      listener.saw(sideOf(view), view.history.length * 2 + Number(view.phase === 'defence'));
    };
    const line = await guest.join<MatchProtocol>('match', matchId, hear, (error) => {
      guest.watch.failed(error);
      listener.failed(error);
    });
    const view = await guest.watch.until('kick-off', () => last?.view.clock && last.view);
    return { guest, line, side: sideOf(view), balance: guest.me.balances.vira, last: () => last };
  }

  /** Waits for the player's own room to tell of the prize, which the balance must show. */
  async #settle({ guest, side, balance, last }: Seated, matchId: string): Promise<Goals> {
    const view = await guest.watch.until('the end', () => last()?.view.outcome && last()?.view);
    const takings = await guest.watch.until('a settlement', () => {
      const { lastTakings } = guest.me.arena;
      return lastTakings?.matchId === matchId && lastTakings;
    });
    const prize = takings.limit === 'pair' ? 0 : PRIZES[side === 0 ? 'win' : 'loss'];
    const paid = guest.me.balances.vira - balance;
    if (paid !== prize) throw new Error(`A match paid ${paid}, and not ${prize}.`);
    const [{ goals: home }, { goals: away }] = view.players;
    return firstKickerOf(view) === 0 ? [home, away] : [away, home];
  }
}

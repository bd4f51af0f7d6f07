import type { MemoryHost } from '../../platform/hosts/memory.ts';
import type { Problem } from '../../platform/rules/result.ts';
import type { TestSocket } from '../../platform/testing/test-socket.ts';
import { DEFAULT_PRICES } from '../../player/rules/shop.ts';
import { Guest, testArcade } from '../../testing/arcade.ts';
import type { LobbyIntent } from '../lobby-protocol.ts';
import type { Card, VipCard } from '../rules/cards.ts';
import type { Queue } from '../rules/config.ts';
import type { Both } from '../rules/seat.ts';
import type { MatchView } from '../rules/view.ts';
import { cardsOf } from './table.ts';

/** Opens a lobby's socket and asks it for a match. */
export async function ask(
  guest: Guest,
  opponent: LobbyIntent['opponent'],
  lobby = 'demo.classic',
): Promise<TestSocket> {
  const socket = await guest.join('lobby', lobby);
  await socket.send({ type: 'match.create', opponent });
  return socket;
}

export const matchIdOf = (lobby: TestSocket): string | undefined =>
  lobby.heard('match.create').at(-1)?.matchId as string | undefined;

export const liveMatchOf = async (guest: Guest): Promise<string | null> =>
  (await guest.me()).arena.liveMatch;

/** A guest in a match, who knows only what their socket has heard. */
export class Seated {
  readonly #earlierFrames: string[] = [];

  constructor(
    readonly guest: Guest,
    readonly matchId: string,
    public socket: TestSocket,
  ) {}

  static async join(guest: Guest, matchId = ''): Promise<Seated> {
    return new Seated(guest, matchId, await guest.join('match', matchId));
  }

  /** The exact text of every frame, on this socket and on those before it. */
  get frames(): string[] {
    return [...this.#earlierFrames, ...this.socket.frames];
  }

  get view(): MatchView {
    return this.socket.heard().findLast((frame) => 'view' in frame)?.view as MatchView;
  }

  get isToMove(): boolean {
    const { clock, you } = this.view;
    return clock?.seat === you?.seat;
  }

  /** Gives the problem that the move was refused with, if it was. */
  async play(card: Card, turn = this.view.turn): Promise<Problem | undefined> {
    return (await this.socket.send({ type: 'turn.play', turn, card })).error;
  }

  /** Brings a VIP card to the match, at its usual price if need be. Gives the refusal's code. */
  async take(card: VipCard, changes = {}, key?: string): Promise<string | undefined> {
    const command = { type: 'arena.vip', matchId: this.matchId, card, price: DEFAULT_PRICES[card] };
    const { error } = await this.guest.command({ ...command, ...changes }, key);
    await this.guest.host.settle();
    return error?.code;
  }

  async reconnect(): Promise<void> {
    this.#earlierFrames.push(...this.socket.frames);
    this.socket = await this.guest.join('match', this.matchId);
  }
}

/** Two guests whom the lobby has paired, both connected. `a` won the toss. */
export class Duel {
  constructor(
    readonly host: MemoryHost,
    readonly a: Seated,
    readonly b: Seated,
  ) {}

  static async start(host = testArcade(), queue: Queue = 'classic'): Promise<Duel> {
    return Duel.between([await Guest.arrive(host), await Guest.arrive(host)], queue);
  }

  static async between(guests: Both<Guest>, queue: Queue = 'classic'): Promise<Duel> {
    const { host } = guests[0];
    await ask(guests[0], 'human', `demo.${queue}`);
    const lobby = await ask(guests[1], 'human', `demo.${queue}`);
    // Players whose ratings have drifted apart wait for the window to widen.
    for (let waited = 0; !matchIdOf(lobby) && waited < 15; waited++) await host.advance(1000);
    const matchId = matchIdOf(lobby);
    const one = await Seated.join(guests[0], matchId);
    const two = await Seated.join(guests[1], matchId);
    return one.isToMove ? new Duel(host, one, two) : new Duel(host, two, one);
  }

  get mover(): Seated {
    return this.a.isToMove ? this.a : this.b;
  }

  /** Plays cards by letter, as `Table` does. */
  async play(letters: string): Promise<this> {
    for (const card of cardsOf(letters)) {
      const problem = await this.mover.play(card);
      if (problem) throw new Error(`${card} was refused: ${problem.code}`);
    }
    return this;
  }
}

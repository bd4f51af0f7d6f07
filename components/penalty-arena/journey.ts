import type { MatchProtocol } from '../../party/arena/protocol.ts';
import { isDirection, type Card } from '../../party/arena/rules/cards.ts';
import type { Queue } from '../../party/arena/rules/config.ts';
import type { MatchIntent } from '../../party/arena/rules/intents.ts';
import type { BotLevel } from '../../party/arena/rules/match.ts';
import type { MatchMessage } from '../../party/arena/rules/messages.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { ok, type Problem, type Result } from '../../party/platform/rules/result.ts';
import type { Account } from '../account/account.ts';
import { isFull } from '../client/problems.ts';
import { isStalled } from '../client/room-socket.ts';
import type { GameElement } from '../core/game-element.ts';
import { RequestController } from '../core/request-controller.ts';
import { RoomController } from '../core/room-controller.ts';
import { kickDetail } from './events.ts';
import type { Opponent, Wait } from './lobby/lobby.ts';
import { Search, type Link } from './lobby/search.ts';
import type { CardPlay } from './match/choice.ts';
import type { Timekeeper } from './match/reveal-controller.ts';
import { facesBot, scoreOf, seatOf } from './match/standpoint.ts';
import { Witness } from './proof/witness.ts';

/** One player's way from the lobby to the end of a match, and on to the rematch. */
export class Journey {
  queue: Queue = 'classic';
  level: BotLevel = 'random';
  matchId: string | undefined;
  /** The match's latest message, and the latest that was an emote. */
  heard: MatchMessage | undefined;
  emote: MatchMessage | undefined;
  witness = new Witness();
  /** The card that the server has yet to answer for. */
  sent: Card | undefined;
  rivalNickname: string | undefined;
  /** Why the last VIP card or change of auto-use was refused, until the next move. */
  vipRefusal: string | undefined;

  readonly time: Timekeeper = {
    now: () => this.#match.now(),
    after: (ms, then) => {
      const { clock } = this.#host.client.transport;
      return clock.at(clock.now() + ms, then);
    },
  };

  readonly #host: GameElement;
  readonly #account: Account;
  readonly #lookup: RequestController;
  readonly #search: Search;
  readonly #match: RoomController<MatchProtocol>;

  constructor(account: Account) {
    const host = account.game;
    this.#host = host;
    this.#account = account;
    this.#lookup = new RequestController(host);
    this.#search = new Search(host, this.time, (matchId) => this.enter(matchId));
    this.#match = new RoomController(host, {
      message: (message) => this.#hear(message),
      // No retry brings back a match that is gone.
      closed: ({ code }) => ['not_found', 'forbidden'].includes(code) && this.goHome(),
    });
  }

  get view(): MatchView | undefined {
    return this.heard?.view;
  }

  get isPlaying(): boolean {
    return this.matchId !== undefined && !this.view?.outcome;
  }

  get isConnected(): boolean {
    return this.#match.status === 'open';
  }

  get wait(): Wait | undefined {
    const { intent, isAlone } = this.#search;
    if (!intent && !this.matchId) return undefined;
    if (isStalled(this.link.status)) return 'stalled';
    if (isAlone) return 'alone';
    return intent?.opponent === 'human' ? 'searching' : 'entering';
  }

  /** The connection that the present screen depends on. A result depends on none. */
  get link(): Link {
    if (this.#search.intent) return this.#search.link;
    return this.isPlaying ? this.#match : this.#lookup;
  }

  /** Returns to a live match, which only someone who has played here can have, or else is `free`. */
  begin(free: () => void): void {
    const { client } = this.#host;
    this.goHome();
    // A malformed host or partner fails with no request, so even an idle arena can say so.
    if (!client.hasSession && !client.setupProblem) return free();
    this.#lookup.run(
      () => client.me(),
      ({ arena }) => (arena.liveMatch ? this.enter(arena.liveMatch) : free()),
    );
  }

  choose(choice: Partial<Pick<Journey, 'queue' | 'level'>>): void {
    Object.assign(this, choice);
    this.#host.requestUpdate();
  }

  seek(opponent: Opponent): void {
    const [type, level] = ['match.create' as const, this.level];
    this.goHome();
    this.#search.start(
      this.queue,
      opponent === 'bot' ? { type, opponent, level } : { type, opponent },
    );
  }

  playAgain(): void {
    if (this.view) this.seek(facesBot(this.view) ? 'bot' : 'human');
  }

  enter(matchId: string): void {
    this.goHome();
    this.matchId = matchId;
    this.witness = new Witness();
    this.#match.join('match', matchId);
  }

  goHome(): void {
    this.matchId = this.heard = this.emote = this.rivalNickname = undefined;
    this.sent = this.vipRefusal = undefined;
    this.#lookup.cancel();
    this.#search.stop();
    this.#match.leave();
  }

  readonly send = (intent: MatchIntent): Promise<Result<null>> => this.#match.send(intent);

  async play({ card, price }: CardPlay): Promise<void> {
    const { view, matchId } = this;
    if (!view || !matchId) return;
    this.sent = card;
    this.vipRefusal = undefined;
    this.#host.requestUpdate();
    if (!isDirection(card) && !view.you?.vip.includes(card)) {
      const taken = await this.#account.command({ type: 'arena.vip', matchId, card, price });
      // The clock ran out meanwhile. The card waits for another turn, or goes back at the end.
      if (this.sent !== card) return;
      if (!taken.ok) return this.#takeBack(card, taken.error);
    }
    const reply = await this.#match.send({ type: 'turn.play', turn: view.turn, card });
    if (!reply.ok) this.#takeBack(card, reply.error);
  }

  async setAutoUse(on: boolean): Promise<void> {
    const reply = await this.#account.command({ type: 'arena.auto', on });
    this.vipRefusal = reply.ok ? undefined : reply.error.code;
    if (!reply.ok) this.#report(reply.error);
  }

  /** An offer waits for space on a full server, and the notice says so. */
  offerRematch(refused: (problem: Problem) => void): void {
    this.#lookup.run(
      async () => {
        const reply = await this.send({ type: 'match.rematch' });
        return !reply.ok && isFull(reply.error) ? reply : ok(reply);
      },
      (reply) => (reply.ok ? undefined : refused(reply.error)),
    );
  }

  async resign(): Promise<void> {
    const reply = await this.#match.send({ type: 'match.resign' });
    if (!reply.ok) this.#report(reply.error);
  }

  #hear(message: MatchMessage): void {
    const { matchId, view: before } = this;
    const { view, rematch } = message;
    // With no seat, the match was another guest's.
    if (!matchId || !view.you) return this.goHome();
    if (rematch?.matchId) {
      this.#account.close();
      return this.enter(rematch.matchId);
    }
    this.witness.hear(message);
    this.heard = message;
    if (message.type === 'match.emote') this.emote = message;
    this.queue = view.queue;
    this.level = view.players[seatOf(view, 'opponent')].bot ?? this.level;
    if (!view.outcome) this.rivalNickname = message.rivalNickname;
    const hasMovedOn = view.turn !== before?.turn || view.phase !== before.phase;
    if (hasMovedOn) this.vipRefusal = undefined;
    // Visão Noturna is the one card after which it is still your move.
    if (hasMovedOn || view.you.vipPlayed.some((card) => card === this.sent)) this.sent = undefined;
    this.#host.requestUpdate();

    // Read from the history, so that a kick taken during a drop is told too.
    for (const reveal of before ? view.history.slice(before.history.length) : []) {
      this.#host.emit('arena-kick', kickDetail(matchId, view, reveal));
    }
    if (!view.outcome || before?.outcome) return;
    // The socket stays, for a rematch, a report or a ruling.
    this.#host.emit('arena-end', { matchId, score: scoreOf(view) });
  }

  #takeBack(card: Card, problem: Problem): void {
    this.sent = undefined;
    if (!isDirection(card)) this.vipRefusal = problem.code;
    this.#report(problem);
  }

  /** The connection reports its own outages. */
  #report(problem: Problem): void {
    if (problem.code !== 'offline') this.#host.emit('vira-error', problem);
    this.#host.requestUpdate();
  }
}

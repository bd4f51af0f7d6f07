import type { LobbyProtocol, MatchProtocol } from '../../party/arena/protocol.ts';
import { isDirection, type Card } from '../../party/arena/rules/cards.ts';
import type { Queue } from '../../party/arena/rules/config.ts';
import type { LobbyIntent } from '../../party/arena/rules/intents.ts';
import type { MatchMessage } from '../../party/arena/rules/messages.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import type { Problem } from '../../party/platform/rules/result.ts';
import type { Account } from '../account/account.ts';
import { isPassing } from '../client/problems.ts';
import type { GameElement } from '../core/game-element.ts';
import { RequestController } from '../core/request-controller.ts';
import { RoomController, type ConnectionStatus } from '../core/room-controller.ts';
import { kickDetail } from './events.ts';
import type { Wait } from './lobby/lobby.ts';
import type { CardPlay } from './match/choice.ts';
import type { Timekeeper } from './match/reveal-controller.ts';
import { facesBot, scoreOf } from './match/standpoint.ts';

type Opponent = LobbyIntent['opponent'];

interface Link {
  status: ConnectionStatus;
  problem: Problem | undefined;
  retry(): void;
}

const RETRY_MS = 2000;

/** One player's way from the lobby to the end of a match. It owns every connection. */
export class Journey {
  queue: Queue = 'classic';
  matchId: string | undefined;
  view: MatchView | undefined;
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

  #seeking: Opponent | undefined;
  /** Why the lobby would not make a match. */
  #refusal: Problem | undefined;
  #stopRetrying: (() => void) | undefined;
  readonly #host: GameElement;
  readonly #account: Account;
  readonly #lookup: RequestController;
  readonly #lobby: RoomController<LobbyProtocol>;
  readonly #match: RoomController<MatchProtocol>;

  constructor(account: Account) {
    const host = account.game;
    this.#host = host;
    this.#account = account;
    this.#lookup = new RequestController(host);
    this.#lobby = new RoomController(host, {
      // The lobby remembers nobody, so each connection asks again.
      opened: () => void this.#ask(),
      message: (message) => message.type === 'match.create' && this.#enter(message.matchId),
    });
    this.#match = new RoomController(host, {
      message: (message) => this.#hear(message),
      // No retry brings back a match that is gone, or that was another guest's.
      closed: ({ code }) => ['not_found', 'forbidden'].includes(code) && this.goHome(),
    });
  }

  get wait(): Wait | undefined {
    if (!this.#seeking && !this.matchId) return undefined;
    if (['offline', 'closed'].includes(this.link.status)) return 'stalled';
    return this.#seeking === 'human' ? 'searching' : 'entering';
  }

  /** The connection that the present screen depends on. */
  get link(): Link {
    if (this.#refusal) {
      return { status: 'closed', problem: this.#refusal, retry: () => void this.#ask() };
    }
    if (this.#seeking) return this.#lobby;
    return this.matchId ? this.#match : this.#lookup;
  }

  /** Only someone who has played here before can have a match to return to. */
  begin(): void {
    const { client } = this.#host;
    this.goHome();
    if (!client.hasSession) return;
    this.#lookup.run(
      () => client.me(),
      ({ arena }) => arena.liveMatch && this.#enter(arena.liveMatch),
    );
  }

  choose(queue: Queue): void {
    this.queue = queue;
    this.#host.requestUpdate();
  }

  seek(opponent: Opponent): void {
    this.goHome();
    this.#seeking = opponent;
    this.#lobby.join('lobby', this.#host.client.roomId(this.queue));
  }

  playAgain(): void {
    if (this.view) this.seek(facesBot(this.view) ? 'bot' : 'human');
  }

  goHome(): void {
    this.#seeking = this.#refusal = this.matchId = this.view = this.sent = undefined;
    this.vipRefusal = undefined;
    this.#stopRetrying?.();
    this.#lookup.cancel();
    this.#lobby.leave();
    this.#match.leave();
  }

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

  async resign(): Promise<void> {
    const reply = await this.#match.send({ type: 'match.resign' });
    if (!reply.ok) this.#report(reply.error);
  }

  async #ask(): Promise<void> {
    const opponent = this.#seeking;
    if (!opponent) return;
    this.#stopRetrying?.();
    const reply = await this.#lobby.send({ type: 'match.create', opponent });
    if (this.#seeking !== opponent) return;
    // A dropped socket is no refusal: it comes back by itself, and asks again.
    this.#refusal = reply.ok || this.#lobby.status !== 'open' ? undefined : reply.error;
    this.#host.requestUpdate();
    if (!this.#refusal) return;
    this.#report(this.#refusal);
    if (isPassing(this.#refusal)) {
      this.#stopRetrying = this.time.after(RETRY_MS, () => void this.#ask());
    }
  }

  #enter(matchId: string): void {
    this.goHome();
    this.matchId = matchId;
    this.#match.join('match', matchId);
  }

  #hear(message: MatchMessage): void {
    const { matchId, view: before } = this;
    const { view } = message;
    if (!matchId) return;
    this.view = view;
    this.queue = view.queue;
    this.rivalNickname = message.rivalNickname;
    const hasMovedOn = view.turn !== before?.turn || view.phase !== before.phase;
    if (hasMovedOn) this.vipRefusal = undefined;
    // Visão Noturna is the one card after which it is still your move.
    if (hasMovedOn || view.you?.vipPlayed.some((card) => card === this.sent)) this.sent = undefined;
    this.#host.requestUpdate();

    // Read from the history, so that a kick taken during a drop is told too.
    for (const reveal of before ? view.history.slice(before.history.length) : []) {
      this.#host.emit('arena-kick', kickDetail(matchId, view, reveal));
    }
    if (!view.outcome) return;
    this.#match.leave();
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

import type { Account } from '../account/account.ts';
import { RequestController } from '../core/request-controller.ts';
import { download } from './download.ts';
import { Fragment, type Destination } from '../core/fragment.ts';
import type { InviteListener } from './invite/invite.ts';
import type { Journey } from './journey.ts';
import type { Place } from './lobby/lobby.ts';

/** Leads to whatever is not the player's own match: links, invitations, replays and the menus. */
export class Guide {
  /** The match to show, as a spectator or as a replay. */
  watched: string | undefined;
  /** The player's own last match, replayed over its result, where a rematch or a report still waits. */
  reviewed: string | undefined;
  /** The download of the element that shows it. */
  readonly viewer: RequestController;

  #latestInvite: InviteListener | undefined;
  readonly #account: Account;
  readonly #journey: Journey;
  readonly #fragment: Fragment;

  constructor(account: Account, journey: Journey) {
    this.#account = account;
    this.#journey = journey;
    this.viewer = new RequestController(account.game);
    this.#fragment = new Fragment(account.game, ['invite', 'match'], (to) => this.#follow(to));
  }

  /** Where the device keeps its open invitation, for when the phone discards the page. */
  get #inviteKey(): string {
    return `invite:${this.#account.game.client.partner}`;
  }

  /** A live match comes first, then the link that led here, then an invitation left open. */
  begin(): void {
    this.#journey.begin(() => {
      if (this.watched) return;
      const { destination } = this.#fragment;
      const code = this.#account.game.client.transport.store.get(this.#inviteKey);
      if (destination) this.#follow(destination);
      else if (code) this.#invite(code);
    });
  }

  visit(place: Place): void {
    const account = this.#account;
    const watch = (matchId: string): void => this.watch(matchId);
    const { queue } = this.#journey;
    if (place === 'friend') this.#invite();
    else if (place === 'ranking') account.show(() => import('./ranking/ranking.ts'), { queue });
    else if (place === 'career') account.show(() => import('./career/career.ts'), { watch });
    else account.open(place);
  }

  watch(matchId?: string): void {
    if (matchId && !this.#makeWay()) return;
    this.watched = matchId;
    this.#show(matchId);
  }

  review(matchId?: string): void {
    this.reviewed = matchId;
    this.#show(matchId);
  }

  stopWatching(): void {
    if (this.#journey.matchId) return this.review();
    this.#fragment.spend();
    this.watch();
    this.begin();
  }

  #show(matchId?: string): void {
    this.#account.game.requestUpdate();
    if (matchId) this.viewer.run(() => download(import('./watch/watch.ts')), Boolean);
  }

  /** Nothing takes a player away from a live match. */
  #makeWay(): boolean {
    const { isPlaying, matchId, wait } = this.#journey;
    if (isPlaying) return false;
    if (matchId ?? wait) this.#journey.goHome();
    this.#account.close();
    return true;
  }

  #follow({ kind, id }: Destination): void {
    if (kind === 'match') this.watch(id);
    else this.#invite(id, true);
  }

  #invite(code?: string, wasGiven = false): void {
    if (!this.#makeWay()) return;
    const { store } = this.#account.game.client.transport;
    const listener: InviteListener = {
      isSuperseded: () => listener !== this.#latestInvite,
      remember: (open) => {
        if (open) return store.set(this.#inviteKey, open);
        store.delete(this.#inviteKey);
        return this.#fragment.spend();
      },
      enter: (matchId) => {
        this.#account.close();
        this.#journey.enter(matchId);
      },
    };
    this.#latestInvite = listener;
    const properties = { queue: this.#journey.queue, code, wasGiven, listener };
    this.watched = undefined;
    this.#account.show(() => import('./invite/invite.ts'), properties);
  }
}

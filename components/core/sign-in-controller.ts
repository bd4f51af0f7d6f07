import type { ReactiveController } from 'lit';
import type { ArcadeClient } from '../client/index.ts';
import type { GameElement } from './game-element.ts';
import { RequestController } from './request-controller.ts';

const WARNING_MS = 60_000;

/** Every game on the page. */
const games = new Set<GameElement>();

/** One game or tab has made or restored a guest, who is the player of all the others too. */
function shareGuest(): void {
  for (const game of games) game.requestUpdate();
}

/** Keeps a game in step with the page's token and the device's guest. */
export class SignInController implements ReactiveController {
  #client?: ArcadeClient;
  #token?: string;
  #guest?: string;
  #expiresAt = 0;
  /** Absent once the page has been warned. */
  #warnAt?: number;
  #cancelWarning?: () => void;
  readonly #host: GameElement;
  readonly #request: RequestController;

  constructor(host: GameElement) {
    this.#host = host;
    this.#request = new RequestController(host);
    host.addController(this);
  }

  /** Call it on every update, before the game begins with a new client. */
  use(client: ArcadeClient, token: string | undefined): void {
    client.checkGuest();
    if (client === this.#client && token === this.#token) return;
    this.#client = client;
    this.#token = client.session.partnerToken = token;
    this.#warnAt = undefined;
    this.#schedule();
    this.#request.cancel();
    if (client.session.isLockedOut) this.#host.startAfresh();
    if (!token) return;
    this.#request.run(
      () => client.session.signIn(),
      ({ tokenMsLeft }) => {
        this.#expiresAt = client.transport.clock.now() + tokenMsLeft;
        // A page that answers with very short tokens must not be asked again at once.
        this.#warnAt = this.#expiresAt - Math.min(WARNING_MS, tokenMsLeft / 2);
        this.#schedule();
      },
    );
  }

  hostUpdated(): void {
    const guest = this.#client?.session.guest;
    if (guest !== this.#guest) shareGuest();
    this.#guest = guest;
  }

  hostConnected(): void {
    games.add(this.#host);
    addEventListener('storage', shareGuest);
    this.#schedule();
  }

  hostDisconnected(): void {
    games.delete(this.#host);
    if (games.size === 0) removeEventListener('storage', shareGuest);
    this.#cancelWarning?.();
  }

  #schedule(): void {
    this.#cancelWarning?.();
    if (this.#warnAt === undefined || !this.#host.isConnected) return;
    this.#cancelWarning = this.#client?.transport.clock.at(this.#warnAt, () => {
      this.#warnAt = undefined;
      this.#host.emit('vira-token-expiring', { expiresAt: this.#expiresAt });
    });
  }
}

/** Unverified: it only tells a refreshed token from another person's. The server checks both. */
export function subjectOf(token = ''): string {
  if (!token) return '';
  try {
    const payload = atob(token.split('.')[1]?.replace(/-/g, '+').replace(/_/g, '/') ?? '');
    return `sub ${String((JSON.parse(payload) as { sub: unknown }).sub)}`;
  } catch {
    return token;
  }
}

import type { ReactiveController } from 'lit';
import type { ArcadeClient } from '../client/index.ts';
import type { GameElement } from './game-element.ts';
import { RequestController } from './request-controller.ts';

const WARNING_MS = 60_000;

/** Every game on the page. */
const present = new Set<SignInController>();

/** Keeps a game in step with the page's token and the device's guest. */
export class SignInController implements ReactiveController {
  #client?: ArcadeClient;
  #token?: string;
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

  /** Any game that is still showing an earlier guest starts afresh. */
  static followGuest(this: void): void {
    for (const controller of present) controller.#client?.checkGuest();
  }

  /** Call it before the game begins with this client. */
  use(client: ArcadeClient, token: string | undefined): void {
    const isSameClient = client === this.#client;
    if (isSameClient && token === this.#token) return;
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

  hostConnected(): void {
    present.add(this);
    addEventListener('storage', SignInController.followGuest);
    this.#schedule();
  }

  hostDisconnected(): void {
    present.delete(this);
    if (present.size === 0) removeEventListener('storage', SignInController.followGuest);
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
  try {
    const payload = atob(token.split('.')[1]?.replace(/-/g, '+').replace(/_/g, '/') ?? '');
    return `sub ${String((JSON.parse(payload) as { sub: unknown }).sub)}`;
  } catch {
    return token;
  }
}

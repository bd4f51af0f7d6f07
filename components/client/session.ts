import type { OpenedSession, SignedInSession } from '../../party/identity/protocol.ts';
import { ok, type Result } from '../../party/platform/rules/result.ts';
import { isPassing } from './problems.ts';
import type { KeyValue } from './transport.ts';

/** A session's token, and a text that is the same for as long as the player is. */
export interface Pass {
  token: string;
  player: string;
}

type Post = <Value>(path: string, body: object, bearer?: string) => Promise<Result<Value>>;

/**
 * Whom a client speaks for. With a partner's token that is its subject and never a guest, and the
 * session stays in memory. Without one it is the device's guest, who is kept in the store.
 */
export class Session {
  /** Only ever replace it with a token for the same subject. */
  partnerToken?: string;
  /** The partner's token was refused, and there is no earlier session to go on with. */
  isLockedOut = false;

  #signedIn?: Pass;
  #exchange?: { of?: string; reply: Promise<Result<SignedInSession>> };
  #opening?: Promise<Result<Pass>>;
  readonly #store: KeyValue;
  readonly #key: string;
  readonly #post: Post;

  constructor(store: KeyValue, key: string, post: Post) {
    this.#store = store;
    this.#key = key;
    this.#post = post;
  }

  /** The guest's token on this device. Another game or tab may change it at any time. */
  get guest(): string | undefined {
    return this.#store.get(this.#key);
  }

  /** Opens a session if there is none. */
  async pass(): Promise<Result<Pass>> {
    const { partnerToken } = this;
    if (!partnerToken) {
      const { guest } = this;
      if (guest) return ok(guestPass(guest));
      return (this.#opening ??= this.#openGuest().finally(() => (this.#opening = undefined)));
    }
    if (this.#signedIn) return ok(this.#signedIn);
    const reply = await this.signIn();
    if (reply.ok) return ok(signedInPass(reply.value));
    return partnerToken === this.partnerToken ? reply : this.pass();
  }

  /** Forgets a session that the server no longer takes. */
  drop(token: string | undefined): void {
    if (this.#signedIn?.token === token) this.#signedIn = undefined;
    if (this.guest === token) this.#store.delete(this.#key);
  }

  /** Exchanges the partner's token. If that fails, the session from an earlier one goes on. */
  signIn(): Promise<Result<SignedInSession>> {
    const { partnerToken: token, guest } = this;
    if (this.#exchange && this.#exchange.of === token) return this.#exchange.reply;
    const reply = this.#post<SignedInSession>('/api/session', { token }, guest).then((answer) => {
      if (this.#exchange?.reply === reply) this.#exchange = undefined;
      if (answer.ok) this.#signedIn = signedInPass(answer.value);
      if (answer.ok && answer.value.tookGuest) this.drop(guest);
      this.isLockedOut = !answer.ok && !isPassing(answer.error) && !this.#signedIn;
      return answer;
    });
    this.#exchange = { of: token, reply };
    return reply;
  }

  /** Makes the owner of a recovery code this device's guest. */
  async restore(code: string): Promise<Result<OpenedSession>> {
    const reply = await this.#post<OpenedSession>('/api/session/restore', { code });
    if (reply.ok) this.#store.set(this.#key, reply.value.token);
    return reply;
  }

  async #openGuest(): Promise<Result<Pass>> {
    const reply = await this.#post<OpenedSession>('/api/session', {});
    if (!reply.ok) return reply;
    // Another tab may have been quicker, and both must be the same player.
    const token = this.guest ?? reply.value.token;
    this.#store.set(this.#key, token);
    return ok(guestPass(token));
  }
}

const guestPass = (token: string): Pass => ({ token, player: token });

const signedInPass = ({ token, playerId }: OpenedSession): Pass => ({ token, player: playerId });

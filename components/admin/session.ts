import type { ReactiveControllerHost } from 'lit';
import type { Problem } from '../../party/platform/rules/result.ts';
import { isPassing } from '../client/problems.ts';
import type { Transport } from '../client/transport.ts';
import { AdminApi } from './kit/api.ts';
import type { Staff } from './kit/desk.ts';

const TOKEN = 'admin-token';
const REJECTED: Problem = { code: 'invalid_token', message: 'The server refused the token.' };

/** Who is signed in. A token is stored only once the server has accepted it. */
export class Session {
  signedIn?: { api: AdminApi; who: Staff };
  /** Why nobody is. */
  problem?: Problem;
  isChecking = false;
  readonly #host: ReactiveControllerHost & { transport: Transport };

  constructor(host: ReactiveControllerHost & { transport: Transport }) {
    this.#host = host;
  }

  /** A token from before a reload is waiting for the server's word. */
  get isResuming(): boolean {
    return !this.signedIn && this.#host.transport.store.get(TOKEN) !== undefined;
  }

  resume(): void {
    const token = this.#host.transport.store.get(TOKEN);
    if (token) void this.signIn(token);
  }

  async signIn(token: string): Promise<void> {
    // `fetch` throws on a header that is not ASCII, which would read as being offline.
    if (!/^[ -~]+$/.test(token)) return this.signOut(REJECTED);
    const { transport } = this.#host;
    const api: AdminApi = new AdminApi(transport, location.origin, token, () => {
      if (this.signedIn?.api === api) this.signOut(REJECTED);
    });
    this.problem = undefined;
    this.isChecking = true;
    this.#host.requestUpdate();
    const who = await api.get<Staff>('/api/admin/whoami');
    this.isChecking = false;
    if (who.ok) {
      transport.store.set(TOKEN, token);
      this.signedIn = { api, who: who.value };
    } else if (isPassing(who.error)) this.problem = who.error;
    else this.signOut(who.error);
    this.#host.requestUpdate();
  }

  signOut(problem?: Problem): void {
    this.#host.transport.store.delete(TOKEN);
    this.signedIn = undefined;
    this.problem = problem;
    this.#host.requestUpdate();
  }
}

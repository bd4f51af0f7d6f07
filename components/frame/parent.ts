import { ANY_ORIGIN } from '../../party/platform/rules/origin.ts';

/** The page around a frame, which is heard and told only if the partner allows its origin. */
export class Parent {
  /** What the server holds the frame's requests to. Absent when the page is not in a frame. */
  readonly origin: string | undefined;
  readonly #allowed: readonly string[];
  readonly #targets: readonly string[];

  constructor(allowed: readonly string[]) {
    this.#allowed = allowed;
    const known = knownOrigin();
    // A page may hide its origin. `frame-ancestors` has then shown it to be one of the allowed, and
    // the browser drops the messages that are addressed to the others.
    const candidates = known && known !== 'null' ? [known] : allowed;
    const admitted = candidates.filter((it) => this.#allows(it));
    this.#targets =
      parent === window ? [] : admitted.includes(ANY_ORIGIN) ? [ANY_ORIGIN] : admitted;
    this.origin = parent === window ? undefined : candidates[0];
  }

  tell(type: string, detail: unknown): void {
    const message = { source: 'vira-arcade', type, detail };
    for (const target of this.#targets) parent.postMessage(message, target);
  }

  /** `null` signs the player out. */
  onToken(use: (token: string | null) => void): void {
    addEventListener('message', ({ source, origin, data }: MessageEvent<unknown>) => {
      if (source !== parent || !this.#allows(origin)) return;
      const { type, token } = (data ?? {}) as { type?: unknown; token?: unknown };
      if (type !== 'vira-token') return;
      if (token === null || typeof token === 'string') return use(token);
      const message = 'token must be text, or null to sign out.';
      this.tell('vira-error', { code: 'bad_frame_message', message });
    });
  }

  #allows(origin: string): boolean {
    return this.#allowed.includes(ANY_ORIGIN) || this.#allowed.includes(origin);
  }
}

function knownOrigin(): string | undefined {
  // Older Firefox has no `ancestorOrigins`.
  const told = (location as Partial<Location>).ancestorOrigins?.[0];
  return told ?? (document.referrer ? new URL(document.referrer).origin : undefined);
}

import { Webhook } from 'standardwebhooks';
import { onTestFinished, vi } from 'vitest';
import type { MemoryHost } from '../../platform/hosts/memory.ts';

export interface Sent {
  url: string;
  at: number;
  headers: Record<string, string>;
  body: string;
}

/** An answer's status, a whole answer, or silence until the sender gives up. */
export type Answer = number | Response | 'silence';

/** Stands in for the network until the test ends, and gives what is sent into it. */
export function tapWire(host: MemoryHost, answer: (sent: Sent) => Answer = () => 204): Sent[] {
  const sent: Sent[] = [];
  vi.stubGlobal('fetch', (url: string, init: Sent & { signal: AbortSignal }) => {
    const request = { url, at: host.clock.now(), headers: init.headers, body: init.body };
    sent.push(request);
    const given = answer(request);
    return new Promise((resolve, reject) => {
      if (given === 'silence') init.signal.onabort = () => reject(new Error('Aborted.'));
      else resolve(typeof given === 'number' ? new Response(null, { status: given }) : given);
    });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return sent;
}

/** The body, as the reference library verifies it at the instant it was sent. */
export function verified(secret: string, { at, body, headers }: Omit<Sent, 'url'>): unknown {
  vi.setSystemTime(at);
  try {
    return new Webhook(secret).verify(body, headers);
  } finally {
    vi.useRealTimers();
  }
}

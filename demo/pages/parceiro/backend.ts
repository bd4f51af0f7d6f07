import { API } from '../../partner/terms.ts';

/** The café's server answered with an error, or (`offline`) did not answer. */
export class Refused extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

/** Asks the café's own server, which alone holds the keys. The browser sends only its cookie. */
export async function ask<Reply>(method: string, path: string, body?: string): Promise<Reply> {
  const response = await fetch(API + path, { method, body }).catch(() => {
    throw new Refused('offline');
  });
  const reply = (await response.json().catch(() => undefined)) as unknown;
  if (response.ok && reply !== undefined) return reply as Reply;
  throw new Refused((reply as { error?: { code: string } } | undefined)?.error?.code ?? 'unknown');
}

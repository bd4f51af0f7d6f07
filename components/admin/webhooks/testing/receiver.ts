export const RECEIVER = 'https://parceiro.test';

/** Answers the webhooks of an in-page server, so that none leaves the page, until it is undone. */
export function answerWebhooks(statusFor: (url: string) => number): () => void {
  const { fetch } = globalThis;
  globalThis.fetch = (input, init) =>
    typeof input === 'string' && new Headers(init?.headers).has('webhook-id')
      ? Promise.resolve(new Response(null, { status: statusFor(input) }))
      : fetch(input, init);
  return () => (globalThis.fetch = fetch);
}

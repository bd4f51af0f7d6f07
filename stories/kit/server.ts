import { answerWebhooks } from '../../components/admin/webhooks/testing/receiver.ts';
import type { Transport } from '../../components/client/index.ts';
import { device } from '../../components/client/testing/device.ts';
import { memoryArcade } from '../../party/memory.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { OPERATED, testArcade } from '../../party/testing/arcade.ts';

// A webhook that a story's server sends is answered here, and never leaves the page.
answerWebhooks((url) => (url.endsWith('/crm') ? 503 : 200));

const hosts = new Set<MemoryHost>();

/** Makes a server the story's own: it is waited for, and stopped when the story leaves. */
function adopt(host: MemoryHost): MemoryHost {
  hosts.add(host);
  return host;
}

/** The real rooms, running in this page. */
export const server = (variables: Record<string, string> = {}): MemoryHost =>
  adopt(memoryArcade({ variables: { ...OPERATED, ...variables } }));

/** The same, with seeded chance and a clock that only `advance` moves. */
export const stillServer = (): MemoryHost => adopt(testArcade());

export const serversIdle = (): Promise<unknown> =>
  Promise.all([...hosts].map((host) => host.settle()));

export function stopServers(): void {
  for (const host of hosts) host.stop();
  hosts.clear();
}

export const online = (): Transport => device(server());

/** A device whose server is down. */
export function offline(): Transport {
  const host = server();
  host.stop();
  return device(host);
}

/** A device whose server has no space for a newcomer. */
export const full = (): Transport => device(server({ VIRA_DESCRIPTORS: '1' }));

/** A device whose server never answers. */
export const stalled = (): Transport => ({
  fetch: () => new Promise(() => undefined),
  WebSocket: class extends EventTarget {},
  clock: { now: () => Date.now(), at: () => () => undefined },
  store: new Map(),
});

export type Trouble = 'error' | 'loading' | 'offline';

const FAULT = { code: 'internal', message: 'The server failed.' };

/** From now on the device's requests to these paths fail, go unanswered, or never leave it. */
export function spoil(transport: Transport, paths: RegExp, trouble: Trouble = 'error'): Transport {
  const fetch = transport.fetch.bind(transport);
  transport.fetch = async (url, init) => {
    if (!paths.test(url)) return fetch(url, init);
    if (trouble === 'offline') throw new TypeError('Failed to fetch');
    if (trouble === 'loading') return new Promise(() => undefined);
    return Response.json({ error: FAULT }, { status: 500 });
  };
  return transport;
}

import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { OPERATED } from '../arcade.ts';
import type { Target } from './target.ts';

/** The in-memory host as a target, where every stored key can be compared. */
export const memoryTarget = (host: MemoryHost): Target => ({
  url: 'http://memory',
  operatorToken: OPERATED.VIRA_ADMIN_TOKEN,
  fetch: host.fetch,
  dial: (url) => new host.WebSocket(url),
  async stored() {
    await host.advance(0);
    const all: Record<string, string> = {};
    for (const [room, values] of Object.entries(host.storage())) {
      for (const [key, value] of Object.entries(values)) all[`${room} ${key}`] = value;
    }
    return all;
  },
});

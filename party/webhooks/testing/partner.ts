import type { MemoryHost } from '../../platform/hosts/memory.ts';
import type { Problem } from '../../platform/rules/result.ts';
import { OPERATOR } from '../../testing/arcade.ts';
import { webhooksParty, webhooksRoom, type DeliveryRow, type SecretEndpoint } from '../protocol.ts';
import { stamped, unnamed } from '../rules/mail.ts';
import { EVENT_TYPES } from '../rules/terms.ts';

/** The demo partner's webhooks, through the admin API. */
export class Hooks {
  constructor(readonly host: MemoryHost) {}

  async request<Value>(
    method: string,
    path: string,
    body?: object,
  ): Promise<Value & { error?: Problem }> {
    const url = `http://memory/api/admin/partners/demo/webhooks/${path}`;
    const init = { method, headers: OPERATOR, body: body && JSON.stringify(body) };
    return (await (await this.host.fetch(url, init)).json()) as Value & { error?: Problem };
  }

  add(
    url: string,
    events: readonly string[] = EVENT_TYPES,
  ): Promise<SecretEndpoint & { error?: Problem }> {
    return this.request('POST', 'endpoints', { url, events });
  }

  async log(query = ''): Promise<DeliveryRow[]> {
    return (await this.request<{ rows: DeliveryRow[] }>('GET', `deliveries?${query}`)).rows;
  }

  /** Files a `stage.won`, as a player's room does. */
  async publish(stage = 1, playerId = 'a'.repeat(32), lane = 0): Promise<void> {
    const win = { runId: `demo.run-${stage}`, stage, stars: 3, score: 4200, isBoss: false };
    const data = { player: unnamed(playerId), ...win };
    const event = stamped({ type: 'stage.won', data }, this.host.clock.now());
    const call = { type: 'webhooks.publish', event } as const;
    await this.host.rooms.call(webhooksParty, webhooksRoom('demo', lane), call);
  }
}

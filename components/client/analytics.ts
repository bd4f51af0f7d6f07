import { MINUTE_MS } from '../../party/platform/rules/time.ts';
import {
  MOST_IN_A_BATCH,
  type EventCounts,
  type EventName,
} from '../../party/stats/rules/events.ts';
import type { ArcadeClient } from './arcade-client.ts';

/** Counts events, and sends the counts a minute after the first. No session goes with them. */
export class EventBatch {
  #counts: EventCounts = {};
  #cancel?: () => void;

  constructor(readonly client: ArcadeClient) {}

  count(name: EventName): void {
    const { clock } = this.client.transport;
    this.#add(name, 1);
    this.#cancel ??= clock.at(clock.now() + MINUTE_MS, () => void this.send());
  }

  /** It never fails, and a page that is closing need not wait for it. */
  async send(): Promise<void> {
    const { transport, partner } = this.client;
    const url = this.client.urlOf('/api/analytics');
    const counts = this.#counts;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#counts = {};
    if (!url || Object.keys(counts).length === 0) return;
    try {
      // As plain text it needs no preflight, which a closing page might not live to finish.
      const body = JSON.stringify({ partner, counts });
      await transport.fetch(url, { method: 'POST', body, keepalive: true, credentials: 'omit' });
    } catch {
      // Boots fail when the network does, so dropping these would hide the very thing measured.
      for (const [name, times] of Object.entries(counts)) this.#add(name as EventName, times);
    }
  }

  #add(name: EventName, times: number): void {
    this.#counts[name] = Math.min(MOST_IN_A_BATCH, (this.#counts[name] ?? 0) + times);
  }
}

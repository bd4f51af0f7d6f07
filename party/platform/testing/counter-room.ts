import { z } from 'zod';
import type { Client } from '../client.ts';
import { ManualClock } from '../clock.ts';
import { MemoryHost } from '../hosts/memory.ts';
import type { Party } from '../party.ts';
import { Refusal } from '../refusal.ts';
import { forget, FORGET } from '../retention.ts';
import { Room, type Tx } from '../room.ts';
import { Log } from '../storage/log.ts';
import { TestSocket } from './test-socket.ts';

const actions = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add'), by: z.int() }),
  z.strictObject({ type: z.literal('give'), by: z.int(), to: z.string() }),
  z.strictObject({ type: z.literal('plan'), name: z.string(), in: z.int().optional() }),
  z.strictObject({ type: z.literal('fail'), how: z.enum(['refusal', 'fault']) }),
  z.strictObject({ type: z.literal('read') }),
]);

const intents = z.union([actions, z.strictObject({ type: z.literal('ask'), of: z.string() })]);

interface CounterProtocol {
  party: 'counter';
  intent: z.infer<typeof intents>;
  message: { type: 'count'; count: number } | { type: 'left'; playerId: string };
  call: z.infer<typeof actions>;
  replies: { read: { count: number; log: (number | string)[] } };
}

export const counterParty: Party<CounterProtocol> = {
  name: 'counter',
  intents,
  calls: actions,
};

const UNLUCKY = 13;
const LOG = new Log<number | string>('log');

/** The smallest room that uses every part of the base. */
class CounterRoom extends Room<CounterProtocol> {
  static override readonly party = counterParty;

  #count = 0;

  protected override async restore(tx: Tx<CounterProtocol>): Promise<void> {
    const entries = await LOG.read(tx);
    this.#count = entries.reduce((sum, { data }) => sum + (typeof data === 'number' ? data : 0), 0);
  }

  protected override async restarted(tx: Tx<CounterProtocol>): Promise<void> {
    await LOG.append(tx, 'restarted');
  }

  protected override isBusy(): boolean {
    return this.id === 'demo.busy';
  }

  protected override joined(tx: Tx<CounterProtocol>, client: Client): void {
    if (client.playerId === 'stranger') throw new Refusal('forbidden', 'Not a member.');
    for (const other of this.clients) {
      if (other !== client && other.playerId === client.playerId) {
        tx.dismiss(other, new Refusal('replaced', 'Another tab took over.'));
      }
    }
  }

  protected override left(tx: Tx<CounterProtocol>, { playerId }: Client): void {
    for (const client of this.clients) tx.send(client, { type: 'left', playerId });
  }

  protected override intent(
    tx: Tx<CounterProtocol>,
    _: Client,
    intent: CounterProtocol['intent'],
  ): unknown {
    if (intent.type !== 'ask') return this.called(tx, intent);
    return () => this.rooms.call(counterParty, intent.of, { type: 'read' });
  }

  protected override async called(
    tx: Tx<CounterProtocol>,
    call: CounterProtocol['call'],
  ): Promise<unknown> {
    switch (call.type) {
      case 'add':
        if (call.by === UNLUCKY) throw new Refusal('unlucky', 'Any number but that.');
        return this.#add(tx, call.by);
      case 'give':
        tx.post(counterParty, call.to, { type: 'add', by: call.by });
        return this.#add(tx, -call.by);
      case 'plan':
        return tx.setDeadline(call.name, call.in === undefined ? undefined : tx.now + call.in);
      case 'fail':
        await this.#add(tx, 1);
        throw call.how === 'fault' ? new Error('A secret detail') : new Refusal('no', 'No.');
      case 'read':
        return { count: this.#count, log: (await LOG.read(tx)).map(({ data }) => data) };
    }
  }

  protected override async due(tx: Tx<CounterProtocol>, deadline: string): Promise<void> {
    if (deadline === FORGET) return forget(tx);
    if (deadline === 'needs-credit' && this.#count <= 0) throw new Error('No credit');
    await LOG.append(tx, deadline);
  }

  async #add(tx: Tx<CounterProtocol>, by: number): Promise<void> {
    await LOG.append(tx, by);
    this.#count += by;
    for (const client of this.clients) tx.send(client, { type: 'count', count: this.#count });
  }
}

export function counterHost(variables?: Record<string, string>): MemoryHost {
  const server = { rooms: [CounterRoom], fetch: () => new Response(null, { status: 404 }) };
  return new MemoryHost(server, { clock: new ManualClock(), variables });
}

export async function enter(
  host: MemoryHost,
  playerId: string,
  room = 'demo.a',
): Promise<TestSocket> {
  const ticket = await host.runtime.tokens.ticket(
    { partner: 'demo', playerId },
    { party: 'counter', room },
  );
  return TestSocket.open(host, 'counter', room, `ticket=${ticket}`);
}

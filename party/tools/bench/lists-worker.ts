// The real server, but each room that holds a list can also be filled in bulk.
import { listRoom, shardRoom, SHARDS, type ListName as Shared } from '../../lists/rules/mail.ts';
import type { Host } from '../../platform/host.ts';
import { durable, worker } from '../../platform/hosts/workerd.ts';
import { server } from '../../server.ts';
import { Bulk } from './bulk.ts';
import { PLANS, timeOf, type ListName } from './lists-plan.ts';
import { WRITERS } from './lists-rows.ts';

export * from '../../worker.ts';

function fillable(name: string): ReturnType<typeof durable> {
  const Kind = server.rooms.find(({ party }) => party.name === name);
  if (!Kind) throw new Error(`No party is named ${name}.`);
  return durable(
    class extends Kind {
      readonly #host: Host;

      constructor(host: Host) {
        super(host);
        this.#host = host;
      }

      /** A room learns its name from its first real call, and filling comes before that. */
      protected override get partner(): string {
        return 'demo';
      }

      override async onRequest(request: Request): Promise<Response> {
        const { pathname, searchParams: query } = new URL(request.url);
        if (!pathname.endsWith('/fill')) return super.onRequest(request);
        const write = WRITERS[query.get('list') as ListName];
        const tx = new Bulk(this.#host.storage, this.runtime);
        // Each shard of a list is offered every row, and keeps its own.
        const isMine = (call: { id?: string }): boolean =>
          name !== 'list' ||
          pathname.endsWith(
            `/${listRoom('demo', query.get('list') as Shared, call.id ?? '')}/fill`,
          );
        for (let n = Number(query.get('from')); n <= Number(query.get('to')); n++) {
          tx.now = timeOf(n);
          await write(n, tx, (call) => isMine(call) && this.called?.(tx, call as never));
        }
        await tx.store();
        return Response.json({});
      }
    },
  );
}

export const audit = fillable('audit');
export const catalogue = fillable('catalogue');
export const desk = fillable('desk');
export const list = fillable('list');
export const partner = fillable('partner');
export const player = fillable('player');
export const registry = fillable('registry');
export const reports = fillable('reports');
export const webhooks = fillable('webhooks');

/** `/fill?list&from&to` stores those rows. */
export default worker({
  rooms: server.rooms,
  async fetch(request, lobby) {
    const { pathname, search, searchParams } = new URL(request.url);
    if (pathname !== '/fill') return server.fetch(request, lobby);
    const [party, room] = PLANS[searchParams.get('list') as ListName].home;
    const shard = (_: unknown, n: number): string =>
      shardRoom('demo', searchParams.get('list') as Shared, n);
    for (const each of party === 'list' ? Array.from({ length: SHARDS }, shard) : [room]) {
      const response = await lobby.parties[party]?.get(each).fetch(pathname + search, {});
      if (!response?.ok) return response ?? Response.error();
    }
    return Response.json({});
  },
});
